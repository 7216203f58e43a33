#lang racket
'first-form
(require "parts/shapes.rkt"
         (prefix-in n: (except-in "parts/numbers.rkt" triple))
         (only-in (file "parts/numbers.rkt") [triple thrice])
         (rename-in racket/base [car head]))
(define (uses-own) (area 1))
(define (area x) 'mine)
(define (helper) 'mine)
(list (uses-own) (size (circle 2)) (circle-radius (circle 1)) (n:double 2) (thrice 2) (head '(1)) (double 1))
(both 1)
(list (count!) (count!))
(module+ test (displayln "tests do not run"))
(module+ main (require (submod ".." inner)) (define late 'main) (list late secret))
(module inner racket (provide secret) (define secret 7))
(module+ main 'second-piece)
'last-form
