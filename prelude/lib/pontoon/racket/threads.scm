;;; Threads

;; Readers build parallel-execute and serializers on these. A thread that is not running
;; is a continuation, and one runs until it waits, sleeps or ends. That is also what
;; Racket does with threads that are as short as the book's.
(define-record-type %thread
  (%make-thread resume winders ended?)
  %thread?
  (resume %thread-resume %set-thread-resume!)
  (winders %thread-winders %set-thread-winders!)
  (ended? %thread-ended? %set-thread-ended!))

(define %main-thread (%make-thread #f '() #f))
(define %running-thread %main-thread)

;; The other threads, in the order of their turns. Each is paired with a thunk that says
;; whether it can go on.
(define %waiting-threads '())

;; The seconds for which all threads have slept, and the times at which some are to wake.
(define %time-slept 0)
(define %alarms '())

;; Whether obj is a thread.
(define (thread? obj) (%thread? obj))

(define (%check-thread obj)
  (unless (%thread? obj)
    (%wrong-type "a thread" obj)))

;; The thread that is running.
(define (current-thread) %running-thread)

;; A new thread that calls thunk. It starts when this one waits or sleeps. An error in it
;; is reported, and ends only that thread.
(define (thread thunk)
  (%check-procedure thunk)
  (let ((new (%make-thread #f (%winders) #f)))
    (when (call/cc (lambda (start) (%set-thread-resume! new start) #f))
      (guard (problem (#t (eprintf "~a\n" (if (exn? problem) (exn-message problem) problem))))
        (thunk))
      (kill-thread new))
    (set! %waiting-threads (cons (cons new (const #t)) %waiting-threads))
    new))

;; Ends a thread.
(define (kill-thread thread)
  (%check-thread thread)
  (when (eq? thread %main-thread) (exit))
  (%set-thread-ended! thread #t)
  (set! %waiting-threads (alist-delete thread %waiting-threads eq?))
  (when (eq? thread %running-thread) (%run-next-thread)))

;; Whether thread has ended.
(define (thread-dead? thread)
  (%check-thread thread)
  (%thread-ended? thread))

;; Whether thread has not ended.
(define (thread-running? thread) (not (thread-dead? thread)))

;; Waits until thread has ended.
(define (thread-wait thread)
  (unless (thread-dead? thread)
    (%wait-until (lambda () (%thread-ended? thread)))))

;; Waits for some seconds, by default 0, while other threads run.
(define (sleep #!optional seconds)
  (unless (or (default-object? seconds) (and (real? seconds) (>= seconds 0)))
    (%wrong-type "a number of seconds that is not negative" seconds))
  (let ((seconds (if (default-object? seconds) 0 seconds)))
    (if (%scheduler)
        (%sleep (inexact seconds)) ; The processes of parallel-execute are no threads.
        (%sleep-until (+ %time-slept seconds)))))

(define (%sleep-until alarm)
  (when (> alarm %time-slept)
    (set! %alarms (cons alarm %alarms)))
  (%wait-until (lambda () (>= %time-slept alarm))))

;; A thread is still listed as waiting if Ctrl-C ended its last wait.
(define (%wait-until ready?)
  (let ((self %running-thread))
    (set! %waiting-threads
          (append (alist-delete self %waiting-threads eq?) (list (cons self ready?))))
    (call/cc (lambda (resume)
               (%set-thread-resume! self resume)
               (%set-thread-winders! self (%winders))
               (%run-next-thread)))
    (unless (ready?)
      (%fail "deadlock: every thread waits for another, or for a semaphore or a channel"))))

;; If no thread can ever go on, the main one does, and reports that.
(define (%run-next-thread)
  (cond ((find (lambda (waiting) ((cdr waiting))) %waiting-threads)
         => (lambda (waiting) (%switch-to (car waiting))))
        ((null? %alarms) (%switch-to %main-thread))
        (else (let ((alarm (apply min %alarms)))
                (%sleep (inexact (- alarm %time-slept)))
                (set! %time-slept alarm)
                (set! %alarms (filter (lambda (other) (> other alarm)) %alarms))
                (%run-next-thread)))))

;; Taking turns neither leaves nor enters a dynamic-wind.
(define (%switch-to thread)
  (set! %waiting-threads (alist-delete thread %waiting-threads eq?))
  (set! %running-thread thread)
  (%set-winders! (%thread-winders thread))
  ((%thread-resume thread) #t))

(define-record-type %semaphore
  (%make-semaphore count)
  %semaphore?
  (count %semaphore-count %set-semaphore-count!))

;; A new semaphore whose count starts at count, by default 0.
(define (make-semaphore #!optional count)
  (unless (default-object? count) (%check-count count))
  (%make-semaphore (if (default-object? count) 0 count)))

;; Whether obj is a semaphore.
(define (semaphore? obj) (%semaphore? obj))

(define (%count-of semaphore)
  (if (%semaphore? semaphore) (%semaphore-count semaphore) (%wrong-type "a semaphore" semaphore)))

;; Adds 1 to the count of semaphore.
(define (semaphore-post semaphore)
  (without-interrupts (lambda () (%set-semaphore-count! semaphore (+ (%count-of semaphore) 1)))))

;; Takes 1 from the count of semaphore if that is above 0, and says whether it was.
(define (semaphore-try-wait? semaphore)
  (without-interrupts
   (lambda ()
     (and (> (%count-of semaphore) 0)
          (begin (%set-semaphore-count! semaphore (- (%count-of semaphore) 1)) #t)))))

;; Waits until the count of semaphore is above 0, and takes 1 from it. A process of
;; parallel-execute tries again and again, as the book's mutex does.
(define (semaphore-wait semaphore)
  (unless (semaphore-try-wait? semaphore)
    (unless (%scheduler)
      (%wait-until (lambda () (> (%count-of semaphore) 0))))
    (semaphore-wait semaphore)))

;; (call-with-semaphore semaphore procedure [on-failure argument ...])
;; Calls procedure on the arguments, between a wait and a post. If on-failure is a thunk,
;; it is called in place of waiting.
(define (call-with-semaphore semaphore procedure #!optional on-failure . arguments)
  (define (call)
    (dynamic-wind void
                  (lambda () (apply procedure arguments))
                  (lambda () (semaphore-post semaphore))))
  (cond ((not (procedure? on-failure)) (semaphore-wait semaphore) (call))
        ((semaphore-try-wait? semaphore) (call))
        (else (on-failure))))

;; The offers are the values that wait to be taken, oldest first, each in a list of its own.
(define-record-type %channel
  (%make-channel offers)
  %channel?
  (offers %channel-offers %set-channel-offers!))

;; A new channel, through which one thread hands values to another.
(define (make-channel) (%make-channel '()))

;; Whether obj is a channel.
(define (channel? obj) (%channel? obj))

(define (%offers-on channel)
  (if (%channel? channel) (%channel-offers channel) (%wrong-type "a channel" channel)))

;; Waits until another thread has taken obj from channel.
(define (channel-put channel obj)
  (let ((offer (list obj)))
    (%set-channel-offers! channel (append (%offers-on channel) (list offer)))
    (%wait-until (lambda () (not (memq offer (%offers-on channel)))))))

;; The value that a thread is waiting to put on channel, or #f if none is.
(define (channel-try-get channel)
  (let ((offers (%offers-on channel)))
    (and (pair? offers)
         (begin (%set-channel-offers! channel (cdr offers))
                (caar offers)))))

;; Waits until another thread puts a value on channel, and returns that.
(define (channel-get channel)
  (when (null? (%offers-on channel))
    (%wait-until (lambda () (pair? (%offers-on channel)))))
  (channel-try-get channel))
