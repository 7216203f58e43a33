#lang racket/base
(provide (all-defined-out))
(define (double n) (* 2 n))
(define (triple n) (* 3 n))
'numbers-loaded
