;;; Test cases of one check

;; (test-equal? name actual expected)
;; A test-case of one check-equal?.
(define-syntax test-equal?
  (syntax-rules () ((_ name operand ...) (test-case name (check-equal? operand ...)))))

;; (test-eq? name actual expected)
;; A test-case of one check-eq?.
(define-syntax test-eq?
  (syntax-rules () ((_ name operand ...) (test-case name (check-eq? operand ...)))))

;; (test-eqv? name actual expected)
;; A test-case of one check-eqv?.
(define-syntax test-eqv?
  (syntax-rules () ((_ name operand ...) (test-case name (check-eqv? operand ...)))))

;; (test-= name actual expected tolerance)
;; A test-case of one check-=.
(define-syntax test-=
  (syntax-rules () ((_ name operand ...) (test-case name (check-= operand ...)))))

;; (test-true name actual)
;; A test-case of one check-true.
(define-syntax test-true
  (syntax-rules () ((_ name operand ...) (test-case name (check-true operand ...)))))

;; (test-false name actual)
;; A test-case of one check-false.
(define-syntax test-false
  (syntax-rules () ((_ name operand ...) (test-case name (check-false operand ...)))))

;; (test-not-false name actual)
;; A test-case of one check-not-false.
(define-syntax test-not-false
  (syntax-rules () ((_ name operand ...) (test-case name (check-not-false operand ...)))))

;; (test-pred name predicate actual)
;; A test-case of one check-pred.
(define-syntax test-pred
  (syntax-rules () ((_ name operand ...) (test-case name (check-pred operand ...)))))

;; (test-check name predicate actual expected)
;; A test-case of one check.
(define-syntax test-check
  (syntax-rules () ((_ name operand ...) (test-case name (check operand ...)))))

;; (test-exn name expected thunk)
;; A test-case of one check-exn.
(define-syntax test-exn
  (syntax-rules () ((_ name operand ...) (test-case name (check-exn operand ...)))))

;; (test-not-exn name thunk)
;; A test-case of one check-not-exn.
(define-syntax test-not-exn
  (syntax-rules () ((_ name operand ...) (test-case name (check-not-exn operand ...)))))
