(test-begin "procedural macros")

(define (run . forms)
  (let ((environment (environment '(pontoon course))))
    (last (map (lambda (form) (eval form environment)) forms))))

(test-group "er-macro-transformer"
  (define-syntax swap!
    (er-macro-transformer
     (lambda (form rename compare)
       (let ((a (cadr form)) (b (caddr form)))
         `(,(rename 'let) ((,(rename 'old) ,a))
           (,(rename 'set!) ,a ,b)
           (,(rename 'set!) ,b ,(rename 'old)))))))
  (define-syntax else?
    (er-macro-transformer (lambda (form rename compare) (compare (cadr form) (rename 'else)))))
  (define-syntax quoted-name
    (er-macro-transformer (lambda (form rename compare) (list (rename 'quote) (list (rename 'x))))))
  (define-syntax swap-with-own
    (syntax-rules () ((_ a) (let ((old 9)) (swap! a old) (list a old)))))
  (test-equal '(2 1) (let ((old 1) (let 2)) (swap! old let) (list old let)))
  (test-equal '(9 1) (let ((old 1)) (swap-with-own old)))
  (test-equal '(#t #f) (list (else? else) (let ((else 1)) (else? else))))
  (test-equal '(x) (quoted-name))
  (test-equal 3 (letrec-syntax ((count (er-macro-transformer
                                        (lambda (form r c)
                                          (if (null? (cdr form)) 0 `(,(r '+) 1 (,(r 'count) ,@(cddr form))))))))
                  (count a b c)))
  (test-equal 6 (run '(define-syntax m (er-macro-transformer (lambda (form r c) (eval '(let () (define-macro (n) 6) (n))))))
                     '(m)))
  (test-equal 1 (run '(define-syntax m (er-macro-transformer (lambda (form r c) `(,(r 'define) ,(r 'made) 1))))
                     '(m) 'made))
  (test-error "a local variable" "x does not exist yet"
    (run '(lambda (x) (define-macro (m) x) (m))))
  (test-error "a failing procedure" "car: expected a pair"
    (run '(define-macro (m) (car 0)) '(m)))
  (test-error "no procedure" "expected a procedure to call"
    (run '(define-syntax m (er-macro-transformer 1)) '(m)))
  (test-error "endless uses" "takes too long to expand"
    (run '(define-macro (m) '(m)) '(m)))
  (test-error "endless nesting" "nested too deeply"
    (run '(define-macro (m) '(list (m))) '(m)))
  (test-error "a cycle through a car" "nested too deeply"
    (run '(define-macro (m) (let ((x (list 1))) (set-car! x x) x)) '(m)))
  (test-error "a cycle through a cdr" "a circular list"
    (run '(define-macro (m) (circular-list 1)) '(m))))

(test-group "syntactic closures"
  (define-syntax loop
    (sc-macro-transformer
     (lambda (form environment)
       `(call/cc
         (lambda (exit)
           (let again ()
             ,@(map (lambda (body) (make-syntactic-closure environment '(exit) body)) (cdr form))
             (again)))))))
  (define-syntax my-or
    (rsc-macro-transformer
     (lambda (form environment)
       (let ((first (close-syntax 'first environment)))
         `(,(close-syntax 'let environment) ((,first ,(cadr form)))
           (,(close-syntax 'if environment) ,first ,first ,(caddr form)))))))
  (define-syntax arrow?
    (sc-macro-transformer
     (lambda (form environment)
       (and (identifier? (cadr form))
            (identifier=? environment (close-syntax (cadr form) environment) environment '=>)))))
  (test-equal 3 (let ((again 0) (call/cc #f))
                  (loop (set! again (+ again 1)) (if (= again 3) (exit again)))))
  (test-equal 5 (let ((first 5) (if #f)) (my-or #f first)))
  (test-equal '(#t #f #f) (list (arrow? =>) (arrow? else) (arrow? 1)))
  (test-equal '(a #(b)) (strip-syntactic-closures '(a #(b)))))

(test-group "literals with sharing and cycles"
  (define (quoting transformer datum)
    (run `(define-syntax m (,transformer (lambda arguments (list 'quote ,datum)))) '(m)))
  (for-each
   (lambda (transformer)
     (let ((tree (quoting transformer '(do ((i 0 (+ i 1)) (tree 'leaf (cons tree tree))) ((= i 60) tree))))
           (ring (quoting transformer '(circular-list 'a 'b)))
           (knot (quoting transformer '(let ((knot (vector 'a #f))) (vector-set! knot 1 knot) knot))))
       (test-eq (car tree) (cdr tree))
       (test-eq 'leaf (list-tail tree 60))
       (test-equal '(a b #t) (list (car ring) (cadr ring) (eq? ring (cddr ring))))
       (test-equal '(a #t) (list (vector-ref knot 0) (eq? knot (vector-ref knot 1))))))
   '(er-macro-transformer sc-macro-transformer rsc-macro-transformer)))

(test-group "define-macro in a template"
  (define-macro (if* test keyword result) (if (eq? keyword 'then) `(and ,test ,result) ''no-then))
  (define-macro (with name init body) `(let ((,name ,init)) ,body))
  (define-syntax when* (syntax-rules () ((_ test result) (if* test then result))))
  (define-syntax plus-one (syntax-rules () ((_ operand) (with one 1 (+ one operand)))))
  (test-equal 2 (when* #t 2))
  (test-equal 11 (let ((one 10)) (plus-one one)))
  (test-equal 11 (let ((+ -)) (plus-one 10)))
  (test-equal 3 (plus-one (plus-one 1))))

(test-group "define-macro"
  (define-macro (pair-of x #!optional y) `(list ,x ,(if (default-object? y) ''none y)))
  (test-equal '((1 none) (1 2)) (list (pair-of 1) (pair-of 1 2)))
  (test-error "too many operands" "does not have the shape"
    (run '(define-macro (m a #!optional b) a) '(m 1 2 3))))

(test-group "define-macro and defmacro"
  (define-macro (aif test then otherwise) `(let ((it ,test)) (if it ,then ,otherwise)))
  (define-macro twice (lambda (form) `(begin ,form ,form)))
  (defmacro for-range ((variable from to) . body)
    (let ((limit (gentemp)))
      `(do ((,limit ,to) (,variable ,from (+ ,variable 1))) ((= ,variable ,limit)) ,@body)))
  (define-macro (define-getter name) `(define (,(symbol-append 'get- name)) ',name))
  (define-getter x)
  (test-equal '(b) (aif (memq 'b '(a b)) it 'none))
  (test-equal 2 (let ((n 0)) (twice (set! n (+ n 1))) n))
  (test-equal 6 (let ((sum 0)) (for-range (i 1 4) (set! sum (+ sum i))) sum))
  (test-eq 'x (get-x))
  (test-error "too few operands" "does not have the shape (m a b)"
    (run '(define-macro (m a b) a) '(m 1))))

(test-end)
