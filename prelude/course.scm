;;; Course names

;; The same as #t.
(define true #t)

;; The same as #f.
(define false #f)

;; The empty list.
(define nil '())

;; Whether obj is #f.
(define (false? obj) (not obj))

;; Returns obj.
(define (identity obj) obj)

(define %symbols-made 0)

;; A new symbol that differs from every other. Its name starts with prefix, a
;; string or a symbol, or else with g.
(define (gensym #!optional prefix)
  (set! %symbols-made (+ %symbols-made 1))
  (string->uninterned-symbol
   (string-append (cond ((default-object? prefix) "g")
                        ((symbol? prefix) (symbol->string prefix))
                        ((string? prefix) prefix)
                        (else (%wrong-type "a string or a symbol" prefix)))
                  (number->string %symbols-made))))

;; A new symbol that differs from every other.
(define (generate-uninterned-symbol) (gensym))

;; A new vector of (procedure 0) up to (procedure (- length 1)).
(define (make-initialized-vector length procedure)
  (let ((result (make-vector length)))
    (do ((index 0 (+ index 1)))
        ((= index length) result)
      (vector-set! result index (procedure index)))))

;; A copy of tree in which every pair is new.
(define (tree-copy tree)
  (let ((copy (list-copy tree)))
    (do ((rest copy (cdr rest)))
        ((not (pair? rest)) copy)
      (set-car! rest (tree-copy (car rest))))))

;; The same as call-with-values.
(define (with-values producer consumer) (call-with-values producer consumer))

;; Calls thunk and returns its value, after calling (receiver run-time gc-time
;; real-time). Both the first and the last are the wall time in milliseconds, and
;; gc-time is 0.
(define (with-timings thunk receiver)
  (let* ((start (current-jiffy))
         (result (thunk))
         (elapsed (quotient (* 1000 (- (current-jiffy) start)) (jiffies-per-second))))
    (receiver elapsed 0 elapsed)
    result))

(define %operations (make-hash-table equal?))

;; Stores item under op and type, which are compared by equal?, for get to find.
(define (put op type item)
  (hash-table-set! %operations (cons op type) item)
  'ok)

;; The item that put stored under op and type, or #f.
(define (get op type)
  (%table-ref %operations (cons op type) #f))

(define %coercions (make-hash-table equal?))

;; Stores item as the way from one type to another, for get-coercion to find.
(define (put-coercion from to item)
  (hash-table-set! %coercions (cons from to) item)
  'ok)

;; The item that put-coercion stored for the two types, or #f.
(define (get-coercion from to)
  (%table-ref %coercions (cons from to) #f))

;; Whether obj is neither a pair nor the empty list, as in The Little Schemer.
(define (atom? obj) (not (or (pair? obj) (null? obj))))

;; One more than number.
(define (add1 number) (+ number 1))

;; One less than number.
(define (sub1 number) (- number 1))

;; (letcc name body ...)
;; Evaluates body with name bound to the continuation, as in The Seasoned Schemer.
(define-syntax letcc
  (syntax-rules ()
    ((_ name body1 body2 ...) (call/cc (lambda (name) body1 body2 ...)))))
