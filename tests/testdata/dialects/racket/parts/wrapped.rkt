(module wrapped racket/base
  (provide twice)
  (define (twice n) (* 2 n))
  (twice 1))
