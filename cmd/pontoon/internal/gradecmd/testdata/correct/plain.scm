;;; Plain solutions on the prelude's hands. The tests of faults override them one by one.

(define (reverse1 l)
  (if (null? l) '() (append (reverse1 (cdr l)) (list (car l)))))

(define (onto l done)
  (if (null? l) done (onto (cdr l) (cons (car l) done))))

(define (reverse2 l) (onto l '()))

(define (mapi proc l)
  (do ((l l (cdr l))
       (done '() (cons (proc (car l)) done)))
      ((null? l) (reverse done))))

(define (substitute tree old new)
  (cond ((list? tree) (map (lambda (part) (substitute part old new)) tree))
        ((eqv? tree old) new)
        (else tree)))

(define (remove tree n)
  (cond ((list? tree) (filter (lambda (part) (not (null? part)))
                              (map (lambda (part) (remove part n)) tree)))
        ((= tree n) '())
        (else tree)))

(define (bust? total) (> total 21))

(define (turn strategy hand other)
  (if (and (not (bust? (hand-total hand))) (strategy hand other))
      (turn strategy (hand-add-card hand (deal)) other)
      (hand-total hand)))

(define (game s1 s2)
  (let* ((c1 (deal)) (c2 (deal)) (t1 (turn s1 (make-new-hand c1) c2)))
    (if (bust? t1) 2 (winner t1 (turn s2 (make-new-hand c2) c1)))))

(define (winner t1 t2) (if (or (bust? t2) (> t1 t2)) 1 2))

(define (twenty-one s1 s2) (game s1 s2))

(define (test-strategy s1 s2 n)
  (if (= n 0) 0 (+ (- 2 (game s1 s2)) (test-strategy s1 s2 (- n 1)))))

(define (stop-at n) (lambda (hand other) (< (hand-total hand) n)))

(define (watch-player strategy name)
  (lambda (hand other)
    (let ((more? (strategy hand other)))
      (print name " has " (hand-total hand) (if more? " and asks" " and stops"))
      more?)))

(define (both s1 s2) (lambda (hand other) (and (s1 hand other) (s2 hand other))))
