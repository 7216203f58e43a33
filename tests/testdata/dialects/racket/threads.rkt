#lang racket
(define (parallel-execute . thunks) (for-each thread-wait (map thread thunks)))
(define ((say word)) (display word) (sleep) (display word))
(parallel-execute (say 1) (say 2) (say 3))
(newline)

(define (make-serializer)
  (define mutex (make-semaphore 1))
  (λ (procedure) (λ () (call-with-semaphore mutex procedure))))
(define x 10)
(define ((slowly change)) (let ([old x]) (sleep 0.01) (set! x (change old))))
(define protect (make-serializer))
(parallel-execute (protect (slowly add1)) (protect (slowly add1)))
x
(parallel-execute (slowly add1) (slowly add1))
x

(parallel-execute (λ () (sleep 0.01) (displayln "early")) (λ () (sleep 0.5) (displayln "late")))

(define gate (make-semaphore))
(define waiter (thread (λ () (semaphore-wait gate) (displayln "through"))))
(list (semaphore-try-wait? gate) (thread-running? waiter) (thread? waiter) (semaphore? gate))
(call-with-semaphore gate void (λ () 'closed))
(semaphore-post gate)
(thread-wait waiter)
(thread-dead? waiter)

(define stuck (thread (λ () (semaphore-wait gate) (displayln "never"))))
(kill-thread stuck)
(thread-wait stuck)
(thread-wait (thread (λ () (error "only this thread ends"))))

;; A thread keeps its own parameters, and a switch does not run dynamic-wind's thunks.
(define who (make-parameter 'main))
(define other (parameterize ([who 'other]) (thread (λ () (sleep 0.01) (display (who))))))
(dynamic-wind (λ () (display "<")) (λ () (thread-wait other) (display (who))) (λ () (displayln ">")))

(let ([channel (make-channel)])
  (displayln (list (channel? channel) (channel-try-get channel)))
  (thread (lambda () (for ([n 3]) (channel-put channel n)) (channel-put channel #f)))
  (for/list ([n 4]) (channel-get channel)))
(let ([cell (box #f)]) (list (box-cas! cell #f 'mine) (box-cas! cell #f 'yours) (unbox cell)))
