;;; Groups of tests (SRFI 64)

(define-record-type %test-group
  (%make-group name planned count skips expected-failures)
  %test-group?
  (name %group-name)
  (planned %group-planned)
  (count %group-count %set-group-count!)
  (skips %group-skips %set-group-skips!)
  (expected-failures %group-expected-failures %set-group-expected-failures!))

(define (%current-group runner) (car (%open-groups runner)))
(define (%outside-groups? runner) (null? (cdr (%open-groups runner))))

(define (%count-in-group! runner)
  (let ((group (%current-group runner)))
    (%set-group-count! group (+ (%group-count group) 1))))

;; The names of the open groups, innermost first.
(define (test-runner-group-stack runner)
  (map %group-name (drop-right (%open-groups runner) 1)))

;; The names of the open groups, outermost first.
(define (test-runner-group-path runner) (reverse (test-runner-group-stack runner)))

;; Opens a group of tests. With a count, the group must hold that many tests and groups.
(define (test-begin name #!optional count)
  (when (%between-suites?) (%start-automatic-runner!))
  (let* ((runner (test-runner-get))
         (planned (and (not (default-object? count)) count))
         (outer (%current-group runner)))
    (when (%outside-groups? runner) (%set-suite-name! runner name))
    (%count-in-group! runner)
    (%with-group-as-result runner name
      (lambda () ((test-runner-on-group-begin runner) runner name planned)))
    (%set-open-groups!
     runner
     (cons (%make-group name planned 0 (%group-skips outer) (%group-expected-failures outer))
           (%open-groups runner)))))

;; (test-end [name])
;; Closes a group of tests. The outermost prints a summary.
(define-syntax test-end
  (syntax-rules ()
    ((_) (%test-end (%here) #f))
    ((_ name) (%test-end (%here) name))))

(define (%test-end place name)
  (when (or (not (test-runner-current)) (%outside-groups? (test-runner-current)))
    (%fail "there is no test-begin to match"))
  (let* ((runner (test-runner-get))
         (group (%current-group runner)))
    (%with-group-as-result runner (%group-name group)
      (lambda ()
        (%note-place! (%latest-result runner) place)
        (%check-group runner group name)
        ((test-runner-on-group-end runner) runner)))
    (%set-open-groups! runner (cdr (%open-groups runner)))
    (when (%outside-groups? runner) (%finish! runner))))

(define (%check-group runner group end-name)
  (let ((planned (%group-planned group)))
    (when (and end-name (not (equal? end-name (%group-name group))))
      ((test-runner-on-bad-end-name runner) runner (%group-name group) end-name))
    (when (and planned (not (eqv? planned (%group-count group))))
      ((test-runner-on-bad-count runner) runner (%group-count group) planned))))

;; (test-group name body ...)
;; Evaluates body as a group of tests, unless the group is to be skipped.
(define-syntax test-group
  (syntax-rules ()
    ((_ name body ...) (%run-group (%here) name (lambda () body ... (if #f #f))))))

(define (%run-group place name body)
  (let ((runner (test-runner-current)))
    (when runner (%start-result! runner name))
    (cond ((and runner (%told-to-skip? runner))
           (test-result-set! runner 'result-kind 'skip)
           (%count-in-group! runner)
           (%tally! runner 'skip))
          (else
           (dynamic-wind (lambda () (test-begin name))
                         body
                         (lambda () (%test-end place name)))))))

;; (test-group-with-cleanup name body ... cleanup)
;; Like test-group, and evaluates cleanup however body ends. Cleanup can use what
;; body defines.
(define-syntax test-group-with-cleanup
  (syntax-rules ()
    ((_ name body ... cleanup) (test-group name (%with-cleanup () (body ...) cleanup)))))

;; Sets the leading definitions apart from the rest. Cleanup is written among them,
;; where it sees their names, and is handed out before any of them can fail.
(define-syntax %with-cleanup
  (syntax-rules (define define-values define-record-type define-syntax)
    ((_ (done ...) ((define . parts) . rest) cleanup)
     (%with-cleanup (done ... (define . parts)) rest cleanup))
    ((_ (done ...) ((define-values . parts) . rest) cleanup)
     (%with-cleanup (done ... (define-values . parts)) rest cleanup))
    ((_ (done ...) ((define-record-type . parts) . rest) cleanup)
     (%with-cleanup (done ... (define-record-type . parts)) rest cleanup))
    ((_ (done ...) ((define-syntax . parts) . rest) cleanup)
     (%with-cleanup (done ... (define-syntax . parts)) rest cleanup))
    ((_ (definition ...) (body ...) cleanup)
     (%call-with-cleanup
      (lambda (keep-cleanup!)
        (define kept (keep-cleanup! (lambda () cleanup)))
        definition ...
        (lambda () body ... #f))))))

;; The procedure set-up runs the definitions, and returns the rest of the body. If a
;; definition fails, cleanup may fail for lack of it, which must not hide the cause.
(define (%call-with-cleanup set-up)
  (let ((cleanup #f)
        (rest-of-body #f))
    (dynamic-wind (lambda () #f)
                  (lambda ()
                    (set! rest-of-body (set-up (lambda (thunk) (set! cleanup thunk))))
                    (rest-of-body))
                  (lambda ()
                    (if rest-of-body
                        (cleanup)
                        (guard (raised ((error-object? raised) #f)) (cleanup)))))))
