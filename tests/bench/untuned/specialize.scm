; An online partial evaluator for first-order recursion equations.
; It compiles a stack-machine program by specializing an interpreter.

(define tagged?
  (lambda (x tag) (and (pair? x) (eq? (car x) tag))))
(define static? (lambda (x) (tagged? x 'quote)))
(define value-of cadr)
(define lift (lambda (v) (list 'quote v)))
(define literal? (lambda (x) (or (number? x) (boolean? x))))
(define def-name car)
(define def-formals cadr)
(define def-body caddr)
(define test-of (lambda (x) (cadr x)))
(define then-of (lambda (x) (caddr x)))
(define else-of (lambda (x) (cadddr x)))

(define primitives
  `((+ . ,+) (- . ,-) (* . ,*) (= . ,=) (< . ,<) (rem . ,remainder)
    (car . ,car) (cdr . ,cdr) (cons . ,cons) (null? . ,null?)
    (eq? . ,eq?) (tail . ,list-tail) (cadr . ,cadr)))

(define lookup
  (lambda (name names values)
    (if (eq? name (car names))
        (car values)
        (lookup name (cdr names) (cdr values)))))

(define map-in-sequence
  (lambda (f ls)
    (if (null? ls)
        '()
        (let ((head (f (car ls))))
          (cons head (map-in-sequence f (cdr ls)))))))

(define run
  (lambda (program name operands)
    (let ((def (assq name program)))
      (let ev ((x (def-body def)))
        (cond
          ((symbol? x) (lookup x (def-formals def) operands))
          ((literal? x) x)
          ((static? x) (value-of x))
          ((tagged? x 'if) (if (ev (test-of x)) (ev (then-of x)) (ev (else-of x))))
          ((tagged? x 'call) (run program (cadr x) (map ev (cddr x))))
          ((assq (car x) primitives)
           => (lambda (p) (apply (cdr p) (map ev (cdr x)))))
          (else (run program (car x) (map ev (cdr x)))))))))

(define simplify
  (lambda (rator rands)
    (cond
      ((let all ((r rands)) (or (null? r) (and (static? (car r)) (all (cdr r)))))
       (lift (apply (cdr (assq rator primitives)) (map value-of rands))))
      ((and (eq? rator 'car) (tagged? (car rands) 'cons)) (cadar rands))
      ((and (eq? rator 'cdr) (tagged? (car rands) 'cons)) (caddar rands))
      ((and (eq? rator '*) (equal? (cadr rands) ''1)) (car rands))
      (else (cons rator rands)))))

(define select-dynamic
  (lambda (rands things)
    (cond
      ((null? rands) '())
      ((static? (car rands)) (select-dynamic (cdr rands) (cdr things)))
      (else (cons (car things) (select-dynamic (cdr rands) (cdr things)))))))

(define specialize
  (lambda (program name rands)
    (let ((seen '()) (residual '()))
      (letrec
        ((pe
           (lambda (x names vals)
             (let ((recur (lambda (y) (pe y names vals))))
               (cond
                 ((symbol? x) (lookup x names vals))
                 ((literal? x) (lift x))
                 ((static? x) x)
                 ((tagged? x 'if)
                  (let ((test (recur (test-of x))))
                    (if (static? test)
                        (recur (if (value-of test) (then-of x) (else-of x)))
                        `(if ,test ,@(map-in-sequence recur (cddr x))))))
                 ((tagged? x 'call) (memo (cadr x) (map-in-sequence recur (cddr x))))
                 ((assq (car x) primitives)
                  (simplify (car x) (map-in-sequence recur (cdr x))))
                 (else
                   (let ((def (assq (car x) program)))
                     (pe (def-body def) (def-formals def)
                         (map-in-sequence recur (cdr x)))))))))
         (memo
           (lambda (name rands)
             (let* ((key (cons name (map (lambda (r) (and (static? r) r)) rands)))
                    (hit (assoc key seen)))
               (cons (if hit (cdr hit) (generate key (assq name program) rands))
                     (select-dynamic rands rands)))))
         (generate
           (lambda (key def rands)
             (let ((new (string->symbol
                          (string-append (symbol->string (def-name def)) "-"
                                         (number->string (length seen)))))
                   (formals (def-formals def)))
               (set! seen (cons (cons key new) seen))
               (let ((body (pe (def-body def) formals
                               (map (lambda (r f) (if (static? r) r f)) rands formals))))
                 (set! residual
                   (cons (list new (select-dynamic rands formals) body) residual))
                 new)))))
        (memo name rands)
        residual))))

(define machine
  '((start (p s) (step p p s))
    (step (p c s) (if (null? c) (car s) (exec p (car (car c)) (car c) (cdr c) s)))
    (nth (s n) (if (= n 0) (car s) (nth (cdr s) (- n 1))))
    (store (s n v) (if (= n 0) (cons v (cdr s)) (cons (car s) (store (cdr s) (- n 1) v))))
    (arith (o a b) (if (eq? o 'add) (+ a b) (if (eq? o 'mul) (* a b) (rem a b))))
    (exec (p o i c s)
      (if (eq? o 'push) (step p c (cons (cadr i) s))
      (if (eq? o 'get) (step p c (cons (nth s (cadr i)) s))
      (if (eq? o 'put) (step p c (store (cdr s) (cadr i) (car s)))
      (if (eq? o 'jump) (call step p (tail p (cadr i)) s)
      (if (eq? o 'zero)
          (if (= (car s) 0) (call step p (tail p (cadr i)) (cdr s)) (call step p c (cdr s)))
          (step p c (cons (arith o (nth s 1) (car s)) (cdr (cdr s))))))))))))

(define factorial-mod
  (lambda (m)
    `((push 1) (get 1) (zero 14) (get 1) (mul) (push ,m) (rem)
      (get 1) (push -1) (add) (put 1) (push 0) (add) (jump 1))))

(define count-atoms
  (lambda (x)
    (cond ((pair? x) (+ (count-atoms (car x)) (count-atoms (cdr x))))
          ((null? x) 0)
          (else 1))))

(define rounds 300)
(let loop ((i 0) (atoms 0) (sum 0) (agree #t))
  (if (< i rounds)
      (let* ((source (factorial-mod (+ 1009 (* 2 i))))
             (target (specialize machine 'start (list (lift source) 's)))
             (answer (run target 'start-0 '((25)))))
        (loop (+ i 1) (+ atoms (count-atoms target)) (+ sum answer)
              (and agree (= (run target 'start-0 '((5)))
                            (run machine 'start (list source '(5)))))))
      (begin (write (list atoms sum agree)) (newline))))
