(define (Reverse1 items)
  (let ([half (quotient (length items) 2)])
    (if (= half 0)
        items
        (append (Reverse1 (list-tail items half)) (Reverse1 (list-head items half))))))

(define (Reverse2 items)
  (let turn ([items items] [done nil])
    (if (pair? items)
        (let ([rest (cdr items)])
          (set-cdr! items done)
          (turn rest items))
        done)))

(define (mapi f items) (fold-left (lambda (done x) (append done (list (f x)))) nil items))

(define (substitute x old new)
  (if (pair? x)
      (cons (substitute (car x) old new) (substitute (cdr x) old new))
      (if (eq? x old) new x)))

(define (remove x n)
  (define (keep x)
    (cond [(eqv? x n) nil]
          [(pair? x) (let ([kept (append-map keep x)]) (if (null? kept) nil (list kept)))]
          [else (list x)]))
  (if (null? (keep x)) nil (car (keep x))))
