;;; Chapter 3: streams.

(define (count-from n)
  (cons-stream n (count-from (+ n 1))))

;; The running totals of a stream, defined in terms of themselves.
(define (totals stream)
  (define result
    (cons-stream (stream-car stream)
                 (stream-map + result (stream-cdr stream))))
  result)

;; The sums of the first odd numbers are the squares.
(define squares (totals (stream-filter odd? (count-from 1))))

(stream-head squares 10)

;; Only what has been asked for has been computed.
squares
