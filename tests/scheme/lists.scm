;;; R7RS 6.4, and map and for-each of 6.10.
(test-begin "lists")

(define ring (circular-list 1 2 3))

;; Pairs
(test-equal '(#t #t #f #f) (map pair? '((1) (1 . 2) () #(1))))
(test-equal '(3 . 4) (let ((pair (cons 1 2))) (set-car! pair 3) (set-cdr! pair 4) pair))
(test-error (car '()))
(test-error (set-cdr! 5 1))

;; Each leaf is the number of its path, with a bit set for each cdr.
(define (numbered-tree depth number)
  (if (= depth 0)
      number
      (cons (numbered-tree (- depth 1) (* number 2))
            (numbered-tree (- depth 1) (+ (* number 2) 1)))))
(define (leaves depth . accessors)
  (map (lambda (accessor) (accessor (numbered-tree depth 0))) accessors))
(test-equal (iota 4) (leaves 2 caar cdar cadr cddr))
(test-equal (iota 8) (leaves 3 caaar cdaar cadar cddar caadr cdadr caddr cdddr))
(test-equal (iota 16) (leaves 4 caaaar cdaaar cadaar cddaar caadar cdadar caddar cdddar
                              caaadr cdaadr cadadr cddadr caaddr cdaddr cadddr cddddr))
(test-error (cadddr '(1 2 3)))

;; Lists
(test-equal '(#t #t #f #f #f) (map list? (list '() '(1) '(1 . 2) 5 ring)))
(test-equal '((x x) () 3) (list (make-list 2 'x) (make-list 0) (length (make-list 3))))
(test-equal (iota 200) (map (lambda (n) (length (make-list n))) (iota 200)))
(test-equal '(() 5 (1 2 3) (1 . 2)) (list (append) (append '() 5) (append '(1) '() '(2 3)) (append '(1) 2)))
(test-assert (eq? ring (cdr (append '(0) ring))))
(test-equal '((4) (2 3) 1) (reverse '(1 (2 3) (4))))
(test-equal '((3) () 3) (list (list-tail '(1 2 3) 2) (list-tail '(1) 1) (list-tail '(1 . 3) 1)))
(test-equal '(c 2) (list (list-ref '(a b c) 2) (list-ref ring 1000)))
(test-equal '(1 two) (let ((items (list 1 2))) (list-set! items 1 'two) items))
(test-equal '((1 2 . 3) () "x") (map list-copy '((1 2 . 3) () "x")))
(test-equal '(1 2) (let ((items (list 1 2))) (set-car! (cdr (list-copy items)) 0) items))
(test-error (make-list 1000000000000))
(test-error (list-tail '(1 2) 3))
(test-error (list-ref '(1 2) 2))
(test-error (list-ref '(1 2) -1))

;; Searching
(test-equal '((b c) #f #f) (list (memq 'b '(a b c)) (memq 'd '(a b)) (memq (list 1) '((1)))))
(test-equal '((1.5) #f) (list (memv 1.5 '(1 1.5)) (memv 1.0 '(1))))
(test-equal (list (expt 2 70)) (memv (expt 4 35) (list 1 (expt 2 70))))
(test-equal '(((1) 2) ("b")) (list (member '(1) '(0 (1) 2)) (member "b" '("a" "b"))))
(test-equal '(7 2) (member 5 '(1 7 2) <))
(test-equal '((b 2) #f) (list (assq 'b '((a 1) (b 2))) (assq (list 1) '(((1) 2)))))
(test-equal '(2.5 . x) (assv 2.5 '((1 . y) (2.5 . x))))
(test-equal '(((1) 2) (7 b)) (list (assoc '(1) '(((1) 2))) (assoc 5 '((1 a) (7 b)) <)))
(test-equal 3 (car (memq 3 ring)))
(test-error (assq 'a '(1 2)))
(test-error (assoc 1 '(1 2) =))

;; Whatever needs the end of a list refuses one that has none, or the wrong one.
(define entries (map list (iota 300)))
(for-each
 (lambda (procedure)
   (test-error (procedure (append entries (apply circular-list entries))))
   (test-error (procedure (circular-list '(1))))
   (test-error (procedure (append entries 'end)))
   (test-error (procedure 5)))
 (list length reverse list->vector
       (lambda (items) (append items '()))
       (lambda (items) (memq 'x items))
       (lambda (items) (memv 0.5 items))
       (lambda (items) (member "x" items))
       (lambda (items) (member 'x items eq?))
       (lambda (items) (assq 'x items))
       (lambda (items) (assv 0.5 items))
       (lambda (items) (assoc "x" items))
       (lambda (items) (assoc 'x items eq?))
       (lambda (items) (map car items))
       (lambda (items) (map cons items items))
       (lambda (items) (map list items items items))
       (lambda (items) (for-each car items))
       (lambda (items) (for-each cons items items))))
(test-error (list-copy ring))

;; Mapping
(define (calls-of mapper . lists)
  (let ((calls '()))
    (apply mapper (lambda row (set! calls (cons row calls))) lists)
    (reverse calls)))
(test-equal '(() (1 4)) (list (map square '()) (map square '(1 2))))
(test-equal '(11 22 33 41) (map + '(10 20 30 40) ring))
(test-equal '((1 a 1) (2 b 2)) (map list '(1 2 3) '(a b) ring))
(for-each (lambda (mapper)
            (test-equal (map list (iota 500)) (calls-of mapper (iota 500)))
            (test-equal '((1 a) (2 b)) (calls-of mapper ring '(a b)))
            (test-equal '((1 2 3) (4 5 6)) (calls-of mapper '(1 4) '(2 5 8) '(3 6))))
          (list map for-each))
(test-equal 1000000 (length (map - (make-list 1000000 1))))

;; Coming back into map leaves its first result alone.
(define (both-results size . more)
  (let* ((again #f)
         (results '())
         (result (apply map
                        (lambda (n . others)
                          (if (= n (- size 2)) (call/cc (lambda (k) (set! again k) 'old)) n))
                        (iota size)
                        more)))
    (set! results (cons result results))
    (if (null? (cdr results))
        (again 'new)
        (map (lambda (result) (list-ref result (- size 2))) results))))
(test-equal '(new old) (both-results 4))
(test-equal '(new old) (both-results 1000))
(test-equal '(new old) (both-results 4 ring))
(test-equal '(new old) (both-results 4 ring ring))

(test-end)
