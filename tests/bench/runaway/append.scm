(define (f l) (cons 1 (f (append l '(1)))))
(f '())
