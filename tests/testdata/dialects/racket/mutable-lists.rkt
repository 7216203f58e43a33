#lang racket
(require r5rs)
(define l (list 1 2))
(set-car! l 'a)
l
(display l)
