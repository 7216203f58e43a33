(define (f n) (guard (e (#t 0)) (+ 1 (f n))))
(f 1)
