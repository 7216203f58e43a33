;;; Time

;; The milliseconds since the start of 1970 in UTC, as a float.
(define (current-inexact-milliseconds) (* (current-second) 1000))

;; The milliseconds since the program started, as a float.
(define (current-inexact-monotonic-milliseconds) (real-time))

;; The whole milliseconds since the start of 1970 in UTC.
(define (current-milliseconds) (floor->exact (current-inexact-milliseconds)))

;; The whole seconds since the start of 1970 in UTC.
(define (current-seconds) (current-time))

;; The whole milliseconds of wall time since the program started.
(define (current-process-milliseconds #!optional scope) (real-time-clock))

;; Always 0: the time of garbage collection is not counted apart.
(define (current-gc-milliseconds) 0)

;; Applies procedure to a list of arguments. Returns four values: the list of its results,
;; the wall time in milliseconds twice, and 0.
(define (time-apply procedure arguments)
  (let* ((start (real-time-clock))
         (results (%apply-values list (apply procedure arguments)))
         (elapsed (- (real-time-clock) start)))
    (values results elapsed elapsed 0)))

;; Does nothing: garbage is collected when that is needed.
(define (collect-garbage #!optional request) (void))
