#lang r5rs
(define (Twice x) (list x x))
(twice 1)
(display (TWICE (quote Ab)))
