;;; Checks

;; A check is a macro, so that it knows its place and can report an error in its operands.
;; Its name alone stands for a procedure that does the same check.
(define-syntax %use-check
  (syntax-rules ()
    ((_ procedure operand ...) (procedure (%make-use (%here) (lambda () (list operand ...)))))))

(define-record-type %use
  (%make-use place get-arguments)
  %use?
  (place %use-place)
  (get-arguments %use-get-arguments))

;; (%checker (name parameter ...) test) is such a procedure.
(define-syntax %checker
  (syntax-rules ()
    ((_ (name parameter ...) test)
     (named-lambda (name . arguments)
       (%start-check 'name '(parameter ...) (lambda (parameter ...) (or test (fail-check)))
                     arguments)))))

(define (%start-check name labels body arguments)
  (if (and (pair? arguments) (%use? (car arguments)))
      (%run-check name (%use-place (car arguments)) labels body (%use-get-arguments (car arguments)))
      (%run-check name #f labels body (lambda () arguments))))

;; (check-equal? actual expected [message])
;; Checks that the two are equal?.
(define-syntax check-equal? ; as a value: %check-equal?
  (syntax-rules () ((_ operand ...) (%use-check %check-equal? operand ...))))

(define %check-equal? (%checker (check-equal? actual expected) (equal? actual expected)))

;; (check-not-equal? actual expected [message])
;; Checks that the two are not equal?.
(define-syntax check-not-equal? ; as a value: %check-not-equal?
  (syntax-rules () ((_ operand ...) (%use-check %check-not-equal? operand ...))))

(define %check-not-equal?
  (%checker (check-not-equal? actual expected) (not (equal? actual expected))))

;; (check-eq? actual expected [message])
;; Checks that the two are eq?.
(define-syntax check-eq? ; as a value: %check-eq?
  (syntax-rules () ((_ operand ...) (%use-check %check-eq? operand ...))))

(define %check-eq? (%checker (check-eq? actual expected) (eq? actual expected)))

;; (check-not-eq? actual expected [message])
;; Checks that the two are not eq?.
(define-syntax check-not-eq? ; as a value: %check-not-eq?
  (syntax-rules () ((_ operand ...) (%use-check %check-not-eq? operand ...))))

(define %check-not-eq? (%checker (check-not-eq? actual expected) (not (eq? actual expected))))

;; (check-eqv? actual expected [message])
;; Checks that the two are eqv?.
(define-syntax check-eqv? ; as a value: %check-eqv?
  (syntax-rules () ((_ operand ...) (%use-check %check-eqv? operand ...))))

(define %check-eqv? (%checker (check-eqv? actual expected) (eqv? actual expected)))

;; (check-not-eqv? actual expected [message])
;; Checks that the two are not eqv?.
(define-syntax check-not-eqv? ; as a value: %check-not-eqv?
  (syntax-rules () ((_ operand ...) (%use-check %check-not-eqv? operand ...))))

(define %check-not-eqv? (%checker (check-not-eqv? actual expected) (not (eqv? actual expected))))

;; (check-= actual expected tolerance [message])
;; Checks that the two numbers differ by at most tolerance.
(define-syntax check-= ; as a value: %check-=
  (syntax-rules () ((_ operand ...) (%use-check %check-= operand ...))))

(define %check-=
  (%checker (check-= actual expected tolerance) (<= (magnitude (- actual expected)) tolerance)))

;; (check-within actual expected tolerance [message])
;; Checks that the two are equal?, but for numbers in them that differ by at most tolerance.
(define-syntax check-within ; as a value: %check-within
  (syntax-rules () ((_ operand ...) (%use-check %check-within operand ...))))

(define %check-within
  (%checker (check-within actual expected tolerance) (%within? actual expected tolerance)))

;; (check-true actual [message])
;; Checks that actual is #t.
(define-syntax check-true ; as a value: %check-true
  (syntax-rules () ((_ operand ...) (%use-check %check-true operand ...))))

(define %check-true (%checker (check-true actual) (eq? actual #t)))

;; (check-false actual [message])
;; Checks that actual is #f.
(define-syntax check-false ; as a value: %check-false
  (syntax-rules () ((_ operand ...) (%use-check %check-false operand ...))))

(define %check-false (%checker (check-false actual) (not actual)))

;; (check-not-false actual [message])
;; Checks that actual is not #f.
(define-syntax check-not-false ; as a value: %check-not-false
  (syntax-rules () ((_ operand ...) (%use-check %check-not-false operand ...))))

(define %check-not-false (%checker (check-not-false actual) actual))

;; (check-pred predicate actual [message])
;; Checks that actual satisfies predicate.
(define-syntax check-pred ; as a value: %check-pred
  (syntax-rules () ((_ operand ...) (%use-check %check-pred operand ...))))

(define %check-pred (%checker (check-pred predicate actual) (predicate actual)))

;; (check predicate actual expected [message])
;; Checks that predicate is true of the two.
(define-syntax check ; as a value: %check
  (syntax-rules () ((_ operand ...) (%use-check %check operand ...))))

(define %check (%checker (check predicate actual expected) (predicate actual expected)))

;; (check-regexp-match pattern string [message])
;; Checks that a regexp matches some part of string.
(define-syntax check-regexp-match ; as a value: %check-regexp-match
  (syntax-rules () ((_ operand ...) (%use-check %check-regexp-match operand ...))))

(define %check-regexp-match
  (%checker (check-regexp-match pattern string) (racket:regexp-match? pattern string)))

;; (check-exn expected thunk [message])
;; Checks that thunk raises something that satisfies expected, or whose message matches it
;; if it is a regexp.
(define-syntax check-exn ; as a value: %check-exn
  (syntax-rules () ((_ operand ...) (%use-check %check-exn operand ...))))

(define %check-exn (%checker (check-exn expected thunk) (%raises? expected thunk)))

;; (check-not-exn thunk [message])
;; Checks that thunk raises nothing.
(define-syntax check-not-exn ; as a value: %check-not-exn
  (syntax-rules () ((_ operand ...) (%use-check %check-not-exn operand ...))))

(define %check-not-exn (%checker (check-not-exn thunk) (%returns? thunk)))

;; (fail [message])
;; A check that always fails.
(define-syntax fail ; as a value: %failing-check
  (syntax-rules () ((_ operand ...) (%use-check %failing-check operand ...))))

(define %failing-check (%checker (fail) #f))

;; (check-match actual pattern [test])
;; Checks that actual fits a pattern of match, and that test is then true.
(define-syntax check-match
  (syntax-rules ()
    ((_ actual pattern) (check-match actual pattern #t))
    ((_ actual pattern test)
     (%use-check (%checker (check-match value shape) (racket:match value (pattern test) (other #f)))
                 actual
                 'pattern))))

(define (%within? a b tolerance)
  (define (parts-of obj)
    (cond ((pair? obj) (list 'pair (car obj) (cdr obj)))
          ((racket:mpair? obj) (list 'mpair (racket:mcar obj) (racket:mcdr obj)))
          ((vector? obj) (cons 'vector (vector->list obj)))
          ((racket:box? obj) (list 'box (racket:unbox obj)))
          ((racket:hash? obj) (cons 'hash (racket:hash->list obj)))
          ((racket:struct? obj) (cons (%record-type-of obj) (racket:%instance-fields obj)))
          (else #f)))
  (cond ((equal? a b))
        ((and (number? a) (number? b)) (<= (magnitude (- a b)) tolerance))
        (else (let ((as (parts-of a)) (bs (parts-of b)))
                (and as bs (list= (lambda (a b) (%within? a b tolerance)) as bs))))))

(define (%raises? expected thunk)
  (%check-procedure thunk)
  (unless (racket:regexp? expected)
    (%check-procedure expected))
  (or (guard (raised ((if (racket:regexp? expected)
                          (and (racket:exn:fail? raised)
                               (racket:regexp-match? expected (racket:exn-message raised)))
                          (expected raised)))
                     ((not (%failure? raised))
                      (fail-check (string-append "Wrong exception raised: " (%describe raised)))))
        (thunk)
        #f)
      (fail-check "No exception raised")))

(define (%returns? thunk)
  (%check-procedure thunk)
  (guard (raised ((not (%failure? raised))
                  (fail-check (string-append "Exception raised: " (%describe raised)))))
    (thunk)
    #t))
