;;; Tests (SRFI 64)

;; (test-assert [name] expression)
;; Passes if expression is true.
(define-syntax test-assert
  (syntax-rules ()
    ((_ expression) (%test-true (test-assert expression) "" expression))
    ((_ name expression) (%test-true (test-assert name expression) name expression))))

;; (test-equal [name] expected expression)
;; Passes if the two values are equal?.
(define-syntax test-equal
  (syntax-rules ()
    ((_ expected expression)
     (%test-same (test-equal expected expression) equal? "" expected expression))
    ((_ name expected expression)
     (%test-same (test-equal name expected expression) equal? name expected expression))))

;; (test-eqv [name] expected expression)
;; Passes if the two values are eqv?.
(define-syntax test-eqv
  (syntax-rules ()
    ((_ expected expression)
     (%test-same (test-eqv expected expression) eqv? "" expected expression))
    ((_ name expected expression)
     (%test-same (test-eqv name expected expression) eqv? name expected expression))))

;; (test-eq [name] expected expression)
;; Passes if the two values are eq?.
(define-syntax test-eq
  (syntax-rules ()
    ((_ expected expression)
     (%test-same (test-eq expected expression) eq? "" expected expression))
    ((_ name expected expression)
     (%test-same (test-eq name expected expression) eq? name expected expression))))

;; (test-approximate [name] expected expression tolerance)
;; Passes if the two numbers differ by no more than tolerance.
(define-syntax test-approximate
  (syntax-rules ()
    ((_ expected expression tolerance)
     (%test-same (test-approximate expected expression tolerance)
                 (%within tolerance) "" expected expression))
    ((_ name expected expression tolerance)
     (%test-same (test-approximate name expected expression tolerance)
                 (%within tolerance) name expected expression))))

;; (test-error [name] [type] expression)
;; Passes if expression raises something of that type: #t for anything, a
;; predicate, or (after a name) a string that the message must contain.
(define-syntax test-error
  (syntax-rules ()
    ((_ expression) (%test-raises (test-error expression) "" #t expression))
    ((_ name-or-type expression)
     (let ((given name-or-type))
       (%test-raises (test-error name-or-type expression)
                     (if (string? given) given "") (or (string? given) given) expression)))
    ((_ name type expression)
     (%test-raises (test-error name type expression) name type expression))))

;; Evaluates the one expression in text as course code, so that test-error can
;; check a mistake in syntax.
(define (test-read-eval-string text)
  (let* ((port (open-input-string text))
         (expression (read port)))
    (if (or (eof-object? expression) (not (eof-object? (read port))))
        (%wrong-type "the text of one expression" text)
        (eval expression system-global-environment))))

;; In these three, form is the whole test as it was written.

(define-syntax %test-true
  (syntax-rules ()
    ((_ form name expression)
     (%run-test (%here) 'form name 'expression
                (lambda (result) (%truth-faults result expression))))))

(define-syntax %test-same
  (syntax-rules ()
    ((_ form same? name expected expression)
     (%run-test (%here) 'form name 'expression
                (lambda (result)
                  (%value-faults same?
                                 (%noted result 'expected-value expected)
                                 (%noted result 'actual-value expression)))))))

(define-syntax %test-raises
  (syntax-rules ()
    ((_ form name type expression)
     (%run-test (%here) 'form name 'expression
                (lambda (result) (%error-faults result type (lambda () expression)))))))

;; Returns obj, after making it a property of result.
(define (%noted result property obj)
  (%set-property! result property obj)
  obj)

;; A test gives a list of faults, (label . text) pairs, which is empty if it passed.

(define (%truth-faults result actual)
  (if (%noted result 'actual-value actual)
      '()
      '(("expected" . "a true value") ("actual" . "#f"))))

(define (%value-faults same? expected actual)
  (if (same? expected actual)
      '()
      `(("expected" . ,(write-to-string expected)) ("actual" . ,(write-to-string actual)))))

(define (%within tolerance)
  (lambda (expected actual)
    (and (number? actual)
         (or (= expected actual) (<= (magnitude (- expected actual)) tolerance)))))

(define (%error-faults result type thunk)
  (define expected
    (cond ((string? type) (string-append "an error that says " (write-to-string type)))
          ((procedure? type) (string-append "an error that satisfies " (write-to-string type)))
          (else "an error")))
  (define (matches? raised)
    (cond ((string? type) (string-search-forward type (%raised-text raised) 0))
          ((procedure? type) (type raised))
          (else #t)))
  (%set-property! result 'expected-error type)
  (guard (raised ((matches? (%noted result 'actual-error raised)) '())
                 (else `(("expected" . ,expected) ("raised" . ,(%raised-text raised)))))
    `(("expected" . ,expected)
      ("actual" . ,(write-to-string (%noted result 'actual-value (thunk)))))))

(define (%raised-text raised)
  (if (error-object? raised) (condition/report-string raised) (write-to-string raised)))

(define (%run-test place form name expression find-faults)
  (define runner (test-runner-get))
  (define result (%make-result name `((source-form . ,form) (expression . ,expression))))
  (%note-place! result place)
  (unless (equal? name "") (%set-property! result 'test-name name))
  (%set-latest-result! runner result)
  (%count-in-group! runner)
  (let ((foretold (%foretold-verdict runner)))
    (when foretold (%set-property! result 'result-kind foretold))
    ((test-runner-on-test-begin runner) runner)
    (let ((verdict (cond ((eq? foretold 'skip) 'skip)
                         ((%passes? result find-faults) (if foretold 'xpass 'pass))
                         (else (if foretold 'xfail 'fail)))))
      ;; The expression may have run tests of its own.
      (%set-latest-result! runner result)
      (%set-property! result 'result-kind verdict)
      (%tally! runner verdict)
      ((test-runner-on-test-end runner) runner))))

(define (%passes? result find-faults)
  (let ((faults (guard (raised (#t (%set-property! result 'actual-error raised)
                                   `(("raised" . ,(%raised-text raised)))))
                  (find-faults result))))
    (null? (%noted result 'faults faults))))
