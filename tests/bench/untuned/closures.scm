;;;; A small Lisp, compiled to closures, with lexical addresses.

(define *globals* '())
(define *macros* '())

(define (global-cell name)
  (or (assq name *globals*)
      (let ((cell (cons name 'unbound)))
        (set! *globals* (cons cell *globals*))
        cell)))

(define (define-global! name value) (set-cdr! (global-cell name) value))
(define (define-expander! name proc) (set! *macros* (cons (cons name proc) *macros*)))

(define (frame-up env) (vector-ref env 0))
(define (frame-at env n) (if (zero? n) env (frame-at (frame-up env) (- n 1))))

(define (locate name cte found missing)
  (let outer ((cte cte) (up 0))
    (if (null? cte)
        (missing)
        (let inner ((names (car cte)) (over 1))
          (cond ((null? names) (outer (cdr cte) (+ up 1)))
                ((eq? (car names) name) (found up over))
                (else (inner (cdr names) (+ over 1))))))))

(define (comp x cte)
  (cond ((symbol? x) (comp-ref x cte))
        ((not (pair? x)) (gen-const x))
        ((assq (car x) *macros*) => (lambda (m) (comp (apply (cdr m) (cdr x)) cte)))
        (else
         (case (car x)
           ((quote) (gen-const (cadr x)))
           ((if) (apply gen-if (comp-list (cdr x) cte)))
           ((set!) (comp-set (cadr x) (comp (caddr x) cte) cte))
           ((begin) (gen-sequence (comp-list (cdr x) cte)))
           ((lambda) (gen-lambda (length (cadr x))
                                 (gen-sequence (comp-list (cddr x) (cons (cadr x) cte)))))
           (else (gen-call (comp (car x) cte) (comp-list (cdr x) cte)))))))

(define (comp-list xs cte) (map (lambda (x) (comp x cte)) xs))

(define (comp-ref name cte)
  (locate name cte
          (lambda (up over)
            (case up
              ((0) (lambda (env) (vector-ref env over)))
              ((1) (lambda (env) (vector-ref (frame-up env) over)))
              (else (lambda (env) (vector-ref (frame-at env up) over)))))
          (lambda ()
            (let ((cell (global-cell name))) (lambda (env) (cdr cell))))))

(define (comp-set name value cte)
  (locate name cte
          (lambda (up over)
            (lambda (env) (vector-set! (frame-at env up) over (value env))))
          (lambda ()
            (let ((cell (global-cell name)))
              (lambda (env) (set-cdr! cell (value env)))))))

(define (gen-const v) (lambda (env) v))

(define (gen-if test yes . no)
  (let ((no (if (null? no) (gen-const #f) (car no))))
    (lambda (env) (if (test env) (yes env) (no env)))))

(define (gen-sequence codes)
  (if (null? (cdr codes))
      (car codes)
      (let ((now (car codes)) (later (gen-sequence (cdr codes))))
        (lambda (env) (now env) (later env)))))

(define (gen-lambda n body)
  (case n
    ((0) (lambda (env) (lambda () (body (vector env)))))
    ((1) (lambda (env) (lambda (a) (body (vector env a)))))
    ((2) (lambda (env) (lambda (a b) (body (vector env a b)))))
    (else (lambda (env) (lambda all (body (list->vector (cons env all))))))))

(define (gen-call f codes)
  (case (length codes)
    ((0) (lambda (env) ((f env))))
    ((1) (let ((a (car codes))) (lambda (env) ((f env) (a env)))))
    ((2) (let ((a (car codes)) (b (cadr codes)))
           (lambda (env) ((f env) (a env) (b env)))))
    (else (lambda (env) (apply (f env) (map (lambda (c) (c env)) codes))))))

(define (execute x) ((comp x '()) #f))

(define-expander! 'def
  (lambda (head . body) `(set! ,(car head) (lambda ,(cdr head) ,@body))))
(define-expander! 'let
  (lambda (bindings . body) `((lambda ,(map car bindings) ,@body) ,@(map cadr bindings))))
(define-expander! 'cond
  (lambda (clause . more)
    (if (null? more)
        `(begin ,@(cdr clause))
        `(if ,(car clause) (begin ,@(cdr clause)) (cond ,@more)))))

(for-each define-global!
          '(+ - * = < car cdr cons null? list rem not)
          (list + - * = < car cdr cons null? list remainder not))

(define library
  '((def (fold f z l) (if (null? l) z (fold f (f z (car l)) (cdr l))))
    (def (range a b) (if (< a b) (cons a (range (+ a 1) b)) '()))
    (def (collect f l) (if (null? l) l (cons (f (car l)) (collect f (cdr l)))))
    (def (insert x l)
      (cond ((null? l) (list x))
            ((< x (car l)) (cons x l))
            (else (cons (car l) (insert x (cdr l))))))
    (def (order l) (fold (lambda (s x) (insert x s)) '() l))
    (def (partitions n k)
      (cond ((= n 0) 1) ((< n 0) 0) ((= k 0) 0)
            (else (+ (partitions (- n k) k) (partitions n (- k 1))))))
    (def (church n)
      (if (= n 0)
          (lambda (f) (lambda (x) x))
          (let ((m (church (- n 1)))) (lambda (f) (lambda (x) (f ((m f) x)))))))
    (def (tally n)
      (let ((c 0)) (((n (church 3)) (lambda (x) (set! c (+ c 1)) x)) 0) c))))

(define (trial i)
  (for-each execute library)
  (execute `(list (partitions 18 18)
                  (tally (church 7))
                  (fold (lambda (h x) (rem (+ (* h 7) x) 9973)) 0
                        (order (collect (lambda (x) (rem (* x x ,i) 211)) (range 0 120)))))))

(define rounds 50)
(do ((i 1 (+ i 1))
     (sums '(0 0 0) (map + sums (trial i))))
    ((> i rounds) (write sums) (newline)))
