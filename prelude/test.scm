;;; Tests (SRFI 64)

;; (test-assert [name] expression)
;; Passes if expression is true.
(define-syntax test-assert
  (syntax-rules ()
    ((_ expression) (test-assert "" expression))
    ((_ name expression)
     (%run-test (%here) name 'expression
                (lambda ()
                  (if expression '() '(("expected" . "a true value") ("actual" . "#f"))))))))

;; (test-equal [name] expected expression)
;; Passes if the two values are equal?.
(define-syntax test-equal
  (syntax-rules ()
    ((_ expected expression) (%test-same equal? "" expected expression))
    ((_ name expected expression) (%test-same equal? name expected expression))))

;; (test-eqv [name] expected expression)
;; Passes if the two values are eqv?.
(define-syntax test-eqv
  (syntax-rules ()
    ((_ expected expression) (%test-same eqv? "" expected expression))
    ((_ name expected expression) (%test-same eqv? name expected expression))))

;; (test-eq [name] expected expression)
;; Passes if the two values are eq?.
(define-syntax test-eq
  (syntax-rules ()
    ((_ expected expression) (%test-same eq? "" expected expression))
    ((_ name expected expression) (%test-same eq? name expected expression))))

;; (test-approximate [name] expected expression tolerance)
;; Passes if the two numbers differ by no more than tolerance.
(define-syntax test-approximate
  (syntax-rules ()
    ((_ expected expression tolerance)
     (test-approximate "" expected expression tolerance))
    ((_ name expected expression tolerance)
     (%test-same (%within tolerance) name expected expression))))

;; (test-error [name] [type] expression)
;; Passes if expression raises something of that type: #t for anything, a
;; predicate, or (after a name) a string that the message must contain.
(define-syntax test-error
  (syntax-rules ()
    ((_ expression) (test-error "" #t expression))
    ((_ name-or-type expression)
     (let ((given name-or-type))
       (test-error (if (string? given) given "") (or (string? given) given) expression)))
    ((_ name type expression)
     (%run-test (%here) name 'expression
                (lambda () (%error-faults type (lambda () expression)))))))

;; Evaluates the one expression in text as course code, so that test-error can
;; check a mistake in syntax.
(define (test-read-eval-string text)
  (let* ((port (open-input-string text))
         (expression (read port)))
    (if (or (eof-object? expression) (not (eof-object? (read port))))
        (%wrong-type "the text of one expression" text)
        (eval expression system-global-environment))))

(define-syntax %test-same
  (syntax-rules ()
    ((_ same? name expected expression)
     (%run-test (%here) name 'expression
                (lambda () (%value-faults same? expected expression))))))

;; A test gives a list of faults, (label . text) pairs, which is empty if it passed.

(define (%value-faults same? expected actual)
  (if (same? expected actual)
      '()
      `(("expected" . ,(write-to-string expected)) ("actual" . ,(write-to-string actual)))))

(define (%within tolerance)
  (lambda (expected actual)
    (and (number? actual)
         (or (= expected actual) (<= (magnitude (- expected actual)) tolerance)))))

(define (%error-faults type thunk)
  (define expected
    (cond ((string? type) (string-append "an error that says " (write-to-string type)))
          ((procedure? type) (string-append "an error that satisfies " (write-to-string type)))
          (else "an error")))
  (define (matches? raised)
    (cond ((string? type) (string-search-forward type (%raised-text raised) 0))
          ((procedure? type) (type raised))
          (else #t)))
  (guard (raised ((matches? raised) '())
                 (else `(("expected" . ,expected) ("raised" . ,(%raised-text raised)))))
    `(("expected" . ,expected) ("actual" . ,(write-to-string (thunk))))))

(define (%raised-text raised)
  (if (error-object? raised) (condition/report-string raised) (write-to-string raised)))

(define (%run-test place name expression find-faults)
  (%set-test-name! %runner name)
  (%count-in-group!)
  (if (%selected? %group-skips)
      (%tally! 'skip)
      (let* ((should-fail? (%selected? %group-expected-failures))
             (faults (guard (raised (#t `(("raised" . ,(%raised-text raised)))))
                       (find-faults))))
        (define (report verdict)
          (%report-failure verdict place name
                           `(("expression" . ,(write-to-string expression)) ,@faults)))
        (cond ((null? faults) (if should-fail? (report 'xpass) (%tally! 'pass)))
              (should-fail? (%tally! 'xfail))
              (else (report 'fail))))))

(define (%report-failure verdict place name details)
  (%tally! verdict)
  (%note-failure!)
  (fresh-line)
  (for-each display (list place (if (eq? verdict 'xpass) ": UNEXPECTED PASS" ": FAIL")))
  (unless (equal? name "")
    (display " ")
    (display name))
  (newline)
  (for-each (lambda (detail)
              (display (string-pad-right (string-append "  " (car detail) ":") 14))
              (display (cdr detail))
              (newline))
            details))
