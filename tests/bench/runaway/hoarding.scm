(define (f l) (f (cons 1 l)))
(f '())
