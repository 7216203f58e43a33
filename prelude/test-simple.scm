;;; The simple test runner (SRFI 64)

;; A new runner like the default one. It prints failures and a summary, and a
;; failure or an unexpected pass makes the exit status 1.
(define (test-runner-simple)
  (let ((runner (test-runner-null)))
    (test-runner-on-test-begin! runner test-on-test-begin-simple)
    (test-runner-on-test-end! runner test-on-test-end-simple)
    (test-runner-on-group-begin! runner test-on-group-begin-simple)
    (test-runner-on-group-end! runner test-on-group-end-simple)
    (test-runner-on-bad-count! runner test-on-bad-count-simple)
    (test-runner-on-bad-end-name! runner test-on-bad-end-name-simple)
    (test-runner-on-final! runner test-on-final-simple)
    runner))

;; Does nothing: the simple runner is silent when a test begins.
(define (test-on-test-begin-simple runner) (%ignore-event runner))

;; Does nothing: the simple runner is silent when a group opens.
(define (test-on-group-begin-simple runner name count) (%ignore-event runner))

;; Does nothing: the simple runner is silent when a group closes.
(define (test-on-group-end-simple runner) (%ignore-event runner))

;; Reports the latest test if it failed or passed unexpectedly, and then makes the
;; exit status 1.
(define (test-on-test-end-simple runner)
  (when (memq (test-result-kind runner) '(fail xpass))
    (%report-failure runner
                     `(("expression" . ,(write-to-string (test-result-ref runner 'expression)))
                       ,@(test-result-ref runner 'faults '())))))

;; Reports a group's wrong count, counts that as a failure, and makes the exit status 1.
(define (test-on-bad-count-simple runner actual expected)
  (%tally! runner 'fail)
  (%report-failure runner
                   `(("tests due" . ,expected) ("tests run" . ,actual))))

;; Raises an error that gives both names.
(define (test-on-bad-end-name-simple runner begin-name end-name)
  (%fail (string-append "the open group is " (write-to-string begin-name) ", not") end-name))

;; Prints the counts of runner on one line.
(define (test-on-final-simple runner)
  (define (show-count verdict words)
    (for-each display (list (if (eq? verdict 'pass) ": " ", ") (%tally runner verdict) " " words)))
  (define (show-unless-zero verdict words)
    (when (> (%tally runner verdict) 0) (show-count verdict words)))
  (fresh-line)
  (display (%suite-name runner))
  (show-count 'pass "passed")
  (show-count 'fail "failed")
  (show-unless-zero 'xfail "failed as expected")
  (show-unless-zero 'xpass "passed unexpectedly")
  (show-unless-zero 'skip "skipped")
  (newline))

(define (%report-failure runner details)
  (%note-failure!)
  (fresh-line)
  (display (test-result-ref runner 'source-place ""))
  (display (if (eq? (test-result-kind runner) 'xpass) ": UNEXPECTED PASS" ": FAIL"))
  (unless (equal? (test-runner-test-name runner) "")
    (display " ")
    (display (test-runner-test-name runner)))
  (newline)
  (for-each (lambda (detail)
              (display (string-pad-right (string-append "  " (car detail) ":") 14))
              (display (cdr detail))
              (newline))
            details))
