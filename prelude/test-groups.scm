;;; Groups of tests (SRFI 64)

(define-record-type %test-runner
  (%make-test-runner name groups tallies)
  %test-runner?
  (name %test-name %set-test-name!)
  (groups %open-groups %set-open-groups!) ; innermost first, down to a nameless root
  (tallies %tallies %set-tallies!))       ; a (verdict . count) for each verdict

(define-record-type %test-group
  (%make-group name planned count skips expected-failures)
  %test-group?
  (name %group-name)
  (planned %group-planned)
  (count %group-count %set-group-count!)
  (skips %group-skips %set-group-skips!)
  (expected-failures %group-expected-failures %set-group-expected-failures!))

(define %verdict-words
  '((pass . "passed") (fail . "failed") (xfail . "failed as expected")
    (xpass . "passed unexpectedly") (skip . "skipped")))

(define (%no-tallies) (map (lambda (entry) (cons (car entry) 0)) %verdict-words))

(define %runner (%make-test-runner "" (list (%make-group #f #f 0 '() '())) (%no-tallies)))

(define (%tally runner verdict) (cdr (assq verdict (%tallies runner))))

(define (%tally! verdict)
  (let ((entry (assq verdict (%tallies %runner))))
    (set-cdr! entry (+ (cdr entry) 1))))

(define (%current-group) (car (%open-groups %runner)))
(define (%outside-groups?) (null? (cdr (%open-groups %runner))))

(define (%count-in-group!)
  (%set-group-count! (%current-group) (+ (%group-count (%current-group)) 1)))

;; Opens a group of tests. With a count, the group must hold that many tests and groups.
(define (test-begin name #!optional count)
  (when (%outside-groups?) (%set-tallies! %runner (%no-tallies)))
  (%count-in-group!)
  (let* ((outer (%current-group))
         (group (%make-group name (and (not (default-object? count)) count) 0
                             (%group-skips outer) (%group-expected-failures outer))))
    (%set-open-groups! %runner (cons group (%open-groups %runner)))))

;; (test-end [name])
;; Closes a group of tests. The outermost prints a summary.
(define-syntax test-end
  (syntax-rules ()
    ((_) (%test-end (%here) #f))
    ((_ name) (%test-end (%here) name))))

(define (%test-end place name)
  (let* ((group (%current-group))
         (planned (%group-planned group)))
    (when (%outside-groups?) (%fail "there is no test-begin to match"))
    (when (and name (not (equal? name (%group-name group))))
      (%fail (string-append "the open group is " (write-to-string (%group-name group)) ", not") name))
    (when (and planned (not (eqv? planned (%group-count group))))
      (%report-failure 'fail place (%group-name group)
                       `(("tests due" . ,planned) ("tests run" . ,(%group-count group)))))
    (%set-open-groups! %runner (cdr (%open-groups %runner)))
    (when (%outside-groups?) (%print-test-summary (%group-name group)))))

(define (%print-test-summary name)
  (fresh-line)
  (display name)
  (for-each (lambda (entry)
              (let* ((verdict (car entry))
                     (count (%tally %runner verdict)))
                (when (or (> count 0) (memq verdict '(pass fail)))
                  (for-each display
                            (list (if (eq? verdict 'pass) ": " ", ") count " " (cdr entry))))))
            %verdict-words)
  (newline))

;; (test-group name body ...)
;; Evaluates body as a group of tests, unless the group is to be skipped.
(define-syntax test-group
  (syntax-rules ()
    ((_ name body ...) (%run-group (%here) name (lambda () body ... (if #f #f))))))

;; (test-group-with-cleanup name body ... cleanup)
;; Like test-group, and evaluates cleanup however body ends.
(define-syntax test-group-with-cleanup
  (syntax-rules ()
    ((_ name body ... cleanup) (test-group name (%with-cleanup (body ...) cleanup)))))

;; Leading definitions stay outside the dynamic-wind, where cleanup can see them.
(define-syntax %with-cleanup
  (syntax-rules (define)
    ((_ ((define . definition) body ...) cleanup)
     (let () (define . definition) (%with-cleanup (body ...) cleanup)))
    ((_ (body ...) cleanup)
     (dynamic-wind (lambda () #f) (lambda () body ... #f) (lambda () cleanup)))))

(define (%run-group place name body)
  (%set-test-name! %runner name)
  (cond ((%selected? %group-skips)
         (%count-in-group!)
         (%tally! 'skip))
        (else
         (dynamic-wind (lambda () (test-begin name))
                       body
                       (lambda () (%test-end place name))))))

;; Skips the tests that match, to the end of the group. A specifier is a test's
;; name, a count of tests from here, or a procedure such as test-match-nth makes.
(define (test-skip specifier)
  (let ((group (%current-group)))
    (%set-group-skips! group (cons (%test-matcher specifier) (%group-skips group)))))

;; Expects the tests that match to fail, to the end of the group.
(define (test-expect-fail specifier)
  (let ((group (%current-group)))
    (%set-group-expected-failures!
     group (cons (%test-matcher specifier) (%group-expected-failures group)))))

(define (%test-matcher specifier)
  (cond ((procedure? specifier) specifier)
        ((string? specifier) (test-match-name specifier))
        ((exact-integer? specifier) (test-match-nth 1 specifier))
        (else (%wrong-type "a name, a count or a procedure" specifier))))

;; Every matcher is asked, since some count the tests that they see.
(define (%count-matches matchers runner)
  (do ((matchers matchers (cdr matchers))
       (matches 0 (if ((car matchers) runner) (+ matches 1) matches)))
      ((null? matchers) matches)))

(define (%selected? matchers-of)
  (> (%count-matches (matchers-of (%current-group)) %runner) 0))

;; A specifier for the tests with this name.
(define (test-match-name name)
  (lambda (runner) (equal? name (%test-name runner))))

;; A specifier for count tests (by default one), starting with the nth from here.
(define (test-match-nth n #!optional count)
  (let ((seen 0)
        (end (+ n (if (default-object? count) 1 count))))
    (lambda (runner)
      (set! seen (+ seen 1))
      (and (<= n seen) (< seen end)))))

;; A specifier for the tests that match any of the specifiers.
(define (test-match-any . specifiers)
  (let ((matchers (map %test-matcher specifiers)))
    (lambda (runner) (> (%count-matches matchers runner) 0))))

;; A specifier for the tests that match all of the specifiers.
(define (test-match-all . specifiers)
  (let ((matchers (map %test-matcher specifiers)))
    (lambda (runner) (= (%count-matches matchers runner) (length matchers)))))

;; The test runner, which counts from the latest outermost test-begin.
(define (test-runner-current) %runner)

;; The same as test-runner-current.
(define (test-runner-get) %runner)

;; The name of the latest test, or "" if it has none.
(define (test-runner-test-name runner) (%test-name runner))

;; How many tests passed.
(define (test-runner-pass-count runner) (%tally runner 'pass))

;; How many tests failed.
(define (test-runner-fail-count runner) (%tally runner 'fail))

;; How many tests passed although they were expected to fail.
(define (test-runner-xpass-count runner) (%tally runner 'xpass))

;; How many tests failed as expected.
(define (test-runner-xfail-count runner) (%tally runner 'xfail))

;; How many tests and groups were skipped.
(define (test-runner-skip-count runner) (%tally runner 'skip))
