;;; The names from MIT Scheme, scm and The Little Schemer, where the installed MIT Scheme
;;; cannot be compared: it lacks them, or words its errors differently.
(test-begin "mit")

(test-equal '(#t #t #f #f 2 0) (list (atom? 'a) (atom? "") (atom? '()) (atom? '(a)) (add1 1) (sub1 1)))
(test-equal 3 (letcc hop (+ 1 (hop 3))))
(test-equal 3 (call-with-escape-continuation (lambda (hop) (+ 1 (hop 3)))))
(test-equal '(2 (2) (1) (2) (1))
            (map (lambda (search) (search '(1 2) even?))
                 (list list-search-positive list-transform-positive list-transform-negative keep-matching-items delete-matching-items)))
(test-equal '(5 3 #f 2) (list (string-search-backward "an" "banana" 6) (string-search-backward "an" "banana" 4) (string-search-backward "x" "a" 1) (vector-last #(1 2))))
(test-equal '(((a . 1)) (1 (2)) 1 7 6 8) (list (acons 'a 1 '()) (copy-tree '(1 (2))) (logand 3 5) (logior 3 5) (logxor 3 5) (ash 1 3)))
(test-equal '((0 . 2) (1 . #f)) (map procedure-arity (list (case-lambda ((a b) 1) (() 2)) (case-lambda ((a) 1) ((a b . c) 2)))))
(test-equal 2 (let ((table (make-1d-table))) (1d-table/put! table 'a #f) (1d-table/lookup table 'a (lambda (found) 2) list)))

(let ((condition (ignore-errors (lambda () (error "no:" 1)))))
  (test-equal '("no:" (1) "no: 1") (list (error-message condition) (error-irritants condition) (error-reason condition)))
  (test-error "access-condition" "access-condition: expected one of the fields (message irritants), got datum" (access-condition condition 'datum)))
(test-equal 'thrown (ignore-errors (lambda () (raise 'thrown))))
(test-equal 'nothing (access-condition (ignore-errors (lambda () nothing)) 'name))
(test-equal 'cdr (access-condition (ignore-errors (lambda () (cdr 1))) 'operator))
(test-equal cons (access-condition (ignore-errors (lambda () (apply cons '(1)))) 'datum))
(test-equal 5 (with-exception-handler (lambda (raised) 4)
                (lambda () (bind-condition-handler '() list (lambda () (+ 1 (raise-continuable 'x)))))))
(test-error "error:bad-range-argument" "f: expected an argument in its range, got 1" (error:bad-range-argument 1 'f))
(test-error "error:wrong-type-argument" "f: expected another type of argument, got 1" (error:wrong-type-argument 1 'f))
(test-error "error:wrong-type-argument" "f: expected a value of the type list, got 1" (error:wrong-type-argument 1 "list" 'f))
(test-error "guarantee" "f: expected a value that satisfies #<procedure pair?>, got 1" (guarantee pair? 1 'f))
(test-error "bind-condition-handler" "expected a condition type" (bind-condition-handler '(error) list list))

(test-error "environment-lookup" "environment-lookup: expected an environment" (environment-lookup '() 'car))
(test-error "environment-assign!" "not a keyword, got if" (environment-assign! system-global-environment 'if 1))
(test-error "make-top-level-environment" "as many values as there are names" (make-top-level-environment '(a) '()))
(test-error "random" "random: expected a random source, got 2" (random 1 2))

;; Code that has a builtin inlined follows an assignment, and the prelude does not.
(let ((environment (make-top-level-environment)))
  (eval '(define (head items) (car items)) environment)
  (test-equal 1 (eval '(head '(1 2)) environment))
  (environment-assign! environment 'car cadr)
  (test-equal '(2 1) (eval '(list (head '(1 2)) (first '(1 2))) environment)))

(define-structure (point keyword-constructor (conc-name "point/")) x y)
(test-equal "#<point x: 1 y: #f>" (write-to-string (make-point 'x 1)))
(test-error "point/x" "point/x: expected a record of type point, got 5" (point/x 5))
(test-error "make-point" "expected one of the keywords (x y), got z" (make-point 'z 1))
(test-error "make-point" "expected a value after x" (make-point 'x))
(define (refused form) (eval form (make-top-level-environment)))
(test-error "define-structure" "does not have the option (colour red)" (refused '(define-structure (s (colour red)) a)))
(test-error "define-structure" "does not have the option (type string)" (refused '(define-structure (s (type string)) a)))
(test-error "define-structure" "does not have the field b" (refused '(define-structure (s (constructor new (b))) a)))
(test-error "define-structure" "expected a name, or a list that starts with one, got 5" (refused '(define-structure s 5)))
(test-error "define-structure" "the field a is listed twice" (refused '(define-structure s a a)))

;; A macro may pass on a name and supply the rest.
(define-syntax define-wrapper
  (syntax-rules ()
    ((_ name) (define-structure (name (type list) (constructor wrap (inner))) inner (spare 0 read-only #t)))))
(define-wrapper parcel)
(test-equal 1 (parcel-inner '(1 0)))

;; A file may have the new keywords as names of its own.
(test-equal 7 (eval '(let () (define (use) (letcc 3 4)) (define (letcc a b) (+ a b)) (use)) (make-top-level-environment)))
(test-end "mit")
