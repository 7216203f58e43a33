(define (from n) (cons-stream n (from (+ n 1))))
(stream->list (from 1))
