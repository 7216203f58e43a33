;;; Choosing tests (SRFI 64)

;; Skips the tests that match, to the end of the group. A specifier is a test's
;; name, a count of tests from here, or a procedure such as test-match-nth makes.
(define (test-skip specifier)
  (let ((group (%current-group (test-runner-get))))
    (%set-group-skips! group (cons (%test-matcher specifier) (%group-skips group)))))

;; Expects the tests that match to fail, to the end of the group.
(define (test-expect-fail specifier)
  (let ((group (%current-group (test-runner-get))))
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

(define (%any-match? matchers runner) (> (%count-matches matchers runner) 0))

(define (%told-to-skip? runner) (%any-match? (%group-skips (%current-group runner)) runner))

;; The verdict that the specifiers foretell for the test that is about to run, or #f.
(define (%foretold-verdict runner)
  (let ((chosen (%chosen-tests runner)))
    (cond ((and (pair? chosen) (not (%any-match? chosen runner))) 'skip)
          ((%told-to-skip? runner) 'skip)
          ((%any-match? (%group-expected-failures (%current-group runner)) runner) 'xfail)
          (else #f))))

;; A specifier for the tests with this name.
(define (test-match-name name)
  (lambda (runner) (equal? name (test-runner-test-name runner))))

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
    (lambda (runner) (%any-match? matchers runner))))

;; A specifier for the tests that match all of the specifiers.
(define (test-match-all . specifiers)
  (let ((matchers (map %test-matcher specifiers)))
    (lambda (runner) (= (%count-matches matchers runner) (length matchers)))))
