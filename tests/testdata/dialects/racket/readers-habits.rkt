#lang racket
(require (for-syntax racket/base) (lib "trace.ss") (lib "27.ss" "srfi") racket/contract
         (only-in racket/base make-readtable) math/number-theory (only-in math/base sum phi.0))
(provide (protect-out total))

(list (1 . < . 2) '(a b . f . c d))
(list (filter prime? (range 50)) (map prime? '(561 3215031751 1000000007)) (next-prime 1000))
(list (factorial 20) (fibonacci 90) (modular-expt 3 200 50) (divides? 3 9) (coprime? 4 6))
(list (sum '(1 1/2)) (sum (make-list 10 0.1)) phi.0)

;; Exercise 3.52: neither stream-map nor stream-filter remembers an element.
(define total 0)
(define evens (stream-filter even? (stream-map (λ (x) (set! total (+ total x)) total) (in-range 1 21))))
(list (stream-ref evens 7) total)

(define promise (delay (list "a" 'b)))
(force promise)
promise
(displayln promise)
(list (object-name car) (object-name 5))
(second (regexp-match #rx"habits.rkt(.*)" (~a (lambda (x) x))))
(second (regexp-match #rx"habits.rkt(.*)" (~a (delay 1))))

(for ([mistake (list (λ () (< 'a 1)) (λ () (cadr '(1))) (λ () (mcar 1)))])
  (with-handlers ([exn:fail? (λ (problem) (displayln (exn-message problem)))]) (mistake)))
(with-handlers ([exn:fail? values]) (error "kept"))
(with-handlers ([exn:fail? displayln]) (error "shown"))

(current-print (λ (value) (unless (void? value) (printf "=> ~a\n" value))))
'(1 "a")
