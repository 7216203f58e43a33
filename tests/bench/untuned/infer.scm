;;; infer.scm: scan, parse and type a little ML, by destructive unification.

(define (scan text)
  (define n (string-length text))
  (define (span ok? i)
    (if (and (< i n) (ok? (string-ref text i))) (span ok? (+ i 1)) i))
  (let next ((i 0) (tokens '()))
    (if (= i n)
        (reverse (cons 'eof tokens))
        (let ((c (string-ref text i)))
          (define (take ok? convert)
            (let ((j (span ok? i)))
              (next j (cons (convert (substring text i j)) tokens))))
          (cond ((char-whitespace? c) (next (+ i 1) tokens))
                ((char-alphabetic? c) (take char-alphabetic? string->symbol))
                ((char-numeric? c) (take char-numeric? string->number))
                (else (next (+ i 1) (cons c tokens))))))))

(define (parse tokens)
  (define (peek) (car tokens))
  (define (advance!) (let ((t (peek))) (set! tokens (cdr tokens)) t))
  (define (accept? t) (and (eqv? (peek) t) (advance!)))
  (define (after t) (advance!) (expression))
  (define (starts-atom? t)
    (or (number? t) (eqv? t #\()
        (and (symbol? t) (not (memq t '(in then else eof))))))
  (define (expression)
    (cond ((accept? 'fn)
           (let* ((v (advance!)) (body (after #\.))) (list 'fn v body)))
          ((accept? 'let)
           (let* ((v (advance!)) (e (after #\=)) (body (after 'in))) (list 'let v e body)))
          ((accept? 'if)
           (let* ((a (expression)) (b (after 'then)) (c (after 'else))) (call 'cond a b c)))
          (else (infix '((#\, . pair) (#\: . cons) (#\+ . plus))))))
  (define (infix levels)
    (if (null? levels)
        (do ((e (atom) (call e (atom)))) ((not (starts-atom? (peek))) e))
        (let ((left (infix (cdr levels))))
          (if (accept? (caar levels)) (call (cdar levels) left (infix levels)) left))))
  (define (atom)
    (if (accept? #\() (let ((e (expression))) (advance!) e) (advance!)))
  (expression))

(define (call f . xs)
  (if (null? xs) f (apply call (list 'app f (car xs)) (cdr xs))))

(define (new-tvar level) (vector #f level))
(define (tvar? t) (vector? t))
(define (tvar-link t) (vector-ref t 0))
(define (tvar-level t) (vector-ref t 1))
(define (set-tvar-link! t u) (vector-set! t 0 u))
(define (set-tvar-level! t n) (vector-set! t 1 n))
(define (arrow a b) (list '-> a b))
(define generic 1000000)
(define fail #f)

(define (prune t)
  (if (and (tvar? t) (tvar-link t))
      (let ((u (prune (tvar-link t)))) (set-tvar-link! t u) u)
      t))

(define (for-each-tvar proc t)
  (let ((t (prune t)))
    (if (tvar? t) (proc t) (for-each (lambda (u) (for-each-tvar proc u)) (cdr t)))))

(define (unify! a b)
  (let ((a (prune a)) (b (prune b)))
    (cond ((eq? a b) 'ok)
          ((tvar? a)
           (for-each-tvar (lambda (v)
                            (if (eq? v a) (fail 'circular))
                            (set-tvar-level! v (min (tvar-level v) (tvar-level a))))
                          b)
           (set-tvar-link! a b))
          ((tvar? b) (unify! b a))
          ((eq? (car a) (car b)) (for-each unify! (cdr a) (cdr b)))
          (else (fail 'mismatch)))))

(define (fresh t level)
  (let ((copies '()))
    (let copy ((t t))
      (let ((t (prune t)))
        (cond ((not (tvar? t)) (cons (car t) (map copy (cdr t))))
              ((< (tvar-level t) generic) t)
              ((assq t copies) => cdr)
              (else (set! copies (cons (cons t (new-tvar level)) copies))
                    (cdar copies)))))))

(define (type-of e env level)
  (cond ((number? e) '(int))
        ((symbol? e) (fresh (cdr (assq e env)) level))
        ((eq? (car e) 'fn)
         (let ((v (new-tvar level)))
           (arrow v (type-of (caddr e) (cons (cons (cadr e) v) env) level))))
        ((eq? (car e) 'let)
         (let* ((v (new-tvar (+ level 1))) (env (cons (cons (cadr e) v) env)))
           (unify! v (type-of (caddr e) env (+ level 1)))
           (for-each-tvar (lambda (u) (if (> (tvar-level u) level) (set-tvar-level! u generic))) v)
           (type-of (cadddr e) env level)))
        (else
         (let* ((f (type-of (cadr e) env level))
                (x (type-of (caddr e) env level))
                (r (new-tvar level)))
           (unify! f (arrow x r))
           r))))

(define initial-env
  (let* ((a (new-tvar generic)) (b (new-tvar generic)) (as (list 'list a)))
    `((nil . ,as) (cons . ,(arrow a (arrow as as))) (null . ,(arrow as '(bool)))
      (hd . ,(arrow as a)) (tl . ,(arrow as as))
      (pair . ,(arrow a (arrow b (list '* a b))))
      (plus . ,(arrow '(int) (arrow '(int) '(int))))
      (cond . ,(arrow '(bool) (arrow a (arrow a a)))))))

(define (type-size t)
  (let ((t (prune t)))
    (if (tvar? t) 1 (apply + 1 (map type-size (cdr t))))))

(define prelude
  "let fold = fn f. fn z. fn l. if null l then z else f (hd l) (fold f z (tl l)) in
   let compose = fn f. fn g. fn x. f (g x) in
   let map = fn f. fold (compose cons f) nil in
   let append = fn a. fn b. fold cons b a in
   let concat = fold append nil in
   let zip = fn a. fn b. if null a then nil else (hd a, hd b) : zip (tl a) (tl b) in ")

(define samples
  '("fold plus 0 (concat (map (fn x. x : x + 1 : nil) (1 : 2 : nil)))"
    "let d = fn x. (x, x) in let e = compose d d in let f = compose e e in f (d zip)"
    "fn l. zip (map (fn x. (x, map)) l) (concat l)"
    "fn x. append x (x : nil)"
    "map (plus 1) (zip nil nil)"))

(define (check text)
  (call-with-current-continuation
   (lambda (k)
     (set! fail k)
     (type-size (type-of (parse (scan (string-append prelude text))) initial-env 0)))))

(define rounds 220)
(do ((i 0 (+ i 1)) (results '() (map check samples)))
    ((= i rounds) (write results) (newline)))
