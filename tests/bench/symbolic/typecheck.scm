;; Hindley-Milner type inference for a small ML, in R7RS. Source is read from a string
;; port and parsed into records. Type variables form a union-find forest and carry
;; levels, which decide what a let may generalize. A type error is raised, and caught by guard.
(import (scheme base) (scheme case-lambda) (scheme cxr) (scheme read) (scheme write))

;;; Syntax

(define-record-type <literal> (literal type) literal? (type literal-type))
(define-record-type <reference> (reference name) reference? (name reference-name))
(define-record-type <function> (function parameter body) function?
  (parameter function-parameter) (body function-body))
(define-record-type <application> (application callee argument) application?
  (callee application-callee) (argument application-argument))
(define-record-type <binding> (binding name value body) binding?
  (name binding-name) (value binding-value) (body binding-body))

(define (fold-left* f seed items)
  (if (null? items) seed (fold-left* f (f seed (car items)) (cdr items))))

(define (fold-right* f seed items)
  (if (null? items) seed (f (car items) (fold-right* f seed (cdr items)))))

(define (parse form)
  (cond ((symbol? form) (reference form))
        ((integer? form) (literal int))
        ((boolean? form) (literal bool))
        (else
         (case (car form)
           ((fn) (fold-right* function (parse (caddr form)) (cadr form)))
           ((let) (binding (cadr form) (parse (caddr form)) (parse (cadddr form))))
           (else (fold-left* application (parse (car form)) (map parse (cdr form))))))))

