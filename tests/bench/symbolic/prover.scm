;; A theorem prover in the style of the old Lisp systems, with property lists and do loops.
;; It rewrites a conjecture with lemmas, innermost terms first, turns what is left into
;; nested ifs, and checks by cases that those are true under every assumption.

;;; Property lists

(define *properties* '())

(define (getprop sym key)
  (let ((plist (assq sym *properties*)))
    (and plist
         (let ((cell (assq key (cdr plist))))
           (and cell (cdr cell))))))

(define (putprop! sym key val)
  (if (not (assq sym *properties*))
      (set! *properties* (cons (list sym) *properties*)))
  (let* ((plist (assq sym *properties*))
         (cell (assq key (cdr plist))))
    (if cell
        (set-cdr! cell val)
        (set-cdr! plist (cons (cons key val) (cdr plist))))))

;;; Terms. A symbol is a variable, a number is a constant, and a list is a call.

(define (atom? x) (not (pair? x)))
(define (fn term) (car term))
(define (args term) (cdr term))
(define (call-of? name term) (and (pair? term) (eq? (fn term) name)))
(define (mk-if test yes no) (list 'if test yes no))
(define (yes? term) (equal? term '(yes)))
(define (no? term) (equal? term '(no)))

(define (plug alist term)
  (cond ((symbol? term) (let ((cell (assq term alist))) (if cell (cdr cell) term)))
        ((atom? term) term)
        (else (cons (fn term) (plug-list alist (args term))))))

(define (plug-list alist terms)
  (if (null? terms)
      '()
      (cons (plug alist (car terms)) (plug-list alist (cdr terms)))))

(define (term-size term)
  (if (atom? term)
      1
      (do ((l (args term) (cdr l))
           (n 1 (+ n (term-size (car l)))))
          ((null? l) n))))

;; A total order on terms lets sums and products be sorted.
(define (term<? a b)
  (cond ((number? a) (or (not (number? b)) (< a b)))
        ((number? b) #f)
        ((symbol? a) (or (pair? b) (string<? (symbol->string a) (symbol->string b))))
        ((symbol? b) #f)
        (else (do ((a a (cdr a)) (b b (cdr b)))
                  ((or (null? a) (null? b) (not (equal? (car a) (car b))))
                   (and (pair? b) (or (null? a) (term<? (car a) (car b)))))))))

;;; Matching leaves its bindings in a global variable.

(define *bindings* '())

(define (fits? pattern term)
  (set! *bindings* '())
  (fits1? pattern term))

(define (fits1? pattern term)
  (cond ((symbol? pattern)
         (let ((cell (assq pattern *bindings*)))
           (cond (cell (equal? (cdr cell) term))
                 (else (set! *bindings* (cons (cons pattern term) *bindings*))
                       #t))))
        ((atom? pattern) (eqv? pattern term))
        ((atom? term) #f)
        ((eq? (fn pattern) (fn term))
         (do ((p (args pattern) (cdr p))
              (t (args term) (cdr t)))
             ((or (null? p) (not (fits1? (car p) (car t)))) (null? p))))
        (else #f)))

;;; Rewriting

(define *rewrites* 0)

(define (simplify term)
  (if (atom? term)
      term
      (simplify-top (cons (fn term) (simplify-list (args term))))))

(define (simplify-list terms)
  (if (null? terms)
      '()
      (cons (simplify (car terms)) (simplify-list (cdr terms)))))

(define (simplify-top term)
  (do ((lemmas (or (getprop (fn term) 'lemmas) '()) (cdr lemmas)))
      ((or (null? lemmas) (fits? (caar lemmas) term))
       (cond ((pair? lemmas)
              (set! *rewrites* (+ *rewrites* 1))
              (simplify (plug *bindings* (cadar lemmas))))
             ((memq (fn term) '(plus times)) (commute (fn term) (cadr term) (caddr term)))
             (else term)))))

(define (commute op a b)
  (cond ((call-of? op b)
         (if (term<? (cadr b) a)
             (list op (cadr b) (commute op a (caddr b)))
             (list op a b)))
        ((term<? b a) (list op b a))
        (else (list op a b))))

(define (learn! lemmas)
  (do ((l (reverse lemmas) (cdr l)))
      ((null? l))
    (putprop! (caaar l) 'lemmas (cons (car l) (or (getprop (caaar l) 'lemmas) '())))))

(learn!
 '(((not p) (if p (no) (yes)))
   ((and p q) (if p q (no)))
   ((or p q) (if p (yes) q))
   ((implies p q) (if p q (yes)))
   ((iff p q) (if p q (not q)))
   ((xor p q) (if p (not q) q))
   ((if (yes) a b) a)
   ((if (no) a b) b)
   ((if p a a) a)
   ((same a a) (yes))
   ((same (succ a) (succ b)) (same a b))
   ((same (cons a x) (cons b y)) (and (same a b) (same x y)))
   ((plus 0 a) a)
   ((plus a 0) a)
   ((plus (succ a) b) (succ (plus a b)))
   ((plus a (succ b)) (succ (plus a b)))
   ((plus (plus a b) c) (plus a (plus b c)))
   ((times 0 a) 0)
   ((times a 0) 0)
   ((times (succ a) b) (plus b (times a b)))
   ((times a (succ b)) (plus a (times a b)))
   ((times (plus a b) c) (plus (times a c) (times b c)))
   ((times a (plus b c)) (plus (times a b) (times a c)))
   ((times (times a b) c) (times a (times b c)))
   ((square a) (times a a))
   ((cube a) (times a (square a)))
   ((twice a) (plus a a))
   ((join (nil) y) y)
   ((join x (nil)) x)
   ((join (cons a x) y) (cons a (join x y)))
   ((join (join x y) z) (join x (join y z)))
   ((flip (nil)) (nil))
   ((flip (cons a x)) (join (flip x) (cons a (nil))))
   ((flip (join x y)) (join (flip y) (flip x)))
   ((flip (flip x)) x)
   ((len (nil)) 0)
   ((len (cons a x)) (succ (len x)))
   ((len (join x y)) (plus (len x) (len y)))
   ((len (flip x)) (len x))
   ((in a (nil)) (no))
   ((in a (cons b x)) (or (same a b) (in a x)))
   ((in a (join x y)) (or (in a x) (in a y)))
   ((in a (flip x)) (in a x))))

;;; Proof by cases

(define *cases* 0)

(define (valid? term trues falses)
  (cond ((or (yes? term) (member term trues)) #t)
        ((not (call-of? 'if term)) #f)
        (else (valid-if? (cadr term) (caddr term) (cadddr term) trues falses))))

(define (valid-if? test yes no trues falses)
  (cond ((call-of? 'if test)
         (valid-if? (cadr test) (mk-if (caddr test) yes no) (mk-if (cadddr test) yes no)
                    trues falses))
        ((or (yes? test) (member test trues)) (valid? yes trues falses))
        ((or (no? test) (member test falses)) (valid? no trues falses))
        (else (set! *cases* (+ *cases* 1))
              (and (valid? yes (cons test trues) falses)
                   (valid? no trues (cons test falses))))))

(define (prove conjecture) (valid? (simplify conjecture) '() '()))

;;; Conjectures

(define (connect op terms)
  (if (null? (cdr terms)) (car terms) (list op (car terms) (connect op (cdr terms)))))

(define (upto n f)
  (do ((i n (- i 1)) (l '() (cons (f i) l))) ((zero? i) l)))

;; If every pigeon has a hole, then some hole has two pigeons.
(define (pigeonhole pigeons holes)
  (let ((clashes '()))
    (do ((h 1 (+ h 1))) ((> h holes))
      (do ((p 1 (+ p 1))) ((> p pigeons))
        (do ((q (+ p 1) (+ q 1))) ((> q pigeons))
          (set! clashes (cons (list 'and (list 'sits p h) (list 'sits q h)) clashes)))))
    (list 'implies
          (connect 'and (upto pigeons
                              (lambda (p) (connect 'or (upto holes
                                                             (lambda (h) (list 'sits p h)))))))
          (connect 'or clashes))))

(define (parity n)
  (let ((bits (upto n (lambda (i) (list 'bit i)))))
    (list 'iff (connect 'xor bits) (connect 'xor (reverse bits)))))

(define conjectures
  (list (pigeonhole 4 3)
        (pigeonhole 3 3)
        (parity 5)
        '(same (cube (plus a (succ b))) (times (square (succ (plus b a))) (plus (succ a) b)))
        '(same (square (plus a b)) (plus (square a) (square b)))
        '(same (len (flip (join (cons a x) (join (flip y) (cons b x)))))
               (plus (len y) (twice (succ (len x)))))
        '(iff (in e (flip (join (cons a (cons b x)) (join y (cons c (nil))))))
              (in e (cons c (join y (cons b (join x (cons a (nil))))))))))

(define rounds 30)

(do ((i 0 (+ i 1))
     (verdicts '() (map prove conjectures)))
    ((= i rounds)
     (write (list verdicts *rewrites* *cases* (term-size (simplify (parity 5)))))
     (newline)))
