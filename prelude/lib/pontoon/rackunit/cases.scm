;;; Test cases and suites

;; What a failed check raises. Its details are a list of (label . text).
(define-record-type %failure
  (%make-failure message details)
  %failure?
  (message %failure-message)
  (details %failure-details))

;; What a test or a check raised, if that was no failure.
(define-record-type %mishap
  (%make-mishap raised details)
  %mishap?
  (raised %mishap-raised)
  (details %mishap-details))

(define-record-type %suite
  (%make-suite name before after body)
  %suite?
  (name %suite-name)
  (before %suite-before)
  (after %suite-after)
  (body %suite-body))

;; The names of the suites that are running, innermost first.
(define %suite-names (make-parameter '()))

;; Right inside a suite, the procedure that counts a success, failure or error. Otherwise #f.
(define %counter (make-parameter #f))

;; Whether a failed check is to end the test, check or procedure that it is in.
(define %inside-test? (make-parameter #f))

(define %quiet? (make-parameter #f))

;; Calls thunk as one test. What goes wrong in it is reported, and the program goes on.
(define (%run-as-test name thunk)
  (let ((count! (or (%counter) void)))
    (guard (raised (#t (%report name raised)
                       (count! (if (%failure? raised) 'failure 'error))
                       (void)))
      (let ((result (parameterize ((%counter #f) (%inside-test? #t)) (thunk))))
        (count! 'success)
        result))))

(define (%report name raised)
  (define (line . parts)
    (for-each (lambda (part) (racket:display part (current-error-port))) parts)
    (newline (current-error-port)))
  (define (section title details message)
    (line title)
    (for-each (lambda (detail)
                (line (racket:~a (car detail) ": " #:min-width 12) (cdr detail)))
              details)
    (when message
      (line "\n" message)))
  (unless (%quiet?)
    (line "--------------------")
    (when (or name (pair? (%suite-names)))
      (line (racket:string-join (reverse (cons (or name "Unnamed test") (%suite-names))) " > ")))
    (cond ((%failure? raised) (section "FAILURE" (%failure-details raised) (%failure-message raised)))
          ((%mishap? raised)
           (section "ERROR" (%mishap-details raised) (%describe (%mishap-raised raised))))
          (else (section "ERROR" '() (%describe raised))))
    (line "--------------------")))

(define (%describe raised)
  (if (racket:exn? raised)
      (racket:exn-message raised)
      (racket:format "A value other than an exception was raised: ~v" raised)))

(define (%check-name name)
  (if (string? name) name (%wrong-type "a string as the name" name)))

;; (test-case name body ...)
;; Evaluates body, until a check in it fails or something is raised. That is reported on
;; the error port, and the program goes on.
(define-syntax test-case
  (syntax-rules ()
    ((_ name body ...) (%run-as-test (%check-name name) (lambda () (void) body ...)))))

;; (test-begin body ...)
;; Like test-case, without a name.
(define-syntax rackunit:test-begin
  (syntax-rules ()
    ((_ body ...) (%run-as-test #f (lambda () (void) body ...)))))

;; (test-suite name [#:before thunk] [#:after thunk] test ...)
;; A suite of checks, test cases and other suites, which run-tests evaluates.
(define-syntax test-suite
  (syntax-rules ()
    ((_ name #:before before #:after after test ...)
     (%make-suite (%check-name name) before after (lambda () (%run-suites test) ... (void))))
    ((_ name #:after after #:before before test ...)
     (test-suite name #:before before #:after after test ...))
    ((_ name #:before before test ...) (test-suite name #:before before #:after void test ...))
    ((_ name #:after after test ...) (test-suite name #:before void #:after after test ...))
    ((_ name test ...) (test-suite name #:before void #:after void test ...))))

;; The value of a part of a suite may be another suite, or a list of them.
(define (%run-suites obj)
  (cond ((%suite? obj)
         (parameterize ((%suite-names (cons (%suite-name obj) (%suite-names))))
           (dynamic-wind (%suite-before obj) (%suite-body obj) (%suite-after obj))))
        ((list? obj) (for-each %run-suites obj))))

;; (define-test-suite name test ...)
;; Defines name as a suite that is called so.
(define-syntax define-test-suite
  (syntax-rules ()
    ((_ name test ...) (define name (test-suite (symbol->string 'name) test ...)))))

;; (require/expose file (name ...))
;; Brings in definitions of a file, even those that it does not provide.
(define-syntax require/expose
  (syntax-rules ()
    ((_ file (name ...)) (racket:%require-exposed 'file '(name ...)))))

;; (make-test-suite name suites [#:before thunk] [#:after thunk])
;; A suite of a list of suites.
(define (make-test-suite . arguments)
  (racket:%taking arguments (make-test-suite name suites)
                  ((#:before before void) (#:after after void))
    (%make-suite (%check-name name) before after (lambda () (%run-suites suites)))))

;; Whether obj is a suite.
(define (test-suite? obj) (%suite? obj))

;; Runs suite, and returns how many of its tests went wrong. Unless verbosity is quiet, it
;; prints the counts: on the error port if any test went wrong.
(define (run-tests suite #!optional verbosity)
  (unless (%suite? suite)
    (%wrong-type "a test suite" suite))
  (let ((outcomes '()))
    (define (number-of outcome) (count (lambda (other) (eq? other outcome)) outcomes))
    (parameterize ((%counter (lambda (outcome) (set! outcomes (cons outcome outcomes))))
                   (%inside-test? #f)
                   (%quiet? (eq? verbosity 'quiet)))
      (%run-suites suite))
    (let ((wrong (+ (number-of 'failure) (number-of 'error))))
      (unless (eq? verbosity 'quiet)
        (racket:fprintf (if (= wrong 0) (current-output-port) (current-error-port))
                        "~a success(es) ~a failure(s) ~a error(s) ~a test(s) run\n"
                        (number-of 'success) (number-of 'failure) (number-of 'error)
                        (length outcomes)))
      wrong)))

;; (before setup body ...)
;; Evaluates setup, and then body.
(define-syntax before
  (syntax-rules ()
    ((_ setup body1 body2 ...) (around setup body1 body2 ... (void)))))

;; (after body ... cleanup)
;; Evaluates body, and then cleanup, even if a check fails.
(define-syntax after
  (syntax-rules ()
    ((_ body ... cleanup) (around (void) body ... cleanup))))

;; (around setup body ... cleanup)
;; Does the work of both before and after.
(define-syntax around
  (syntax-rules ()
    ((_ setup body ... cleanup)
     (dynamic-wind (lambda () setup) (lambda () body ...) (lambda () cleanup)))))
