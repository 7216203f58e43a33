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

;; A new string of the arguments, which are characters or else are shown as by display.
(define (string . parts)
  (if (every char? parts)
      (list->string parts)
      (let ((port (open-output-string)))
        (for-each (lambda (part) (display part port)) parts)
        (get-output-string port))))

;; The index of the first character of string that is wanted, or #f. wanted is a
;; character or a test.
(define (string-index string wanted #!optional start end)
  (let ((start (if (default-object? start) 0 start))
        (end (if (default-object? end) (string-length string) end))
        (test (cond ((char? wanted) (lambda (char) (char=? char wanted)))
                    ((procedure? wanted) wanted)
                    (else (%wrong-type "a character or a procedure" wanted)))))
    (%check-string-range string start end)
    (let loop ((index start))
      (cond ((= index end) #f)
            ((test (string-ref string index)) index)
            (else (loop (+ index 1)))))))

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
