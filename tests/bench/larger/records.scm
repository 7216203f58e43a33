;; Record-heavy: an event simulation of a bank, on a leftist heap and mutable accounts.
(import (scheme base) (scheme write))

(define-record-type <event> (make-event time kind account) event?
  (time event-time) (kind event-kind) (account event-account))
(define-record-type <heap> (make-heap rank top left right) heap?
  (rank heap-rank) (top heap-top) (left heap-left) (right heap-right))
(define-record-type <account> (make-account balance visits) account?
  (balance balance set-balance!) (visits visits set-visits!))

(define (rank h) (if (heap? h) (heap-rank h) 0))

(define (join top a b)
  (if (< (rank a) (rank b))
      (make-heap (+ (rank a) 1) top b a)
      (make-heap (+ (rank b) 1) top a b)))

(define (meld a b)
  (cond ((not (heap? a)) b)
        ((not (heap? b)) a)
        ((<= (event-time (heap-top a)) (event-time (heap-top b)))
         (join (heap-top a) (heap-left a) (meld (heap-right a) b)))
        (else (join (heap-top b) (heap-left b) (meld a (heap-right b))))))

(define (schedule queue time kind account)
  (meld queue (make-heap 1 (make-event time kind account) #f #f)))

(define seed 7)
(define (next-random limit)
  (set! seed (modulo (+ (* seed 1103) 12345) 1000003))
  (modulo seed limit))

(define (simulate queue turns total)
  (if (= turns 0)
      total
      (let* ((event (heap-top queue))
             (account (event-account event))
             (deposit? (eq? (event-kind event) 'deposit)))
        (set-visits! account (+ (visits account) 1))
        (set-balance! account ((if deposit? + -) (balance account) (next-random 100)))
        (simulate (schedule (meld (heap-left queue) (heap-right queue))
                            (+ (event-time event) 1 (next-random 500))
                            (if deposit? 'withdraw 'deposit)
                            account)
                  (- turns 1)
                  (+ total (balance account) (visits account))))))

(define (open-accounts count)
  (do ((i 0 (+ i 1))
       (queue #f (schedule queue i 'deposit (make-account 0 0))))
      ((= i count) queue)))

(display (simulate (open-accounts 500) 150000 0))
(newline)
