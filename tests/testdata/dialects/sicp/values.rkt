#lang sicp
(#%require (only racket/base printf) (prefix s: "../racket/parts/numbers.rkt") racket/trace)
(list 1 'a "s" ''a car 6.103515625e-5 1e21 (* 0 1.5) (expt 2. 0))
'foo
(define password "secret")
(list (eq? password "secret") (memq "b" '("a" "b")) (eq? password (string-copy password)))
(cons-stream 1 2)
(display "no new line ") (inc 1)
(printf "~a~n" (s:double 2))
(exact? (random 1/2))
(define (make-cycle x) (set-cdr! (cddr x) x) x)
(make-cycle (list 'a 'b 'c))
(define (f n) (if (= n 0) '(done) (f (dec n))))
(trace f)
(f 1)
(define (require p) (if (not p) (amb)))
(let ((a (amb 1 2 3)) (b (amb 'x 'y)))
  (require (> a 1))
  (list a b))
'between
(amb)
(amb)
'end
