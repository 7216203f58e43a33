#lang racket
(require r5rs/init)
(define p (list 1 2))
(set-car! p 0)
p
(display p)
(newline)
