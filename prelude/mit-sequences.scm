;;; Lists, vectors and streams in MIT Scheme's words

;; The same as find, with the arguments the other way round.
(define (list-search-positive items test) (find test items))

;; The same as filter, with the arguments the other way round.
(define (list-transform-positive items test) (filter test items))

;; The same as remove, with the arguments the other way round.
(define (list-transform-negative items test) (remove test items))

;; The same as list-transform-positive.
(define (keep-matching-items items test) (filter test items))

;; The same as list-transform-negative.
(define (delete-matching-items items test) (remove test items))

;; The same as any, with the arguments the other way round.
(define (there-exists? items test) (any test items))

;; The same as every, with the arguments the other way round.
(define (for-all? items test) (every test items))

;; A new list of the elements that are not eqv? to obj.
(define (delv obj items) (delete obj items eqv?))

;; The same as delv, but may reuse the pairs of items.
(define (delv! obj items) (delete! obj items eqv?))

;; The same as delq, but may reuse the pairs of items.
(define (delq! obj items) (delete! obj items eq?))

;; Returns a procedure like memv, which compares with same?.
(define (member-procedure same?)
  (lambda (obj items) (member obj items same?)))

;; Returns a procedure that gives a list without the elements that satisfy test.
(define (list-deletor test)
  (lambda (items) (remove test items)))

;; Returns a procedure like delv, which compares with same?. deletor is list-deletor.
(define (delete-member-procedure deletor same?)
  (lambda (obj items)
    ((deletor (lambda (item) (same? obj item))) items)))

;; Whether obj is a list whose elements all satisfy test.
(define (list-of-type? obj test) (and (list? obj) (every test obj) #t))

;; The same as make-list, but the last pair leads back to the first.
(define (make-circular-list length #!optional fill)
  (apply circular-list (make-list length (if (default-object? fill) #f fill))))

;; The same as tree-copy, as scm calls it.
(define (copy-tree tree) (tree-copy tree))

;; The same as sort!.
(define (merge-sort! sequence less? #!optional key) (sort! sequence less? key))

;; The first element of vector.
(define (vector-first vector) (vector-ref vector 0))

;; The second element of vector.
(define (vector-second vector) (vector-ref vector 1))

;; The third element of vector.
(define (vector-third vector) (vector-ref vector 2))

;; The last element of vector.
(define (vector-last vector) (vector-ref vector (- (vector-length vector) 1)))

;; A new list of the elements of vector from start to just before end.
(define (subvector->list vector start end) (vector->list vector start end))

;; Stores fill in vector from start to just before end.
(define (subvector-fill! vector start end fill) (vector-fill! vector fill start end))

;; The last element of a stream that ends.
(define (stream-last stream) (stream-car (stream-last-pair stream)))

;; The endless stream of the arguments, over and over.
(define (circular-stream item . more)
  (define whole
    (let from ((items (cons item more)))
      (cons-stream (car items) (if (null? (cdr items)) whole (from (cdr items))))))
  whole)

;; Whether promise has its value already.
(define (promise-forced? promise) (eq? (%promise-state (%working-promise promise)) 'done))

(define-record-type %cell
  (%make-cell contents)
  %cell?
  (contents %cell-contents %set-cell-contents!))

;; A new cell, which holds one value.
(define (make-cell #!optional obj) (%make-cell (if (default-object? obj) #f obj)))

;; Whether obj is a cell.
(define (cell? obj) (%cell? obj))

;; The value that cell holds.
(define (cell-contents cell) (%cell-contents cell))

;; Makes cell hold obj.
(define (set-cell-contents! cell obj) (%set-cell-contents! cell obj))

;; Combines the elements of a stream from the right, as fold-right does those of a list.
(define (stream-accumulate combine initial stream)
  (fold-right combine initial (stream->list stream)))

;; The stream of all the prime numbers.
(define prime-numbers-stream (cons-stream 2 (%primes-from 3)))

(define (%primes-from odd)
  (let try ((primes prime-numbers-stream))
    (cond ((> (square (stream-car primes)) odd) (cons-stream odd (%primes-from (+ odd 2))))
          ((zero? (remainder odd (stream-car primes))) (%primes-from (+ odd 2)))
          (else (try (stream-cdr primes))))))
