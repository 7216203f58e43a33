;; A compiler from a small Scheme to the code of a stack machine, as a chain of passes
;; over S-expressions: expansion, renaming, boxing of assigned variables, closure
;; conversion, code generation and a peephole pass. The result is run once, as a check.

(define primitives
  `((+ . ,+) (- . ,-) (* . ,*) (< . ,<) (= . ,=) (eq? . ,eq?) (cons . ,cons) (car . ,car)
    (cdr . ,cdr) (null? . ,null?) (pair? . ,pair?) (not . ,not) (list . ,list)
    (append . ,append) (memv . ,memv) (set-car! . ,set-car!)))

(define name-count 0)

(define (fresh stem)
  (set! name-count (+ name-count 1))
  (string->symbol (string-append (symbol->string stem) "." (number->string name-count))))

(define (map-forward f xs)
  (if (null? xs) '() (let ((y (f (car xs)))) (cons y (map-forward f (cdr xs))))))

(define (union a b)
  (cond ((null? a) b)
        ((memq (car a) b) (union (cdr a) b))
        (else (cons (car a) (union (cdr a) b)))))

(define (difference a b)
  (cond ((null? a) '())
        ((memq (car a) b) (difference (cdr a) b))
        (else (cons (car a) (difference (cdr a) b)))))

(define (union-map f xs) (if (null? xs) '() (union (f (car xs)) (union-map f (cdr xs)))))

(define (position x xs)
  (let ((rest (memq x xs))) (and rest (- (length xs) (length rest)))))

;;; Expansion leaves only variables, quote, lambda, if, set!, begin, prim and call.

(define (expand-template t)
  (cond ((not (pair? t)) `(quote ,t))
        ((eq? (car t) 'unquote) (cadr t))
        ((and (pair? (car t)) (eq? (caar t) 'unquote-splicing))
         `(append ,(cadar t) ,(expand-template (cdr t))))
        (else `(cons ,(expand-template (car t)) ,(expand-template (cdr t))))))

(define macros
  (list
   (cons 'quasiquote expand-template)
   (cons 'let
         (lambda (first . rest)
           (if (symbol? first)
               `((letrec ((,first (lambda ,(map car (car rest)) ,@(cdr rest)))) ,first)
                 ,@(map cadr (car rest)))
               `((lambda ,(map car first) ,@rest) ,@(map cadr first)))))
   (cons 'letrec
         (lambda (bindings . body)
           `(let ,(map (lambda (b) `(,(car b) #f)) bindings)
              ,@(map (lambda (b) `(set! ,@b)) bindings)
              ,@body)))
   (cons 'and
         (lambda (first . rest) (if (null? rest) first `(if ,first (and ,@rest) #f))))
   (cons 'or
         (lambda (first . rest)
           (if (null? rest)
               first
               (let ((t (fresh 'or))) `(let ((,t ,first)) (if ,t ,t (or ,@rest)))))))
   (cons 'cond
         (lambda clauses
           (cond ((null? clauses) #f)
                 ((eq? (caar clauses) 'else) `(begin ,@(cdar clauses)))
                 (else `(if ,(caar clauses) (begin ,@(cdar clauses)) (cond ,@(cdr clauses)))))))
   (cons 'case
         (lambda (key . clauses)
           (let ((t (fresh 'key)))
             `(let ((,t ,key))
                (cond ,@(map (lambda (c)
                               (if (eq? (car c) 'else) c `((memv ,t ',(car c)) ,@(cdr c))))
                             clauses))))))))

(define (expand-form e)
  (cond ((symbol? e) e)
        ((not (pair? e)) `(quote ,e))
        ((assq (car e) macros) => (lambda (m) (expand-form (apply (cdr m) (cdr e)))))
        ((assq (car e) primitives) `(prim ,(car e) ,@(map-forward expand-form (cdr e))))
        (else
         (case (car e)
           ((quote) e)
           ((lambda) `(lambda ,(cadr e) ,(expand-form `(begin ,@(cddr e)))))
           ((begin) (if (null? (cddr e))
                        (expand-form (cadr e))
                        `(begin ,@(map-forward expand-form (cdr e)))))
           ((if set!) `(,(car e) ,@(map-forward expand-form (cdr e))))
           (else `(call ,@(map-forward expand-form e)))))))

(define (children e)
  (case (car e)
    ((quote) '())
    ((lambda prim) (cddr e))
    (else (cdr e))))

(define (rebuild f e)
  (case (car e)
    ((quote) e)
    ((lambda prim) `(,(car e) ,(cadr e) ,@(map-forward f (cddr e))))
    (else `(,(car e) ,@(map-forward f (cdr e))))))

(define (rename e env)
  (cond ((symbol? e) (cdr (or (assq e env) (error "Unbound variable:" e))))
        ((eq? (car e) 'lambda)
         (let ((names (map-forward fresh (cadr e))))
           `(lambda ,names ,(rename (caddr e) (append (map cons (cadr e) names) env)))))
        (else (rebuild (lambda (x) (rename x env)) e))))

;;; A variable that is assigned lives in a pair, so that closures can copy it.

(define (assigned-variables e)
  (cond ((symbol? e) '())
        ((eq? (car e) 'set!) (union (list (cadr e)) (assigned-variables (caddr e))))
        (else (union-map assigned-variables (children e)))))

(define (box-variables program)
  (let ((boxed (assigned-variables program)))
    (let walk ((e program))
      (cond ((symbol? e) (if (memq e boxed) `(prim car ,e) e))
            ((eq? (car e) 'set!) `(prim set-car! ,(cadr e) ,(walk (caddr e))))
            ((eq? (car e) 'lambda)
             (let ((mine (difference (cadr e) (difference (cadr e) boxed)))
                   (body (walk (caddr e))))
               `(lambda ,(cadr e)
                  ,(if (null? mine)
                       body
                       `(call (lambda ,mine ,body) ,@(map (lambda (v) `(prim list ,v)) mine))))))
            (else (rebuild walk e))))))

(define (free-variables e)
  (cond ((symbol? e) (list e))
        ((eq? (car e) 'lambda) (difference (free-variables (caddr e)) (cadr e)))
        (else (union-map free-variables (children e)))))

(define (convert-closures e locals captured)
  (define (convert x) (convert-closures x locals captured))
  (cond ((symbol? e)
         (cond ((position e locals) => (lambda (i) `(local ,i)))
               (else `(captured ,(position e captured)))))
        ((eq? (car e) 'lambda)
         (let ((free (free-variables e)))
           `(closure ,(convert-closures (caddr e) (cadr e) free) ,@(map convert free))))
        (else (rebuild convert e))))

;;; Code generation

(define (generate e tail?)
  (define (operands xs) (apply append (map (lambda (x) (generate x #f)) xs)))
  (define (finish code) (if tail? `(,@code (return)) code))
  (case (car e)
    ((quote local captured) (finish (list e)))
    ((prim) (finish `(,@(operands (cddr e)) (prim ,(cadr e) ,(length (cddr e))))))
    ((closure)
     (finish `(,@(operands (cddr e))
               (close ,(peephole (generate (cadr e) #t)) ,(length (cddr e))))))
    ((call) `(,@(operands (cdr e)) (,(if tail? 'jump 'call) ,(length (cdr e)))))
    ((begin)
     (if (null? (cddr e))
         (generate (cadr e) tail?)
         `(,@(generate (cadr e) #f) (drop) ,@(generate `(begin ,@(cddr e)) tail?))))
    ((if) `(,@(generate (cadr e) #f)
            (select ,(generate (caddr e) tail?) ,(generate (cadddr e) tail?))))
    (else (error "Cannot generate" e))))

(define (peephole code)
  (define (next-is? op) (and (pair? (cdr code)) (eq? (caadr code) op)))
  (cond ((null? code) '())
        ((and (memq (caar code) '(quote local captured)) (next-is? 'drop))
         (peephole (cddr code)))
        ((and (equal? (car code) '(prim not 1)) (next-is? 'select))
         (peephole `((select ,@(reverse (cdadr code))) ,@(cddr code))))
        ((eq? (caar code) 'select)
         `((select ,@(map peephole (cdar code))) ,@(peephole (cdr code))))
        (else (cons (car code) (peephole (cdr code))))))

(define (compile-program source)
  (set! name-count 0)
  (let ((core (box-variables (rename (expand-form source) '()))))
    (peephole (generate (convert-closures core '() '()) #t))))

;;; The stack machine

(define (execute code locals captured)
  (let step ((code code) (stack '()))
    (define (push value rest) (step (cdr code) (cons value rest)))
    (define (take n k)
      (do ((n n (- n 1)) (rest stack (cdr rest)) (taken '() (cons (car rest) taken)))
          ((zero? n) (k taken rest))))
    (define (enter call) (execute (caar call) (cdr call) (cdar call)))
    (let ((i (car code)))
      (case (car i)
        ((quote) (push (cadr i) stack))
        ((local) (push (list-ref locals (cadr i)) stack))
        ((captured) (push (list-ref captured (cadr i)) stack))
        ((drop) (step (cdr code) (cdr stack)))
        ((return) (car stack))
        ((select) (step (append (if (car stack) (cadr i) (caddr i)) (cdr code)) (cdr stack)))
        ((prim) (take (caddr i)
                      (lambda (xs rest) (push (apply (cdr (assq (cadr i) primitives)) xs) rest))))
        ((close) (take (caddr i) (lambda (xs rest) (push (cons (cadr i) xs) rest))))
        ((call) (take (cadr i) (lambda (xs rest) (push (enter xs) rest))))
        ((jump) (take (cadr i) (lambda (xs rest) (enter xs))))))))

(define sample
  '(letrec ((each (lambda (f xs) (if (null? xs) '() (cons (f (car xs)) (each f (cdr xs))))))
            (total (lambda (op seed xs)
                     (let loop ((xs xs) (sum seed))
                       (if (not (pair? xs)) sum (loop (cdr xs) (op sum (car xs)))))))
            (counter (lambda (n) (lambda () (set! n (+ n 1)) n)))
            (slope (lambda (e tick)
                     (tick)
                     (cond ((eq? e 'x) 1)
                           ((not (pair? e)) 0)
                           (else
                            (case (car e)
                              ((+ -) `(,(car e) ,@(each (lambda (t) (slope t tick)) (cdr e))))
                              (else (let ((u (car (cdr e))) (v (car (cdr (cdr e)))))
                                      `(+ (* ,u ,(slope v tick)) (* ,v ,(slope u tick))))))))))
            (value (lambda (e x)
                     (if (and (pair? e) (or (eq? (car e) '+) (eq? (car e) '*)))
                         (let ((terms (each (lambda (t) (value t x)) (cdr e))))
                           (case (car e)
                             ((+) (total (lambda (a b) (+ a b)) 0 terms))
                             (else (total (lambda (a b) (* a b)) 1 terms))))
                         (if (eq? e 'x) x e)))))
     (let ((tick (counter 0)))
       (let ((d (slope '(+ (* x (* x x)) (* 5 x) 7) tick)))
         `(slopes ,@(each (lambda (x) (value d x)) '(1 2 3)) ticks ,(tick))))))

(define (size tree) (if (pair? tree) (+ (size (car tree)) (size (cdr tree)) 1) 0))

(define rounds 300)

(do ((i 1 (+ i 1))
     (code (compile-program sample) (compile-program sample)))
    ((= i rounds)
     (write (list (size code) name-count (execute code '() '())))
     (newline)))
