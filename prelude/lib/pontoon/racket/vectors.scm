;;; Vectors

;; A new vector of length elements, all of which are fill, by default 0.
(define (racket:make-vector length #!optional fill)
  (make-vector length (if (default-object? fill) 0 fill)))

;; A new vector of (procedure 0) up to (procedure (- length 1)).
(define (build-vector length procedure) (make-initialized-vector length procedure))

;; The same as vector: the result can still be changed.
(define (vector-immutable . items) (list->vector items))

;; A copy of vector, which can still be changed.
(define (vector->immutable-vector vector) (vector-copy vector))

;; Whether vector has no elements.
(define (vector-empty? vector) (= (vector-length vector) 0))

;; The elements of vector, as several values.
(define (vector->values vector #!optional start end)
  (apply values (vector->list vector start end)))

;; A new vector of the first count elements.
(define (vector-take vector count) (vector-head vector count))

;; A new vector of the elements after the first count.
(define (vector-drop vector count) (vector-tail vector count))

;; A new vector of the last count elements.
(define (vector-take-right vector count) (vector-tail vector (- (vector-length vector) count)))

;; A new vector of the elements before the last count.
(define (vector-drop-right vector count) (vector-head vector (- (vector-length vector) count)))

;; Two values: the results of vector-take and of vector-drop.
(define (vector-split-at vector count)
  (values (vector-head vector count) (vector-tail vector count)))

;; Like vector-map, but stores the results in vector, and returns it.
(define (vector-map! procedure vector . more)
  (vector-copy! vector 0 (apply vector-map procedure vector more))
  vector)

;; (vector-set*! vector index obj ...)
;; Like vector-set!, for any number of indexes.
(define (vector-set*! vector . items)
  (for-each (lambda (pair) (vector-set! vector (car pair) (cdr pair)))
            (%alternating->pairs items)))

;; A new vector of the elements that satisfy test.
(define (vector-filter test vector) (list->vector (filter test (vector->list vector))))

;; A new vector of the elements that do not satisfy test.
(define (vector-filter-not test vector) (list->vector (remove test (vector->list vector))))

;; How many elements satisfy test.
(define (vector-count test vector . more)
  (apply count test (map vector->list (cons vector more))))

;; The first element for which measure gives the least number.
(define (vector-argmin measure vector) (argmin measure (vector->list vector)))

;; The first element for which measure gives the greatest number.
(define (vector-argmax measure vector) (argmax measure (vector->list vector)))

;; The index of the first element that is equal? to obj, or #f.
(define (vector-member obj vector) (index-of (vector->list vector) obj))

;; The index of the first element that is eq? to obj, or #f.
(define (vector-memq obj vector) (index-of (vector->list vector) obj eq?))

;; The index of the first element that is eqv? to obj, or #f.
(define (vector-memv obj vector) (index-of (vector->list vector) obj eqv?))

;; (vector-sort vector less? [start] [end] [#:key key])
;; A new vector of the elements from start to end, in the order of less?.
(define (vector-sort . arguments)
  (%taking arguments (vector-sort vector less? #!optional start end) ((#:key key #f))
    (racket:sort (vector-copy vector start end) less? #:key key)))

;; (vector-sort! vector less? [start] [end] [#:key key])
;; Like vector-sort, but rearranges vector itself.
(define (vector-sort! . arguments)
  (%taking arguments (vector-sort! vector less? #!optional start end) ((#:key key #f))
    (vector-copy! vector
                  (if (default-object? start) 0 start)
                  (vector-sort vector less? start end #:key key))))