(define (read-all text)
  (let ((port (open-input-string text)))
    (let loop ((forms '()))
      (let ((form (read port)))
        (if (eof-object? form) (reverse forms) (loop (cons form forms)))))))

;;; Types

(define-record-type <variable> (make-variable link level) variable?
  (link link set-link!) (level level set-level!))
(define-record-type <constructor> (make-constructor name arguments) constructor?
  (name constructor-name) (arguments constructor-arguments))
(define-record-type <type-error> (type-error reason culprits) type-error?
  (reason type-error-reason) (culprits type-error-culprits))

(define (fail reason . culprits) (raise (type-error reason culprits)))

(define (construct name . arguments) (make-constructor name arguments))
(define int (construct 'int))
(define bool (construct 'bool))

(define arrow
  (case-lambda
    ((result) result)
    ((from to) (construct '-> from to))
    ((from . rest) (arrow from (apply arrow rest)))))

(define generic-level 1000000)
(define current-level (make-parameter 0))

(define new-variable
  (case-lambda
    (() (new-variable (current-level)))
    ((depth) (make-variable #f depth))))

(define (representative type)
  (if (and (variable? type) (link type))
      (let ((root (representative (link type))))
        (set-link! type root)
        root)
      type))

(define (for-each-variable visit type)
  (let ((type (representative type)))
    (if (variable? type)
        (visit type)
        (for-each (lambda (argument) (for-each-variable visit argument))
                  (constructor-arguments type)))))

(define (link! variable type)
  (for-each-variable (lambda (other)
                       (when (eq? other variable) (fail 'circular variable type))
                       (set-level! other (min (level other) (level variable))))
                     type)
  (set-link! variable type))

(define (unify! a b)
  (let ((a (representative a)) (b (representative b)))
    (cond ((eq? a b))
          ((variable? a) (link! a b))
          ((variable? b) (link! b a))
          ((eq? (constructor-name a) (constructor-name b))
           (for-each unify! (constructor-arguments a) (constructor-arguments b)))
          (else (fail 'mismatch a b)))))

(define (generalize! type)
  (for-each-variable (lambda (variable)
                       (when (> (level variable) (current-level))
                         (set-level! variable generic-level)))
                     type)
  type)

;; This returns a procedure that calls make once for each key, and remembers the answer.
(define (remembering make)
  (let ((answers '()))
    (lambda (key)
      (cond ((assq key answers) => cdr)
            (else (let ((answer (make (length answers))))
                    (set! answers (cons (cons key answer) answers))
                    answer))))))

(define (instantiate scheme)
  (define copy-of (remembering (lambda (count) (new-variable))))
  (let copy ((type scheme))
    (let ((type (representative type)))
      (cond ((constructor? type)
             (make-constructor (constructor-name type) (map copy (constructor-arguments type))))
            ((= (level type) generic-level) (copy-of type))
            (else type)))))

(define (datum->type datum)
  (define variable-for (remembering (lambda (count) (new-variable generic-level))))
  (let convert ((datum datum))
    (cond ((memq datum '(int bool)) (construct datum))
          ((symbol? datum) (variable-for datum))
          ((eq? (car datum) '->) (apply arrow (map convert (cdr datum))))
          (else (apply construct (car datum) (map convert (cdr datum)))))))

(define (type->string type)
  (define port (open-output-string))
  (define letter-for (remembering (lambda (count) (integer->char (+ count (char->integer #\a))))))
  (define (show type nested?)
    (let ((type (representative type)))
      (cond ((variable? type) (write-char (letter-for type) port))
            ((null? (constructor-arguments type)) (write (constructor-name type) port))
            (else (when nested? (write-char #\( port))
                  (show-compound (constructor-name type) (constructor-arguments type))
                  (when nested? (write-char #\) port))))))
  (define (show-compound name arguments)
    (cond ((eq? name '->)
           (show (car arguments) #t)
           (write-string " -> " port)
           (show (cadr arguments) #f))
          (else (write name port)
                (for-each (lambda (argument) (write-char #\space port) (show argument #t))
                          arguments))))
  (show type #f)
  (get-output-string port))

;;; Inference

(define (extend env name type) (cons (cons name type) env))

(define (infer node env)
  (cond ((literal? node) (literal-type node))
        ((reference? node)
         (let ((entry (assq (reference-name node) env)))
           (unless entry (fail 'unbound))
           (instantiate (cdr entry))))
        ((function? node)
         (let ((from (new-variable)))
           (arrow from (infer (function-body node) (extend env (function-parameter node) from)))))
        ((application? node)
         (let* ((callee (infer (application-callee node) env))
                (argument (infer (application-argument node) env))
                (result (new-variable)))
           (unify! callee (arrow argument result))
           result))
        (else
         (let ((type (infer-recursive (binding-name node) (binding-value node) env)))
           (infer (binding-body node) (extend env (binding-name node) type))))))

(define (infer-recursive name node env)
  (generalize!
   (parameterize ((current-level (+ (current-level) 1)))
     (let ((self (new-variable)))
       (unify! self (infer node (extend env name self)))
       self))))

(define (check-declaration name node env)
  (guard (problem ((type-error? problem)
                   (values env (cons (type-error-reason problem)
                                     (map type->string (type-error-culprits problem))))))
    (let ((type (infer-recursive name node env)))
      (values (extend env name type) (list (type->string type))))))

(define (check-program text)
  (let loop ((forms (read-all text)) (env prelude) (reports '()))
    (if (null? forms)
        (reverse reports)
        (let*-values (((name) (caar forms))
                      ((env report) (check-declaration name (parse (cadar forms)) env)))
          (loop (cdr forms) env (cons (cons name report) reports))))))

(define prelude
  (map (lambda (entry) (cons (car entry) (datum->type (cadr entry))))
       '((if (-> bool a a a)) (add (-> int int int)) (less (-> int int bool))
         (nil (list a)) (cons (-> a (list a) (list a))) (empty (-> (list a) bool))
         (head (-> (list a) a)) (tail (-> (list a) (list a)))
         (pair (-> a b (both a b))) (fst (-> (both a b) a)) (snd (-> (both a b) b)))))

(define source "
  (compose (fn (f g x) (f (g x))))
  (fold (fn (f z xs) (if (empty xs) z (f (head xs) (fold f z (tail xs))))))
  (map (fn (f) (fold (compose cons f) nil)))
  (append (fn (xs ys) (fold cons ys xs)))
  (concat-map (fn (f) (compose (fold append nil) (map f))))
  (filter (fn (p) (fold (fn (x r) (if (p x) (cons x r) r)) nil)))
  (zip (fn (xs ys) (if (empty xs) nil
                       (cons (pair (head xs) (head ys)) (zip (tail xs) (tail ys))))))
  (sort (fn (before xs)
          (let insert (fn (x ys) (if (empty ys) (cons x nil)
                                     (if (before x (head ys)) (cons x ys)
                                         (cons (head ys) (insert x (tail ys))))))
            (fold insert nil xs))))
  (return (fn (x input) (cons (pair x input) nil)))
  (bind (fn (p f input) (concat-map (fn (r) (f (fst r) (snd r))) (p input))))
  (either (fn (p q input) (append (p input) (q input))))
  (many (fn (p) (either (bind p (fn (x) (bind (many p) (compose return (cons x)))))
                        (return nil))))
  (doubling (let a (fn (x) (pair x x))
              (let b (compose a a) (let c (compose b b) (fn (y) (fst (snd (fst (snd (c y))))))))))
  (polymorphic (let id (fn (x) x) (pair (id 1) (id #t))))
  (monomorphic (fn (id) (pair (id 1) (id #t))))
  (omega (fn (x) (x x)))
  (misspelt (fn (xs) (sort less (fliter (less 0) xs))))
  (mixed (fn (xs) (sort less (zip xs (map (add 1) xs)))))")

(define rounds 280)

(let repeat ((n 1))
  (let ((reports (check-program source)))
    (if (< n rounds)
        (repeat (+ n 1))
        (for-each (lambda (name) (write (assq name reports)) (newline))
                  '(sort many doubling polymorphic monomorphic omega misspelt mixed)))))
