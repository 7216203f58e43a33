;;; Runners and results. The script srfi-64.txtar has the default runner's output.

(define (counts runner)
  (map (lambda (count) (count runner))
       (list test-runner-pass-count test-runner-fail-count test-runner-xpass-count
             test-runner-xfail-count test-runner-skip-count)))

;; A runner that keeps what its callbacks see in its aux value, latest first.
(define (recording-runner)
  (define runner (test-runner-null))
  (define (record! . event)
    (test-runner-aux-value! runner (cons event (test-runner-aux-value runner))))
  (test-runner-aux-value! runner '())
  (test-runner-on-test-begin!
   runner (lambda (r) (record! 'begin (test-runner-test-name r) (test-result-kind r))))
  (test-runner-on-test-end!
   runner (lambda (r) (record! 'end (test-runner-test-name r) (test-result-kind r))))
  (test-runner-on-group-begin!
   runner (lambda (r name count) (record! 'open name count (test-runner-group-path r))))
  (test-runner-on-group-end! runner (lambda (r) (record! 'close (test-runner-group-stack r))))
  (test-runner-on-bad-count! runner (lambda (r actual expected) (record! 'count actual expected)))
  (test-runner-on-bad-end-name! runner (lambda (r opened closed) (record! 'name opened closed)))
  (test-runner-on-final! runner (lambda (r) (record! 'final (counts r))))
  runner)

(define (events runner) (reverse (test-runner-aux-value runner)))

;; Evaluates body under a new recording runner, and gives that runner.
(define-syntax run
  (syntax-rules ()
    ((_ body ...)
     (let ((runner (recording-runner)))
       (test-with-runner runner body ...)
       runner))))

(define (properties runner . names)
  (map (lambda (name) (test-result-ref runner name 'none)) names))

(test-begin "srfi-64")

(test-group "callbacks"
  (test-equal '((open "a" 1 ()) (open "b" #f ("a")) (begin "t" #f) (end "t" pass) (close ("b" "a"))
                (begin "" #f) (end "" fail) (name "a" "z") (count 2 1) (close ("a")) (final (1 1 0 0 0)))
              (events (run (test-begin "a" 1) (test-group "b" (test-assert "t" 1)) (test-eqv 1 2) (test-end "z"))))
  (test-equal '((begin "s" skip) (end "s" skip) (begin "x" xfail) (end "x" xfail) (begin "x" xfail) (end "x" xpass))
              (events (run (test-skip "s") (test-expect-fail "x")
                           (test-assert "s" #f) (test-assert "x" #f) (test-assert "x" #t))))
  (test-equal "a skipped group counts once" '(0 0 0 0 1)
              (counts (run (test-skip "g") (test-group "g" (test-assert 1) (test-assert 2)))))
  (test-equal "a test inside a test" '((begin "out" #f) (begin "in" #f) (end "in" fail) (end "out" pass))
              (events (run (test-assert "out" (begin (test-assert "in" #f) #t)))))
  (test-equal (list test-on-test-begin-simple test-on-test-end-simple test-on-group-begin-simple
                    test-on-group-end-simple test-on-bad-count-simple test-on-bad-end-name-simple
                    test-on-final-simple)
              (map (lambda (callback) (callback (test-runner-simple)))
                   (list test-runner-on-test-begin test-runner-on-test-end test-runner-on-group-begin
                         test-runner-on-group-end test-runner-on-bad-count test-runner-on-bad-end-name
                         test-runner-on-final)))
  (test-error "not a callback" "test-runner-on-final!: expected a procedure, got 1"
              (test-runner-on-final! (test-runner-null) 1)))

(test-group "results"
  (test-equal '(fail "n" (test-equal "n" 1 (+ 1 1)) 1 2 none)
              (properties (run (test-equal "n" 1 (+ 1 1)))
                          'result-kind 'test-name 'source-form 'expected-value 'actual-value 'actual-error))
  (test-equal '((test-assert 5) 5 none) (properties (run (test-assert 5)) 'source-form 'actual-value 'test-name))
  (test-equal '(fail oops none) (properties (run (test-eqv 1 (raise 'oops))) 'result-kind 'actual-error 'actual-value))
  (test-equal (list 'pass read-error? #t)
              (let ((runner (run (test-error read-error? (read (open-input-string "("))))))
                (list (test-result-kind runner) (test-result-ref runner 'expected-error)
                      (read-error? (test-result-ref runner 'actual-error)))))
  (let ((first (run (test-assert 1)))
        (second (run (test-assert 2))))
    (test-assert (string-suffix? "srfi-64.scm" (test-result-ref first 'source-file)))
    (test-eqv 1 (- (test-result-ref second 'source-line) (test-result-ref first 'source-line))))
  (test-equal '(#t #f #t #f #f)
              (map test-passed? (list (run (test-assert 1)) (run (test-assert #f))
                                      (run (test-expect-fail 1) (test-assert 1))
                                      (run (test-skip 1) (test-assert 1)) (test-runner-null))))
  (test-equal "the latest test outlasts its group" '("t" pass)
              (let ((runner (run (test-begin "g") (test-assert "t" 1) (test-end))))
                (list (test-runner-test-name runner) (test-result-kind runner))))
  (let ((runner (test-runner-null)))
    (test-result-set! runner 'colour 'red)
    (test-result-set! runner 'size 1)
    (test-result-set! runner 'colour 'blue)
    (test-equal '(blue 1) (properties runner 'colour 'size))
    (test-result-remove runner 'colour)
    (test-equal '((size . 1)) (test-result-alist runner))
    (test-result-clear runner)
    (test-eq #f (test-result-ref runner 'size))))

(test-group "the current runner"
  (define outer (test-runner-current))
  (define (after-clearing thunk)
    (test-with-runner (test-runner-null) (test-runner-current #f) (thunk)))
  (test-equal '(#t #f) (map test-runner? (list outer 'runner)))
  (test-eq "an escape restores it" outer
           (begin (call/cc (lambda (leave) (test-with-runner (test-runner-null) (leave #f))))
                  (test-runner-get)))
  (test-equal "a program's runner adds up its suites" '(2 0 0 0 0)
              (counts (run (test-group "a" (test-assert 1)) (test-group "b" (test-assert 1)))))
  (test-error "none" "there is no current test runner" (after-clearing test-runner-get))
  (test-equal "test-begin asks the factory" '((open "g" #f ()) (close ("g")) (final (0 0 0 0 0)))
              (after-clearing (lambda ()
                                (test-runner-factory recording-runner)
                                (test-group "g")
                                (test-runner-factory test-runner-simple)
                                (events (test-runner-current)))))
  (test-eq test-runner-simple (test-runner-factory))
  (let ((runner (run (test-skip "t") (test-begin "g") (test-assert 1))))
    (test-runner-reset runner)
    (test-equal '((0 0 0 0 0) () #f) (list (counts runner) (test-runner-group-path runner) (test-result-kind runner)))
    (test-with-runner runner (test-assert "t" 1))
    (test-equal '(end "t" pass) (last (events runner))))
  (test-error "not a runner" "expected a test runner, got 1" (test-runner-current 1))
  (test-error "not a runner" "expected a test runner, got 1" (test-with-runner 1 'body))
  (test-error "not a runner" "test-runner-aux-value: expected a record of type test-runner" (test-runner-aux-value 1)))

(test-group "test-apply"
  (define (three-tests)
    (test-assert "a" 1)
    (test-group "g" (test-assert "b" 1) (test-assert "c" 1)))
  (define (names-run runner)
    (filter-map (lambda (event) (and (eq? (last event) 'pass) (cadr event))) (events runner)))
  (test-equal '("a" "b" "c") (names-run (run (test-apply three-tests))))
  (test-equal '("a" "c") (names-run (run (test-apply "c" (test-match-nth 1) three-tests))))
  (test-equal "skips still hold" '("a") (names-run (run (test-skip "b") (test-apply "a" "b" three-tests))))
  (test-equal "the choice ends with it" '("b" "a" "b" "c") (names-run (run (test-apply "b" three-tests) (three-tests))))
  (test-equal '("b") (let ((runner (recording-runner))) (test-apply runner "b" three-tests) (names-run runner)))
  (test-error "no procedure" "test-apply: expected a procedure, got \"a\"" (test-apply "a"))
  (test-error "only a runner" "expected a procedure after the runner" (test-apply (test-runner-null)))
  (test-error "a bad specifier" "expected a name, a count or a procedure, got a" (test-apply 'a three-tests)))

(test-group "test-group-with-cleanup"
  (define-syntax outcome
    (syntax-rules ()
      ((_ note! form ...)
       (let* ((notes '())
              (note! (lambda (obj) (set! notes (cons obj notes)))))
         (guard (raised (#t (note! raised))) (run (test-group-with-cleanup "g" form ...)))
         (reverse notes)))))
  (test-equal '(cleaned) (outcome note! (note! 'cleaned)))
  (test-equal '(1 oops) (outcome note! (define a 1) (raise 'oops) (note! a)))
  (test-equal '(1 oops) (outcome note! (define a 1) (define b (raise 'oops)) (note! a)))
  (test-equal '(cleaned oops) (outcome note! (define-values (a b) (raise 'oops)) (note! 'cleaned)))
  (test-equal "cleanup lacks a definition" '(cleaning oops)
              (outcome note! (define a (raise 'oops)) (begin (note! 'cleaning) (note! a))))
  (test-equal "a failure of cleanup itself" '(dirty) (outcome note! (define a 1) (raise 'dirty)))
  (test-equal "every kind of definition" '(3)
              (outcome note!
                       (define (total) (+ a b))
                       (define-values (a b) (values 1 2))
                       (define-record-type box (make-box content) box? (content content))
                       (define-syntax boxed (syntax-rules () ((_ e) (make-box e))))
                       (note! (content (boxed (total)))))))

(test-end "srfi-64")
