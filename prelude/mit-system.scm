;;; Procedures and the system in MIT Scheme's words

;; The same as call/cc.
(define (call-with-escape-continuation procedure) (call/cc procedure))

;; Returns obj.
(define (identity-procedure obj) obj)

;; Returns a procedure that takes any arguments and returns obj.
(define (constant-procedure obj) (lambda arguments obj))

;; A pair of the fewest arguments that procedure takes, and the most or #f.
(define (procedure-arity procedure)
  (let ((arities (%arities procedure)))
    (cons (reduce min 0 (map car arities))
          (and (every cdr arities) (reduce max 0 (map cdr arities))))))

;; Whether obj is a procedure that can be called with count arguments.
(define (procedure-of-arity? obj count)
  (and (procedure? obj)
       (any (lambda (arity) (<= (car arity) count (or (cdr arity) count))) (%arities obj))))

;; The value of an expression that has no useful one.
(define unspecific (void))

;; The same as exit.
(define (quit #!optional status)
  (if (default-object? status) (exit) (exit status)))

;; Does nothing. MIT Scheme collects garbage here, as programs ask it to before a timing.
(define (gc-flip) (void))

;; The seconds since the program started, as a float.
(define (system-clock) (/ (real-time) 1000))

;; The whole milliseconds since the program started.
(define (process-time-clock) (real-time-clock))

;; The whole seconds since the start of 1900 in UTC.
(define (get-universal-time)
  (let ((seconds-from-1900-to-1970 2208988800))
    (+ (current-time) seconds-from-1900-to-1970)))

;; The seconds in a time from with-timings or real-time-clock, as a float.
(define (internal-time/ticks->seconds ticks) (/ ticks 1000.))

;; Calls thunk and returns its value, after printing the milliseconds that it took.
(define (show-time thunk)
  (with-timings thunk
    (lambda (run-time gc-time real-time)
      (fresh-line)
      (format #t ";process time: ~a (~a RUN + ~a GC); real time: ~a~%"
              (+ run-time gc-time) run-time gc-time real-time))))
