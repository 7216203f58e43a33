#lang racket
(provide (struct-out circle) area both count! (rename-out [area size]) (all-from-out "numbers.rkt"))
(require (only-in "numbers.rkt" double))
(struct circle (radius))
(define (helper) 3)
(define (area c) (* (helper) (circle-radius c) (circle-radius c)))
(define-syntax-rule (both e) (list e (helper)))
(define count 0)
(define (count!) (set! count (+ count 1)) count)
'shapes-loaded
