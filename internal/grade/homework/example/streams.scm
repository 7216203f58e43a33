;;; A stream is the empty list, or a pair of its first item and a promise of the rest.

(define (head stream) (car stream))

(define (tail stream) (force (cdr stream)))

;; A list of the first count items of a stream.
(define (first-items stream count)
  (if (= count 0)
      '()
      (cons (head stream) (first-items (tail stream) (- count 1)))))
