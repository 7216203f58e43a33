;;; Concurrency

;; Calls each thunk as a process of its own, and returns when all have finished.
;; The processes take turns at random, between any two uses of shared state. If
;; they come to wait for each other for ever, that is an error.
(define (parallel-execute . thunks)
  (scheduler:%parallel-execute thunks))

;; If the car of cell is true, returns #t. Otherwise sets it to #t and returns #f.
;; No other process can run in between.
(define (test-and-set! cell)
  (cond ((pair? cell)
         (scheduler:%offer-switch)
         (scheduler:%test-and-set! cell))
        (else (%test-and-set-mpair! cell))))

;; Under #lang racket, a cell is made by mcons.
(define (%test-and-set-mpair! cell)
  (unless (racket:mpair? cell) (%wrong-type "a pair" cell))
  (without-interrupts
   (lambda ()
     (if (racket:mcar cell)
         #t
         (begin (racket:set-mcar! cell #t) #f)))))

;; Calls thunk and returns its value. No other process runs in the meantime.
(define (without-interrupts thunk)
  (%check-procedure thunk)
  (scheduler:%offer-switch)
  (let ((release (scheduler:%make-exclusive)))
    (dynamic-wind scheduler:%make-exclusive thunk release)))

;; Calls thunk once for each way in which its processes can take turns, and returns
;; a sorted list of the distinct results, with the symbol deadlock if they can get
;; stuck. The output is dropped, and thunk must make or reset its own state. It is
;; an error to need more schedules than limit, by default 50,000.
(define (possible-outcomes thunk #!optional limit)
  (%check-procedure thunk)
  (unless (or (default-object? limit) (and (exact-integer? limit) (positive? limit)))
    (%wrong-type "a limit that is an exact integer above 0" limit))
  (scheduler:%possible-outcomes thunk (if (default-object? limit) 50000 limit)))
