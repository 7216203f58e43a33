(define (from n) (cons-stream n (from (+ n 1))))
(define integers (from 1))
(stream->list integers)
