#!no-fold-case
;;; The expressions and definitions of the report's chapters 4 and 5.

(define (eval-strictly datum)
  (eval datum (environment '(scheme base))))

(test-begin "syntax")

(test-group "procedures"
  (test-equal '(1 (2 3)) ((lambda (a . b) (list a b)) 1 2 3))
  (test-equal '() ((lambda all all)))
  (test-equal '(#t #f) (map (lambda (args) (apply (lambda (a #!optional b) (default-object? b)) args)) '((1) (1 2))))
  (test-equal '(2 3) ((lambda (a #!rest b) b) 1 2 3))
  (test-equal 6 (let () (define (((curried a) b) c) (* a b c)) (((curried 1) 2) 3)))
  (test-equal '(1 2 3) (let* ((seen '()) (note (lambda (x) (set! seen (cons x seen)))))
                         (list (note 1) (note 2) (note 3))
                         (reverse seen)))
  (let ((area (case-lambda ((r) (* 3 r r)) ((w h) (* w h)) (more (length more)))))
    (test-equal '(12 6 0 3) (list (area 2) (area 2 3) (area) (area 1 1 1))))
  (test-error "no clause fits" "case-lambda: no clause takes 2 arguments" ((case-lambda ((a) a)) 1 2))
  (test-error "a repeated parameter" "x is bound twice here" (eval-strictly '(lambda (x x) x)))
  (test-error "a number for a parameter" "lambda: expected a name for a parameter"
              (eval-strictly '(lambda (1) 1))))

(test-group "conditionals"
  (test-equal 'b (cond ((assv 2 '((1 . a) (2 . b))) => cdr) (else 'none)))
  (test-equal '(3) (cond (#f 1) ((memv 3 '(2 3)))))
  (test-equal 'kept (let ((=> #f)) (cond (#t => 'kept))))
  (test-equal 2 (let ((else #f)) (cond (else 1) (#t 2))))
  (test-equal '(big 100000000000000000000) (case (expt 10 20) ((100000000000000000000) => (lambda (n) (list 'big n)))))
  (test-equal 'real (case 2.5 ((1 2) 'integer) ((2.5) 'real)))
  (test-equal -9 (case 9 (() 0) ((1 2 3 4 5 6 7 8 10) 1) (else => -)))
  (test-equal '(#t 2 #f #f 1 2) (list (and) (and 1 2) (and 1 #f 2) (or) (or 1 2) (or #f 2)))
  (test-equal '(2 3) (list (when #t 1 2) (unless #f 3)))
  (test-error "a clause after else" "cond: no clause may follow the else clause"
              (eval-strictly '(cond (else 1) (#t 2))))
  (test-error "an empty if" "if: expected at least 2 parts after the keyword" (eval-strictly '(if)))
  (test-equal 'yes (cond-expand ((and r7rs (library (scheme base)) (not (or nonesuch (library (no such))))) 'yes) (else 'no))))

(test-group "binding"
  (test-equal '(2 1) (let ((a 1) (b 2)) (let ((a b) (b a)) (list a b))))
  (test-equal 3 (let* ((a 1) (a (+ a 1)) (a (+ a 1))) a))
  (test-equal 5 (let ((loop 5)) (let loop ((n loop)) n)))
  (test-equal '(#t #f) (letrec ((ev? (lambda (n) (or (= n 0) (od? (- n 1)))))
                                (od? (lambda (n) (and (> n 0) (ev? (- n 1))))))
                         (list (ev? 10) (od? 10))))
  (test-equal 7 (letrec* ((a 3) (f (lambda () (+ a b))) (b 4)) (f)))
  (test-error "a later variable" "b is used before its definition" (letrec* ((a b) (b 1)) a))
  (test-error "a later procedure" "f is used before its definition"
              (let () (define a (f)) (define (f) 1) a))
  (test-equal "letrec assigns after all its inits" 0
    (let ((again #f))
      (letrec ((x (call/cc (lambda (k) (set! again k) 0)))
               (y (call/cc (lambda (k) (set! again k) 0))))
        (if again
            (let ((k again)) (set! again #f) (set! x 5) (set! y 5) (k 0))
            (+ x y)))))
  (test-equal "each turn of a loop has its own variables" '(2 1 0)
    (do ((i 0 (+ i 1)) (thunks '() (cons (lambda () i) thunks)))
        ((= i 3) (map (lambda (thunk) (thunk)) thunks))
      (set! i i)))
  (test-equal "arguments may trade places" '(c a b)
    (let turn ((a 'a) (b 'b) (c 'c) (n 2))
      (if (= n 0) (list a b c) (turn b c a (- n 1)))))
  (test-equal '(2 1 (3)) (let ((a 1) (b 2)) (let-values (((a) (values b)) ((b . c) (values a 3))) (list a b c))))
  (test-equal '(1 1) (let*-values (((a) 1) (all (values a a))) all))
  (test-equal '(1 2 (3 4)) (let () (define-values (a b . c) (values 1 2 3 4)) (define-values () (values)) (list a b c)))
  (test-equal '(5 1) (let ((x 1)) (define (get) x) (list (fluid-let ((x 5)) (get)) (get)))))

(test-group "bodies"
  (test-equal "course code may define late" 3 (let () (void) (define a 1) (void) (define a (+ a 2)) a))
  (test-equal 2 (let () (cond (#t (define inner 2) inner))))
  (test-equal '() ())
  (test-error "a late definition" "a definition cannot follow an expression in a body"
              (eval-strictly '(let () 1 (define a 1) a)))
  (test-error "an empty combination" "() is not an expression" (eval-strictly '(list ())))
  (test-error "only definitions" "a body must end in an expression" (eval-strictly '(let () (define a 1))))
  (test-equal "a definition can take over a keyword" 9 (let () (define (when x) (* x x)) (when 3))))

(test-group "quasiquote"
  (test-equal '(1 2 3 4 . 5) `(1 ,(+ 1 1) ,@(list 3 4) . ,(+ 2 3)))
  (test-equal '#(a 1 2 (b 3)) `#(a ,@'(1 2) (b ,3)))
  (test-equal '(1 . 2) `(,@'(1) . 2))
  (test-equal '(a `(b ,(c 3) ,@(d 1 2))) `(a `(b ,(c ,(+ 1 2)) ,@(d ,@(list 1 2)))))
  (test-equal '(a `(b ,x)) (let ((name 'x)) `(a `(b ,,name))))
  (test-equal '(x) `(,'x))
  (test-equal '((unquote x)) (let ((unquote 1)) `(,x)))
  (test-equal '#(1 unquote x) `#(1 unquote x)))

(test-group "macros"
  (define-syntax swap! (syntax-rules () ((_ a b) (let ((t a)) (set! a b) (set! b t)))))
  (define-syntax ends (syntax-rules () ((_ a middle ... z) '(z middle ... a))))
  (define-syntax dotted (syntax-rules () ((_ a ... z . rest) '(rest z a ...))))
  (define-syntax flat (syntax-rules () ((_ (a b ...) ...) '((a ...) b ... ...))))
  (define-syntax spread (syntax-rules () ((_ (a b ...) ...) '(((a b) ...) ...))))
  (define-syntax product (syntax-rules () ((_ (a ...) (b ...)) '((a b ...) ...))))
  (define-syntax custom (syntax-rules etc () ((_ a etc) '((a ...) etc))))
  (define-syntax escaped (syntax-rules () ((_ a) '(a (... ...) (... (a ...))))))
  (define-syntax literals (syntax-rules (_ ...) ((m _ ...) 'both) ((m a b) 'neither)))
  (define-syntax shapes (syntax-rules () ((_ #(a b ...)) '#(b ... a)) ((_ "s" 1) 'constants) ((_ . any) 'other)))
  (define-syntax arrow (syntax-rules (to) ((_ to) 'literal) ((_ x) 'variable)))
  (define-syntax define-lister
    (syntax-rules () ((_ name) (define-syntax name (syntax-rules () ((_ x (... ...)) (list 'name x (... ...))))))))
  (define-lister tagged)
  (test-equal '(2 1) (let ((t 1) (let 2)) (swap! t let) (list t let)))
  (test-equal '((4 2 3 1) (2 1)) (list (ends 1 2 3 4) (ends 1 2)))
  (test-equal '((4 3 1 2) (() 1)) (list (dotted 1 2 3 . 4) (dotted 1)))
  (test-equal '((1 4 5) 2 3 6) (flat (1 2 3) (4) (5 6)))
  (test-equal '(((1 2) (1 3)) ()) (spread (1 2 3) (4)))
  (test-equal '((1 x y z) (2 x y z)) (product (1 2) (x y z)))
  (test-equal '((1 ...) (2 ...)) (custom 1 2))
  (test-equal '(1 ... (1 ...)) (escaped 1))
  (test-equal '(both neither) (list (literals _ ...) (literals 1 2)))
  (test-equal '(#(2 3 1) constants other) (list (shapes #(1 2 3)) (shapes "s" 1) (shapes "s" 2)))
  (test-equal '(literal variable) (list (arrow to) (let ((to 1)) (arrow to))))
  (test-equal '(tagged 1 2) (tagged 1 2))
  (test-equal 'outer (let ((x 'outer)) (let-syntax ((get (syntax-rules () ((_) x)))) (let ((x 'inner)) (get)))))
  (test-equal '(1 2) (let ((f (lambda () 1)))
                       (list (let-syntax ((f (syntax-rules () ((_) 2))) (g (syntax-rules () ((_) (f))))) (g))
                             (letrec-syntax ((f (syntax-rules () ((_) 2))) (g (syntax-rules () ((_) (f))))) (g)))))
  (test-equal 1 (let ((x 1)) (let-syntax () (define x 2) x) x))
  (test-error "a missing ellipsis" "a needs an ellipsis after it here"
              (eval-strictly '(let-syntax ((m (syntax-rules () ((_ a ...) a)))) 1)))
  (test-error "an ellipsis too many" "nothing in this template repeats"
              (eval-strictly '(let-syntax ((m (syntax-rules () ((_ a) (a ...))))) 1)))
  (test-error "a repeated pattern variable" "a appears twice in this pattern"
              (eval-strictly '(let-syntax ((m (syntax-rules () ((_ a a) a)))) 1)))
  (test-error "syntax-error" "m refuses this use"
              (eval-strictly '(let-syntax ((m (syntax-rules () ((_) (syntax-error "m refuses this use"))))) (m)))))

(define-syntax define-counter
  (syntax-rules ()
    ((_ name) (begin (define (name) (set! count (+ count 1)) count)
                     (define count 0)))))
(define-counter tick)
(define-counter tock)
(test-equal "top-level names that a macro makes are its own" '(1 2 1) (list (tick) (tick) (tock)))

(define-record-type <point> (make-point y x) point? (x point-x set-point-x!) (y point-y) (label point-label))
(define-record-type node (node next) node? (next node-next))
(test-group "records"
  (let ((p (make-point 1 2)))
    (set-point-x! p 5)
    (test-equal '(5 1 #t #f #f) (list (point-x p) (point-y p) (point? p) (point? (node 1)) (vector? p))))
  (test-error "another type of record" "point-x: expected a record of type point" (point-x (node 1)))
  (test-error "a field too many" "node: expected 1 argument, got 2" (node 1 2))
  (test-equal "each evaluation makes a new type" '(#t #f)
    (let* ((new-type (lambda () (define-record-type t (make) is?) (cons make is?)))
           (a (new-type))
           (b (new-type)))
      (list ((cdr a) ((car a))) ((cdr a) ((car b)))))))

(define-library (shop Prices)
  (export (rename total Total) add! twice)
  (import (scheme base))
  (begin
    (define total 0)
    (define (hidden n) (* 2 n))
    (define (add! n) (set! total (+ total n)))
    (define-syntax twice (syntax-rules () ((_ n) (hidden n))))))
(import (prefix (rename (except (shop Prices) twice) (add! buy)) shop:) (only (shop Prices) twice))
(test-group "libraries"
  (shop:buy (twice 4))
  (test-equal 8 shop:Total)
  (test-equal "a library runs once" 8 (eval 'Total (environment '(shop Prices))))
  (test-error "a name that is not exported" "unbound variable: hidden" hidden)
  (test-error "importing a missing name" "nonesuch is not among the names of this import set"
              (environment '(only (scheme base) nonesuch)))
  (test-error "a name from another library" "unbound variable: sin"
              (eval 'sin (environment '(scheme base))))
  (test-equal 2 (eval '(if #f 1 2) (null-environment 5)))
  (test-error "only syntax in the null environment" "unbound variable: car"
              (eval 'car (null-environment 5)))
  (test-equal 1 (eval '(car '(1)) (scheme-report-environment 5)))
  (test-assert (let ((x (list 1))) (eq? x (eval (list 'quote x) user-initial-environment)))))

(define-syntax value-in-first-closure
  (syntax-rules ()
    ((_ binder other ...)
     (let ((again #f) (peek #f))
       (binder ((x (call/cc (lambda (k) (set! again k) 'first))) other ...)
         (if peek
             (peek)
             (begin (set! peek (lambda () x))
                    (again 'second))))))))
(test-equal "re-entering an init assigns the same variable" '(second second second)
  (list (value-in-first-closure letrec)
        (value-in-first-closure letrec (y (list 1)))
        (value-in-first-closure letrec*)))
(test-equal "an init may use an earlier one" 2 (letrec ((a (abs -1)) (b (+ a 1))) b))

(test-end "syntax")
