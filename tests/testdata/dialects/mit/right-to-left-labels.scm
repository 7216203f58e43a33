;; A compiler that makes its labels where that of SICP 5.5 does: in the inits of a let,
;; and while it compiles the operands of a call. The book's figure 5.17 has these numbers.
(define counter 0)
(define (label name)
  (set! counter (+ counter 1))
  (symbol-append name (string->symbol (number->string counter))))

(define (translate form)
  (cond ((not (pair? form)) '())
        ((eq? (car form) 'if) (translate-if form))
        ((eq? (car form) 'lambda) (translate-lambda form))
        (else (translate-call form))))

(define (translate-if form)
  (let ((yes (label 'true-branch)) (no (label 'false-branch)) (after (label 'after-if)))
    (let ((test (translate (cadr form)))
          (consequent (translate (caddr form)))
          (alternative (translate (cadddr form))))
      (append test (list yes) consequent (list no) alternative (list after)))))

(define (translate-lambda form)
  (let ((entry (label 'entry)) (after (label 'after-lambda)))
    (append (list entry) (translate (caddr form)) (list after))))

(define (translate-call form)
  (let ((operator (translate (car form)))
        (operands (map translate (cdr form))))
    (append operator (append (apply append (reverse operands)) (call-labels)))))

(define (call-labels)
  (let ((primitive (label 'primitive-branch)) (compiled (label 'compiled-branch)) (after (label 'after-call)))
    (list primitive compiled after)))

(for-each write-line (translate '(lambda (n) (if (= n 1) 1 (* (factorial (- n 1)) n)))))
