;;; Results of tests (SRFI 64)

(define-record-type %test-result
  (%make-result name properties)
  %test-result?
  (name %result-name)
  (properties %result-properties %set-result-properties!))

(define (%start-result! runner name)
  (%set-latest-result! runner (%make-result name '())))

;; While thunk calls a group's callbacks, the group stands in for the latest test.
(define (%with-group-as-result runner name thunk)
  (let ((latest (%latest-result runner)))
    (%start-result! runner name)
    (thunk)
    (%set-latest-result! runner latest)))

;; The list is made anew, so one that test-result-alist gave out does not change.
(define (%set-property! result property obj)
  (%set-result-properties!
   result (cons (cons property obj) (del-assq property (%result-properties result)))))

;; The place is text such as "file.scm:12:3", or "" for code that eval was given.
(define (%note-place! result place)
  (let ((colons (reverse (string-search-all ":" place))))
    (%set-property! result 'source-place place)
    (unless (null? colons)
      (%set-property! result 'source-file (substring place 0 (cadr colons)))
      (%set-property! result 'source-line
                      (string->number (substring place (+ (cadr colons) 1) (car colons)))))))

;; The name of the latest test or test-group, or "" if it has none. In the callbacks
;; for a group, that group's name.
(define (test-runner-test-name runner) (%result-name (%latest-result runner)))

;; The properties of the latest test, as an association list. They may include
;; result-kind, test-name, source-file, source-line, source-form, expected-value,
;; actual-value, expected-error and actual-error.
(define (test-result-alist runner) (%result-properties (%latest-result runner)))

;; A property of the latest test. If it has no such property, default or else #f.
(define (test-result-ref runner property #!optional default)
  (cond ((assq property (test-result-alist runner)) => cdr)
        ((default-object? default) #f)
        (else default)))

;; Gives the latest test a property.
(define (test-result-set! runner property obj)
  (%set-property! (%latest-result runner) property obj))

;; Takes a property from the latest test.
(define (test-result-remove runner property)
  (%set-result-properties! (%latest-result runner)
                           (del-assq property (test-result-alist runner))))

;; Takes every property from the latest test.
(define (test-result-clear runner) (%set-result-properties! (%latest-result runner) '()))

;; The verdict on the latest test: pass, fail, xpass, xfail or skip. Until it has
;; ended, xfail if it is expected to fail, skip if it is to be skipped, or else #f.
(define (test-result-kind #!optional runner)
  (test-result-ref (if (default-object? runner) (test-runner-get) runner) 'result-kind))

;; Whether the latest test passed, expectedly or not.
(define (test-passed? #!optional runner)
  (and (memq (test-result-kind runner) '(pass xpass)) #t))

(define (%clear-tallies! runner)
  (%set-suite-name! runner "tests")
  (%set-finished! runner #f)
  (%set-tallies! runner (make-hash-table)))

(define (%tally runner verdict) (hash-table-ref/default (%tallies runner) verdict 0))

(define (%tally! runner verdict)
  (%set-finished! runner #f)
  (hash-table-set! (%tallies runner) verdict (+ (%tally runner verdict) 1)))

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
