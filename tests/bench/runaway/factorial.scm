(define (f n a) (if (= n 0) a (f (- n 1) (* n a))))
(f -1 1)
