#lang racket
(provide shown)
(define shown 1)
(define (hidden x) (* x 21))
