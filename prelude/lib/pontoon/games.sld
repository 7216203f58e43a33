(define-library (pontoon games)
  (export button-first-wins? button-winning-moves
          wythoff-first-wins? wythoff-winning-moves wythoff-show wythoff-save
          ghost-first-wins? ghost-winning-moves
          parse-expression parse-expression/single-digit
          expression-value expression->string
          win-probability best-response show-strategy))
