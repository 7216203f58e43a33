(define (p x) (display x) x)
(define-syntax order-of
  (syntax-rules ()
    ((_ expression ...) (begin (begin expression (newline)) ...))))
(define x 0)
(define y 0)
(define first-setting (make-parameter 0))
(define second-setting (make-parameter 0))

(order-of
 (list (p 1) (p 2) (p 3))
 (+ (p 1) 5 (* (p 2) (p 3)))
 ((begin (p 0) list) (p 1) (p 2))
 ((lambda (a b) a) (p 1) (p 2))
 (let ((a (p 1)) (b (p 2))) a)
 (let* ((a (p 1)) (b (p 2))) a)
 (let loop ((a (p 1)) (b (p 2))) (if (= a 1) (loop (p 3) (p 4))))
 (letrec ((a (p 1)) (b (p 2))) a)
 (letrec* ((a (p 1)) (b (p 2))) a)
 (let () (define a (p 1)) (define b (p 2)) a)
 (do ((a (p 1) (p 3)) (b (p 2) (p 4))) ((= a 3)))
 `(,(p 1) ,(p 2) ,@(list (p 3)) . ,(p 4))
 `#(,(p 1) ,(p 2))
 (let-values (((a) (p 1)) ((b) (p 2))) a)
 (fluid-let ((x (p 1)) (y (p 2))) x)
 (parameterize ((first-setting (p 1)) (second-setting (p 2))) x)
 (and (p 1) (p 2))
 (cond ((p 1) => (begin (p 2) list)))
 (map p '(1 2 3))
 (vector-map p '#(1 2 3))
 (filter p '(1 2 3))
 ;; A variable is read in its turn, and the operator last.
 (display (list x (begin (set! x 1) x) x))
 (let ((v 0)) (display (list v v (begin (set! v 1) v) v v)))
 (let ((f +)) (display (f (begin (set! f *) 3) 4))))

;; SICP's exercise 3.8.
(define f
  (let ((factor 1))
    (lambda (n) (set! factor (* factor n)) factor)))
(p (+ (f 0) (f 1)))
(newline)

(define (my-map procedure items)
  (if (null? items) '() (cons (procedure (car items)) (my-map procedure (cdr items)))))
(p (my-map p '(1 2 3)))
(newline)

;; Coming back into an operand evaluates again only those to its left.
(let ((again #f) (turns 0))
  (p (list (p 'a) (call/cc (lambda (k) (set! again k) 0)) (p 'c)))
  (set! turns (+ turns 1))
  (if (< turns 2) (again 1)))
(newline)
