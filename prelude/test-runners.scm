;;; Test runners (SRFI 64)

;; A runner keeps the state of a run of tests, and has a callback for each event.
(define-record-type %test-runner
  (%make-test-runner callbacks aux-value)
  %test-runner?
  (callbacks %callbacks)                    ; a hash table from events to procedures
  (aux-value %aux-value %set-aux-value!)
  (groups %open-groups %set-open-groups!)   ; innermost first, down to a nameless root
  (suite %suite-name %set-suite-name!)      ; the name of the latest outermost group
  (chosen %chosen-tests %set-chosen-tests!) ; the matchers of test-apply, if any
  (tallies %tallies %set-tallies!)          ; a hash table from verdicts to counts
  (finished? %finished? %set-finished!)     ; whether on-final has seen those counts
  (result %latest-result %set-latest-result!))

;; Whether obj is a test runner.
(define (test-runner? obj) (%test-runner? obj))

;; A new runner that counts results, and neither prints nor sets the exit status.
(define (test-runner-null)
  (let ((runner (%make-test-runner (make-hash-table) #f)))
    (test-runner-reset runner)
    runner))

;; Makes runner forget its counts, groups, specifiers and latest result. It keeps
;; its callbacks and its aux value.
(define (test-runner-reset runner)
  (%set-open-groups! runner (list (%make-group #f #f 0 '() '())))
  (%set-chosen-tests! runner '())
  (%clear-tallies! runner)
  (%start-result! runner ""))

(define (%finish! runner)
  (%set-finished! runner #t)
  ((test-runner-on-final runner) runner))

;; Whatever was last given to test-runner-aux-value!, or #f.
(define (test-runner-aux-value runner) (%aux-value runner))

;; Keeps obj in runner, for its callbacks to use.
(define (test-runner-aux-value! runner obj) (%set-aux-value! runner obj))

(define %runner-factory test-runner-simple)

;; The procedure that test-runner-create calls, at first test-runner-simple. Given
;; a factory, makes it that procedure.
(define (test-runner-factory #!optional factory)
  (cond ((default-object? factory) %runner-factory)
        (else (%check-procedure factory)
              (set! %runner-factory factory))))

;; A new runner from the current factory.
(define (test-runner-create) (%checked-runner (%runner-factory)))

(define (%checked-runner obj)
  (if (test-runner? obj) obj (%wrong-type "a test runner" obj)))

;; The default runner serves a program that makes none, so a test needs no group.
(define %default-runner (test-runner-simple))
(define %current-runner %default-runner)

;; The runner that Pontoon made current, as opposed to one that the program did.
(define %automatic-runner %default-runner)

;; The runner that tests report to. Given a runner, or #f for none, makes it that.
;; The default runner counts from the latest outermost test-begin.
(define (test-runner-current #!optional runner)
  (if (default-object? runner)
      %current-runner
      (set! %current-runner (and runner (%checked-runner runner)))))

;; The current runner. It is an error if there is none.
(define (test-runner-get)
  (or %current-runner (%fail "there is no current test runner; test-begin makes one")))

;; Whether no group is open, and the program has made no runner current.
(define (%between-suites?)
  (or (not %current-runner)
      (and (eq? %current-runner %automatic-runner) (%outside-groups? %current-runner))))

;; The default runner is used again while it can be, since the program may hold
;; it, or have told it what to skip.
(define (%start-automatic-runner!)
  (if (and (eq? %current-runner %default-runner) (eq? %runner-factory test-runner-simple))
      (%clear-tallies! %default-runner)
      (set! %current-runner (test-runner-create)))
  (set! %automatic-runner %current-runner))

;; (test-with-runner runner body ...)
;; Evaluates body with runner as the current runner.
(define-syntax test-with-runner
  (syntax-rules ()
    ((_ runner body1 body2 ...) (%with-runner runner (lambda () body1 body2 ...)))))

(define (%with-runner runner thunk)
  (define other (%checked-runner runner))
  (define (swap!)
    (let ((current %current-runner))
      (set! %current-runner other)
      (set! other current)))
  (dynamic-wind swap! thunk swap!))

;; (test-apply [runner] specifier ... procedure)
;; Calls procedure with runner current. If there are specifiers, it skips the tests
;; that match none of them, in whatever group they are.
(define (test-apply first . rest)
  (cond ((test-runner? first)
         (when (null? rest) (%fail "expected a procedure after the runner"))
         (%apply-tests first rest))
        ((%between-suites?)
         (%start-automatic-runner!)
         ;; A test-begin in procedure must go on with this runner.
         (fluid-let ((%automatic-runner #f))
           (%apply-tests %current-runner (cons first rest)))
         (unless (%finished? %current-runner) (%finish! %current-runner)))
        (else (%apply-tests %current-runner (cons first rest)))))

(define (%apply-tests runner arguments)
  (define procedure (last arguments))
  (define other (map %test-matcher (drop-right arguments 1)))
  (define (swap!)
    (let ((current (%chosen-tests runner)))
      (%set-chosen-tests! runner other)
      (set! other current)))
  (%check-procedure procedure)
  (test-with-runner runner
    (if (null? other) (procedure) (dynamic-wind swap! procedure swap!))))
