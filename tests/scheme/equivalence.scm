#!no-fold-case
;;; R7RS 6.1, 6.3 and 6.5: equivalence, booleans and symbols.
(test-begin "equivalence")

(define (verdicts a b) (list (eq? a b) (eqv? a b) (equal? a b)))
(define-record-type point (make-point x) point? (x point-x))

(test-equal '(#t #t #t) (verdicts 'pear 'pear))
(test-equal '(#t #t #t) (verdicts '() (list)))
(test-equal '(#t #t #t) (verdicts #\λ (integer->char 955)))
(test-equal '(#t #t #t) (verdicts car car))
(test-equal '(#t #t) (cdr (verdicts (expt 7 40) (expt 49 20))))
(test-equal '(#t #t) (cdr (verdicts (/ 2 6) (/ 3 9))))
(test-equal '(#t #t) (cdr (verdicts (make-rectangular 1 2) (make-rectangular 1 2))))
(test-equal '(#t #t) (cdr (verdicts +nan.0 (- +inf.0 +inf.0))))
(test-equal '(#f #f #f) (verdicts 3 3.0))
(test-equal '(#f #f #f) (verdicts 0.0 -0.0))
(test-equal '(#f #f #f) (verdicts #f '()))
(test-equal '(#f #f #f) (verdicts 'pear 'Pear))
(test-equal '(#f #f #f) (verdicts (make-point 1) (make-point 1)))
(test-equal '(#f #f #f) (verdicts (list 1 2) (vector 1 2)))
(test-equal '(#f #f #t) (verdicts (list 1 "a") (list 1 "a")))
(test-equal '(#f #f #t) (verdicts (vector 1 '(2)) (vector 1 '(2))))
(test-equal '(#f #f #t) (verdicts (string #\a) (string #\a)))
(test-equal '(#f #f #t) (verdicts (bytevector 9) (bytevector 9)))

;; Cycles, depth and sharing
(define (nested depth wrap)
  (do ((i 0 (+ i 1)) (obj '() (wrap obj))) ((= i depth) obj)))
(define (twice obj) (cons obj obj))
(test-assert (equal? (circular-list 1 2) (circular-list 1 2 1 2)))
(test-assert (not (equal? (circular-list 1 2) (circular-list 1 2 1))))
(test-assert (equal? '#0=#(1 #0#) '#1=#(1 #(1 #1#))))
(test-assert (equal? (nested 100000 list) (nested 100000 list)))
(test-assert (not (equal? (nested 100000 vector) (nested 100001 vector))))
(test-assert (equal? (nested 200 twice) (nested 200 twice)))

;; Booleans
(test-equal '(#t #f #f #f) (map not '(#f #t 0 ())))
(test-equal '(#t #t #f #f) (map boolean? '(#f #t 0 ())))
(test-equal '(#t #t #f) (list (boolean=? #t #t) (boolean=? #f #f #f) (boolean=? #t #t #f)))
(test-error "not a boolean" "boolean=?: expected a boolean, got 1" (boolean=? #t 1))

;; Symbols
(test-equal '(#t #f #f) (map symbol? '(pear "pear" ())))
(test-equal '(#t #f) (list (symbol=? 'a 'a 'a) (symbol=? 'a 'a 'b)))
(test-equal "Two words" (symbol->string (string->symbol "Two words")))
(test-eq '|| (string->symbol ""))
(test-equal '(pear "pear")
  (let* ((name (string-copy "pear"))
         (symbol (string->symbol name)))
    (string-set! name 0 #\b)
    (list symbol (symbol->string symbol))))
(test-error "not a symbol" "symbol->string: expected a symbol, got \"pear\"" (symbol->string "pear"))
(test-error "a string among symbols" "symbol=?: expected a symbol, got \"a\"" (symbol=? 'a "a"))

(test-end)
