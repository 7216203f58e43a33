;;; SICP 3.4: parallel-execute, possible-outcomes, and the book's exercises.

(define (make-serializer)
  (let ((mutex (make-mutex)))
    (lambda (p)
      (lambda args
        (mutex 'acquire)
        (let ((result (apply p args)))
          (mutex 'release)
          result)))))

(define (make-mutex)
  (let ((cell (list #f)))
    (define (the-mutex message)
      (cond ((eq? message 'release) (set-car! cell #f))
            ((test-and-set! cell) (the-mutex 'acquire))))
    the-mutex))

;; An account whose user must call the serializer.
(define (make-account balance)
  (let ((serializer (make-serializer)))
    (lambda (message)
      (case message
        ((add) (lambda (amount) (set! balance (+ balance amount))))
        ((balance) balance)
        ((serializer) serializer)))))

(define (exchange a b)
  (let ((difference (- (a 'balance) (b 'balance))))
    ((a 'add) (- difference))
    ((b 'add) difference)))

(define (serialized-exchange a b)
  (((a 'serializer) ((b 'serializer) exchange)) a b))

(define (ordered-exchange a b)
  (((a 'serializer) ((b 'serializer) exchange)) b a))

;; A thunk that exchanges the accounts 10 and 20 twice at once.
(define (two-exchanges first second)
  (lambda ()
    (let ((a (make-account 10)) (b (make-account 20)))
      (parallel-execute (lambda () (first a b)) (lambda () (second a b)))
      (list (a 'balance) (b 'balance)))))

(define opposite-exchanges
  (two-exchanges serialized-exchange (lambda (a b) (serialized-exchange b a))))

(define x 10)
(define (square-x!) (set! x (* x x)))
(define (increment-x!) (set! x (+ x 1)))

(define (from-ten . thunks)
  (lambda () (set! x 10) (apply parallel-execute thunks) x))

(define (serialized-example)
  (let ((s (make-serializer)))
    ((from-ten (s square-x!) (s increment-x!)))))

(define (deadlock? e)
  (and (error? e) (string-prefix? "deadlock: " (condition/report-string e))))

;; The distinct results of ordinary runs.
(define (observed runs thunk)
  (delete-duplicates
   (map (lambda (ignored) (guard (e ((deadlock? e) 'deadlock)) (thunk)))
        (iota runs))))

(define (both thunk) (parallel-execute thunk thunk))

(define (wait-until ready?)
  (unless (ready?) (wait-until ready?)))

(test-begin "concurrency")

(test-group "the book"
  (test-equal '(11 100 101 110 121) (possible-outcomes (from-ten square-x! increment-x!)))
  (test-equal '(11 100 101 110 121) (sort (observed 100 (from-ten square-x! increment-x!)) <))
  (test-equal "after a walk of a list" '(11 100 101 110 121)
    (sort (observed 300 (from-ten (lambda () (map square (iota 20)) (square-x!)) increment-x!)) <))
  (test-equal '(101 121) (possible-outcomes serialized-example))
  (test-equal '(101 121) (sort (observed 100 serialized-example) <))
  (test-equal "exercise 3.38" '(25 30 35 40 45 50 55 60 65 70 80 90 110)
    (possible-outcomes
     (lambda ()
       (let ((balance 100))
         (parallel-execute (lambda () (set! balance (+ balance 10)))
                           (lambda () (set! balance (- balance 20)))
                           (lambda () (set! balance (- balance (/ balance 2)))))
         balance))))
  (test-equal "exercise 3.39, with a serializer that outlives the runs" '(11 100 101 121)
    (let ((s (make-serializer)))
      (possible-outcomes (from-ten (lambda () (set! x ((s (lambda () (* x x)))))) (s increment-x!)))))
  (test-equal "exercise 3.40" '(100 1000 10000 100000 1000000)
    (possible-outcomes (from-ten square-x! (lambda () (set! x (* x x x))))))
  (test-assert "exercise 3.43" (member '(30 0) (possible-outcomes (two-exchanges exchange exchange))))
  (test-equal "exercise 3.45" '(deadlock)
    (possible-outcomes (lambda () (let ((s (make-serializer))) (parallel-execute (s (s void)))))))
  (test-equal '((10 20) deadlock) (possible-outcomes opposite-exchanges))
  (test-assert (lset= equal? '((10 20) deadlock) (observed 50 opposite-exchanges)))
  (test-equal "exercise 3.48" '((10 20)) (possible-outcomes (two-exchanges serialized-exchange ordered-exchange))))

(test-group "exercise 3.46"
  (define (naive cell)
    (or (car cell) (begin (set-car! cell #t) #f)))
  (fluid-let ((test-and-set! naive))
    (test-equal '(11 100 101 110 121) (possible-outcomes serialized-example))
    (test-equal '(11 100 101 110 121) (sort (observed 500 serialized-example) <)))
  (fluid-let ((test-and-set! (lambda (cell) (without-interrupts (lambda () (naive cell))))))
    (test-equal '(101 121) (possible-outcomes serialized-example))
    (test-equal '(101 121) (sort (observed 100 serialized-example) <))
    (test-equal '((10 20) deadlock) (possible-outcomes opposite-exchanges))))

(test-group "exercise 3.47"
  ;; Each of these takes one from the car of free, and waits in a way of its own.
  (define (retrying mutex free)
    (let ((got? #f))
      (mutex 'acquire)
      (when (> (car free) 0)
        (set-car! free (- (car free) 1))
        (set! got? #t))
      (mutex 'release)
      (unless got? (retrying mutex free))))
  (define (holding mutex free)
    (mutex 'acquire)
    (do () ((> (car free) 0))
      (mutex 'release)
      (mutex 'acquire))
    (set-car! free (- (car free) 1))
    (mutex 'release))
  (define (most-inside acquire size processes)
    (lambda ()
      (let ((mutex (make-mutex)) (free (list size)) (inside 0) (most 0))
        (define (visit)
          (acquire mutex free)
          (without-interrupts (lambda () (set! inside (+ inside 1)) (set! most (max most inside))))
          (without-interrupts (lambda () (set! inside (- inside 1))))
          (mutex 'acquire)
          (set-car! free (+ (car free) 1))
          (mutex 'release))
        (apply parallel-execute (make-list processes visit))
        most)))
  (for-each (lambda (acquire)
              (test-equal '(1 2) (possible-outcomes (most-inside acquire 2 3)))
              (test-equal '(1) (possible-outcomes (most-inside acquire 1 2)))
              (test-equal '(deadlock) (possible-outcomes (most-inside acquire 0 2)))
              (test-equal '(1) (observed 30 (most-inside acquire 1 5)))
              (test-equal '(deadlock) (observed 2 (most-inside acquire 0 4))))
            (list retrying holding)))

(define-record-type counter (make-counter count) counter? (count counter-count set-counter-count!))
(define (first-of pair) (car pair))
(define (set-first! pair obj) (set-car! pair obj))
(define (bump-first! pair) (set-first! pair (+ (first-of pair) 1)))
(define (bump-counter! counter) (set-counter-count! counter (+ (counter-count counter) 1)))
(define (chosen) 'old)

(test-group "kinds of shared state"
  (define (check name make bump! count)
    (define (run) (let ((state (make))) (both (lambda () (bump! state))) (count state)))
    (do ((i 0 (+ i 1))) ((= i 200000)) (bump! (make))) ; so that the VM has inlined what it can
    (test-equal name '(1 2) (possible-outcomes run))
    (test-equal name '(1 2) (sort (observed 40 run) <)))
  (define (check-place name make get set!)
    (check name make (lambda (state) (set! state (+ (get state) 1))) get))
  (check "selectors" (lambda () (list 0)) bump-first! car)
  (check "record" (lambda () (make-counter 0)) bump-counter! counter-count)
  (check-place "builtins as values" (lambda () (cons 0 0)) cdr set-cdr!)
  (check-place "apply" (lambda () (list 0)) (lambda (p) (apply car (list p))) (lambda (p n) (apply set-car! p n '())))
  (check-place "vector" (lambda () (vector 0)) (lambda (v) (vector-ref v 0)) (lambda (v n) (vector-set! v 0 n)))
  (check-place "bytevector" (lambda () (bytevector 0)) (cut bytevector-u8-ref <> 0) (cut bytevector-u8-set! <> 0 <>))
  (check-place "string" (lambda () (string #\0)) string->number (lambda (s n) (string-set! s 0 (digit->char n))))
  (check-place "deep in a list" (lambda () (list 0 0 0)) (cut list-ref <> 2) (lambda (l n) (set-car! (cddr l) n)))
  (check "table" make-equal-hash-table (cut hash-table-update!/default <> 'k 1+ 0) (cut hash-table-ref <> 'k))
  (test-equal "put and get" '(1 2)
    (possible-outcomes (lambda () (put 'a 'b 0) (both (lambda () (put 'a 'b (+ (get 'a 'b) 1)))) (get 'a 'b))))
  (test-equal "a variable that is called" '(new old)
    (possible-outcomes
     (lambda ()
       (set! chosen (lambda () 'old))
       (let ((seen #f))
         (parallel-execute (lambda () (set! seen (chosen))) (lambda () (set! chosen (lambda () 'new))))
         seen))))
  (test-equal "output" '("12ab" "1a2b" "1ab2" "a12b" "a1b2" "ab12")
    (possible-outcomes
     (lambda ()
       (with-output-to-string
         (lambda () (parallel-execute (lambda () (for-each display '(a b))) (lambda () (display 1) (display 2))))))))
  (test-equal "a promise has one value, though both may compute it" '((1 1) (2 2))
    (possible-outcomes
     (lambda ()
       (let* ((n 0) (promise (delay (begin (set! n (+ n 1)) n))) (a #f) (b #f))
         (parallel-execute (lambda () (set! a (force promise))) (lambda () (set! b (force promise))))
         (list a b)))))
  (test-equal "eval" '(11 100 101 110 121)
    (possible-outcomes (from-ten (lambda () (eval '(set! x (* x x)) system-global-environment)) increment-x!))))

(test-group "control"
  (define p (make-parameter 0))
  (define log '())
  (define (note! event) (without-interrupts (lambda () (set! log (cons event log)))))
  (define (logged thunk) (lambda () (set! log '()) (thunk) (reverse log)))
  (define (winding name thunk)
    (lambda () (dynamic-wind (lambda () (note! (list 'in name))) thunk (lambda () (note! (list 'out name))))))
  (test-equal 1 (begin (parallel-execute) 1))
  (test-equal '(1 2) (call-with-values (lambda () (without-interrupts (lambda () (values 1 2)))) list))
  (test-equal '(#f #t #t) (let* ((cell (list #f)) (a (test-and-set! cell)) (b (test-and-set! cell))) (list a b (car cell))))
  (test-equal "nested" '(11 12 13)
    (possible-outcomes (from-ten increment-x! (lambda () (both increment-x!)))))
  (test-equal "nested in without-interrupts" '(11 12 13)
    (possible-outcomes (from-ten increment-x! (lambda () (without-interrupts (lambda () (both increment-x!)))))))
  (test-equal "one after another" '(12 13 14)
    (possible-outcomes (lambda () (set! x 10) (both increment-x!) (both increment-x!) x)))
  (test-equal "a search in a process" '((11 12))
    (observed 3 (lambda ()
                  (let ((result #f))
                    (parallel-execute (lambda () (set! result (possible-outcomes (from-ten increment-x! increment-x!)))) void)
                    result))))
  (test-equal "parameters are inherited, and then a process's own" '((1 2) (2 1))
    (possible-outcomes
     (logged (lambda ()
               (parameterize ((p 1))
                 (parallel-execute (lambda () (note! (p))) (lambda () (parameterize ((p 2)) (note! (p))))))))))
  (test-equal "a switch does not wind" '(4)
    (possible-outcomes
     (lambda () (length ((logged (lambda () (parallel-execute (winding 'a (lambda () (set! x 0))) (winding 'b void)))))))))
  (test-equal "an error unwinds the other processes" '(((in a) (out a) oops))
    (possible-outcomes
     (logged (lambda ()
               (let ((inside? #f))
                 (guard (e (#t (note! e)))
                   (parallel-execute
                    (lambda () (both void) (parallel-execute (winding 'a (lambda () (set! inside? #t) (wait-until (lambda () (not inside?)))))))
                    (lambda () (wait-until (lambda () inside?)) (raise 'oops)))))))))
  (test-equal "an error that a parent catches leaves the rest running" '((caught other) (other caught))
    (possible-outcomes
     (logged (lambda ()
               (parallel-execute (lambda () (guard (e (#t (note! 'caught))) (both (lambda () (car 0)))))
                                 (lambda () (note! 'other)))))))
  (test-equal "passing through a guard" 'oops
    (guard (e ((symbol? e) e)) (guard (e ((string? e) e)) (parallel-execute increment-x! (lambda () (raise 'oops))))))
  (test-equal "a handler that returns" 12
    (with-exception-handler 1+ (from-ten (lambda () (set! x (raise-continuable 11))))))
  (test-equal "an escape may come at any time" '(10 11 12)
    (possible-outcomes
     (lambda ()
       (set! x 10)
       (call/cc (lambda (k) (parallel-execute (lambda () (increment-x!) (increment-x!)) (lambda () (k #f)))))
       x)))
  (test-equal "a loop by call/cc" '(12 13 14)
    (possible-outcomes
     (let ((twice (lambda ()
                    (let ((again (call/cc identity)))
                      (increment-x!)
                      (when again (again #f))))))
       (from-ten twice twice))))
  (test-error "coming back" "went back into a process that had ended"
    (let ((back #f))
      (parallel-execute (lambda () (call/cc (lambda (k) (set! back k)))))
      (back #f)))
  (test-error "an error in one schedule" "car: expected a pair, got 0"
    (possible-outcomes
     (lambda () (let ((l '(1))) (parallel-execute (lambda () (car l)) (lambda () (set! l 0)))))))
  (test-equal "deep recursion" 100000
    (let ((n 0))
      (define (down k) (if (= k 0) 0 (begin (set! n k) (+ 1 (down (- k 1))))))
      (both (lambda () (set! x (down 100000))))
      x))
  (test-equal "many processes" 210
    ((apply from-ten (make-list 200 ((make-serializer) increment-x!))))))

(test-group "waiting, and what is no deadlock"
  (define (handing-over wait)
    (lambda ()
      (let ((flag (list #f)))
        (parallel-execute (lambda () (wait flag)) (lambda () (set-car! flag #t)))
        'done)))
  (test-equal '(done) (possible-outcomes (handing-over (lambda (flag) (wait-until (lambda () (car flag)))))))
  (test-equal '(done) (possible-outcomes (handing-over (lambda (flag) (wait-until (lambda () (memq #t flag)))))))
  (test-equal "output is dropped, so it changes nothing" '(deadlock)
    (possible-outcomes (handing-over (lambda (flag) (wait-until (lambda () (display ".") (pair? (cdr flag))))))))
  (test-equal "waiting without interrupts" '(done deadlock)
    (possible-outcomes (handing-over (lambda (flag) (without-interrupts (lambda () (wait-until (lambda () (car flag)))))))))
  (test-equal "with no processes" '(deadlock)
    (possible-outcomes (lambda () (let ((mutex (make-mutex))) (mutex 'acquire) (mutex 'acquire)))))
  (let ((never #f))
    (define (wait) (wait-until (lambda () never)))
    (test-equal "for what nothing assigns" '(deadlock) (possible-outcomes (from-ten wait increment-x! increment-x!)))
    (test-error "for what nothing assigns" "deadlock: process 1 waits" (parallel-execute wait increment-x!)))
  (test-error "many, each with several states" "and 12 others"
    (apply parallel-execute
           (list-tabulate 20 (lambda (ignored)
                               (let ((mutex (make-mutex)))
                                 (lambda () (wait-until (lambda () (mutex 'acquire) (mutex 'release) (not x)))))))))
  (test-error "no way out" "possible-outcomes: a process goes round a loop that has no way out"
    (possible-outcomes (from-ten (lambda () (let loop () (set! x (- x)) (loop))))))
  (test-error "with a pause" "deadlock: process 1 waits"
    (parallel-execute (lambda () (wait-until (lambda () (do ((i 0 (+ i 1))) ((= i 5000))) (not x))))))
  (test-equal "a long count" 'done
    (let ((n 0))
      (parallel-execute (lambda () (wait-until (lambda () (= n 20000))))
                        (lambda () (wait-until (lambda () (set! n (+ n 1)) (= n 20000)))))
      'done))
  (test-equal "a count in a table of the prelude" 3000
    (begin (put 'a 'b 0)
           (parallel-execute (lambda () (wait-until (lambda () (put 'a 'b (+ (get 'a 'b) 1)) (= (get 'a 'b) 3000)))))
           (get 'a 'b)))
  (test-equal "waiting for the clock" 'done
    (let ((end (+ (real-time) 20)))
      (parallel-execute (lambda () (wait-until (lambda () (and x (> (real-time) end))))))
      'done))
  (test-equal "waiting for luck" 'done
    (begin (parallel-execute (lambda () (wait-until (lambda () (and x (zero? (random 5000))))))) 'done))
  (test-equal "a loop that shares nothing still takes turns" 'out
    (call/cc (lambda (k) (parallel-execute (lambda () (let loop () (loop))) (lambda () (increment-x!) (k 'out)))))))

(define last-seen #f)

(test-group "possible-outcomes"
  (define (runs-of thunk)
    (let ((runs 0))
      (possible-outcomes (lambda () (set! runs (+ runs 1)) (thunk)))
      runs))
  (define (private-work)
    (let ((sum 0) (numbers (make-vector 100 1)))
      (do ((i 0 (+ i 1))) ((= i 100) sum)
        (vector-set! numbers i i)
        (set! sum (+ sum (vector-ref numbers i))))))
  (test-equal '(7) (possible-outcomes (lambda () 7)))
  (test-equal "" (with-output-to-string (lambda () (possible-outcomes (lambda () (both newline))))))
  (test-equal "private state adds no schedules"
    (runs-of (from-ten square-x! increment-x!))
    (runs-of (from-ten (lambda () (private-work) (square-x!)) (lambda () (increment-x!) (private-work)))))
  (test-equal "what is written before it is read need not be reset" '(10 11)
    (possible-outcomes (lambda () ((from-ten increment-x! (lambda () (set! last-seen x)))) last-seen)))
  (test-equal "a result that the next run changes" '(#(11) #(12))
    (let ((result (vector 0)))
      (possible-outcomes (lambda () (vector-set! result 0 ((from-ten increment-x! increment-x!))) result))))
  (test-equal "records" '(11 12)
    (map counter-count (possible-outcomes (lambda () (make-counter ((from-ten increment-x! increment-x!)))))))
  (for-each (lambda (in-order)
              (test-equal "the order" in-order
                (possible-outcomes
                 (lambda ()
                   (let ((last #f))
                     (apply parallel-execute (map (lambda (obj) (lambda () (set! last obj))) (reverse in-order)))
                     last)))))
            '((2 10 () (2) (10)) ((10) #(2) #(10) "s" #f zebra)))
  (test-error "state that is not reset" "possible-outcomes: the runs of the thunk do not repeat"
    (possible-outcomes (lambda () (both increment-x!) x)))
  (test-error "state that settles" "possible-outcomes: the runs of the thunk do not repeat"
    (let ((n 10))
      (possible-outcomes (lambda () (parallel-execute (lambda () (set! n (* n n))) (lambda () (set! n 0))) n))))
  (test-error "no processes" "possible-outcomes: the runs of the thunk do not repeat"
    (possible-outcomes (lambda () (increment-x!) x)))
  (test-error "a mutex that a deadlock leaves held" "possible-outcomes: the runs of the thunk do not repeat"
    (let ((a (make-account 1)) (b (make-account 1)))
      (possible-outcomes
       (lambda () (parallel-execute (lambda () (serialized-exchange a b)) (lambda () (serialized-exchange b a)))))))
  (test-error "random" "do not repeat, because it uses random"
    (possible-outcomes (from-ten (lambda () (set! x (random 2))))))
  (test-error "the limit" "possible-outcomes: there are more than 3 schedules to try"
    (possible-outcomes (from-ten square-x! increment-x! increment-x!) 3))
  (test-error "a wait that counts its tries" "there are more than 200 schedules to try"
    (possible-outcomes
     (lambda ()
       (let ((cell (list #t)))
         (parallel-execute (lambda () (do ((n 0 (+ n 1))) ((not (test-and-set! cell)) n)))
                           (lambda () (set-car! cell #f)))))
     200))
  (test-error "not a limit" "possible-outcomes: expected a limit that is an exact integer above 0, got 0"
    (possible-outcomes void 0))
  (test-error "not a thunk" "parallel-execute: expected a procedure, got 1" (parallel-execute void 1))
  (test-error "not a cell" "test-and-set!: expected a pair, got #f" (test-and-set! #f)))

;; Two processes each call their step, and then take turns to write a log, which gives
;; the search many chances to take two states for one.
(define (count-outcomes first second result)
  (length
   (possible-outcomes
    (lambda ()
      (let ((log '()))
        (define (process name step)
          (lambda ()
            (step)
            (do ((i 0 (+ i 1))) ((= i 3))
              (without-interrupts (lambda () (set! log (cons name log)))))))
        (parallel-execute (process 1 first) (process 2 second))
        (list (result) log))))))

(define only-by-eval 0)
(define never-assigned 0)

(test-group "state that is hard to see"
  (define here system-global-environment)
  (define (by-eval expression) (lambda () (eval expression here)))
  (test-equal "a variable that only eval reaches" 40
    (count-outcomes (by-eval '(set! only-by-eval 1)) (by-eval '(set! only-by-eval 2)) (by-eval 'only-by-eval)))
  (test-equal "a loop that counts through eval is no deadlock" 5000
    (begin (eval '(set! only-by-eval 0) here)
           (parallel-execute
            (lambda ()
              (let loop ()
                (eval '(set! only-by-eval (+ only-by-eval 1)) here)
                (if (< (eval 'only-by-eval here) 5000) (loop)))))
           (eval 'only-by-eval here)))
  (test-equal "nor is one that counts through environment-assign!" 5000
    (begin (environment-assign! here 'only-by-eval 0)
           (parallel-execute
            (lambda ()
              (let loop ()
                (environment-assign! here 'only-by-eval (+ (environment-lookup here 'only-by-eval) 1))
                (if (< (environment-lookup here 'only-by-eval) 5000) (loop)))))
           (environment-lookup here 'only-by-eval)))
  (test-error "environment-assign!" "the races of a process that uses environment-assign! cannot be found"
    (possible-outcomes (from-ten (lambda () (environment-assign! here 'x 1)) increment-x!)))
  (test-error "a definition in a process" "the races of a process that uses define cannot be found"
    (possible-outcomes (from-ten (by-eval '(define never-assigned 1)) (lambda () (set! x never-assigned)))))
  (test-equal "the text of a port" 40
    (let ((text #f) (port #f))
      (count-outcomes (lambda () (set! port (open-input-string (or text "a"))))
                      (lambda () (set! text "b"))
                      (lambda () (set! text #f) (read-char port)))))
  (test-equal "the position of a port" 40
    (let ((count 1) (port #f))
      (count-outcomes (lambda () (set! port (open-input-string "abc")) (read-string count port))
                      (lambda () (set! count 2))
                      (lambda () (set! count 1) (read-char port)))))
  (test-equal "the irritants of an error" '("x (1)" "x (2)")
    (possible-outcomes
     (lambda ()
       (let* ((irritant (list 1))
              (failure (guard (e (#t e)) (error "x" irritant)))
              (report #f))
         (parallel-execute (lambda () (set-car! irritant 2))
                           (lambda () (set! report (condition/report-string failure))))
         report)))))

(test-group "a result that later runs change"
  (define (race put! result)
    (possible-outcomes
     (lambda ()
       (put! 0)
       (parallel-execute (lambda () (put! 1)) (lambda () (put! 2)))
       result)))
  (define-record-type cell (make-cell content) #f (content cell-content set-cell-content!))
  (let ((cell (make-cell 0)))
    (test-error "a record" "the result holds an object that later runs change"
                (race (lambda (n) (set-cell-content! cell n)) cell))
    (test-error "a record in a list" "the result holds an object that later runs change"
                (race (lambda (n) (set-cell-content! cell n)) (list cell))))
  (let ((table (make-equal-hash-table)))
    (test-error "a table" "the result holds an object that later runs change"
                (race (lambda (n) (hash-table-set! table 'key n)) table)))
  (let ((balance 0))
    (test-error "a procedure" "the result holds an object that later runs change"
                (race (lambda (n) (set! balance n)) (lambda () balance))))
  (let ((constant (make-cell 0)))
    (test-eq "one that does not change is itself" constant (car (race void constant)))))

(test-error "a later schedule that does not repeat" "the runs of the thunk do not repeat"
  (let ((seen? #f))
    (possible-outcomes
     (lambda ()
       (if (= ((from-ten increment-x! increment-x!)) 11)
           (let ((before seen?)) (set! seen? #t) before)
           12)))))

(test-group "(srfi 216)"
  (test-assert (exact-integer? (eval '(runtime) (environment '(srfi 216))))))

(test-end "concurrency")
