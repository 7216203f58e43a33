#lang racket
;; A failed check is reported on stderr, so here it shows in the counts that run-tests returns.
(require rackunit rackunit/text-ui)
(check-equal? (list 1 "a") '(1 "a"))
(check-equal? 1 2 "this fails, and the file goes on")
(check-equal? (car '()) 'an-error-in-an-operand)
(test-case "ends at the first failure" (display "before ") (check-true 1) (display "after "))
(test-case "gives its last value" 1 2)
(test-case "raises" (error "boom"))
(test-begin (check-false #f) 5)
(map check-eq? '(a) '(a))

(define-check (check-small n) (unless (< n 10) (fail-check "too big")))
(define-check (check-both a b) (check-small a) (check-small b))
(define-simple-check (check-odd n) (odd? n))
(define-binary-check (check-less < actual expected))
(define-binary-check (check-longer a b) (> (length a) (length b)))
(struct point (x y) #:transparent)
(run-tests
 (test-suite "all of these pass"
   (check-eq? 'a 'a) (check-eqv? 1.5 1.5) (check-not-eq? (list 1) (list 1)) (check-not-equal? 1 1.)
   (check-= 1 1.05 .1) (check-within (list 1 (point 2 3)) (list 1.01 (point 2.01 3)) .1)
   (check-true #t) (check-false #f) (check-not-false 0) (check-pred odd? 1) (check < 1 2)
   (check-regexp-match #rx"b+" "abc") (check-match '(1 2) (list a b) (< a b))
   (check-exn exn:fail? (λ () (error "x"))) (check-exn #rx"oo" (λ () (error 'f "boom")))
   (check-exn symbol? (λ () (raise 'up))) (check-not-exn void)
   (check-small 1) (check-both 1 2 "message") (check-odd 1) (check-less 1 2) (check-longer '(1) '())
   (test-equal? "named" 1 1) (test-true "named" #t) (test-exn "named" exn:fail? (λ () (/ 1 0)))
   (test-= "named" 1 1 0) (with-check-info (['where 1]) (check-true #t))))
(run-tests
 (test-suite "all of these fail"
   (check-eq? (list 1) (list 1)) (check-not-equal? 1 1) (check-= 1 2 .5) (check-within '(1) '(1 2) 1)
   (check-true 1) (check-false '()) (check-not-false #f) (check-pred odd? 2) (check > 1 2)
   (check-regexp-match #rx"z" "abc") (check-match 1 (list a)) (check-match 1 a (even? a))
   (check-exn exn:fail? void) (check-exn (const #t) void) (check-exn #rx"z" (λ () (error "x")))
   (check-not-exn (λ () (error "x"))) (check-small 10) (check-odd 2)
   (check-less 2 1) (fail) (test-case "error" (car 1))))

(define-test-suite inner (test-case "a" (check-true #t) (check-true #t)))
(define outer
  (test-suite "outer"
    #:before (λ () (displayln "before"))
    #:after (λ () (displayln "after"))
    (displayln "running")
    inner
    (test-suite "nested" (for ([i 3]) (check-equal? i i)))))
(displayln "defined")
(run-tests outer)
(run-tests (make-test-suite "list" (list inner inner)) 'verbose)
(run-tests (test-suite "quiet" (check-true #f)) 'quiet)
(run-tests (test-suite "empty"))
(test-case "around" (around (display "in ") (check-true #f) (displayln "out")))
