;;; Streams

;; Racket's streams are lazy in their first element too. Lists and ranges are streams as
;; well, and so, here, is whatever cons-stream makes.
;; Each type of stream is sealed and has the name stream, so an error shows it as #<stream>.

;; A cell's first is a promise, or a thunk that is called each time. Its rest is a stream,
;; or a promise of one.
(define %stream-cell (%record-type 'stream #t 'first 'rest))
(define %make-stream-cell (%record-constructor %stream-cell 'make-stream-cell 0 1))
(define %stream-cell? (%record-predicate %stream-cell 'stream-cell?))
(define %cell-first (%record-accessor %stream-cell 'cell-first 0))
(define %cell-rest (%record-accessor %stream-cell 'cell-rest 1))

(define %lazy-stream (%record-type 'stream #t 'promise))
(define %make-lazy-stream (%record-constructor %lazy-stream 'make-lazy-stream 0))
(define %lazy-stream? (%record-predicate %lazy-stream 'lazy-stream?))
(define %lazy-stream-promise (%record-accessor %lazy-stream 'lazy-stream-promise 0))

;; The stream with no elements.
(define empty-stream (%make-lazy-stream (delay '())))

;; Whether obj is a stream that is not made of pairs.
(define (%racket-stream? obj)
  (or (%stream-cell? obj) (%lazy-stream? obj) (%range? obj)))

;; Whether obj is a stream.
(define (stream? obj)
  (or (%racket-stream? obj) (stream-pair? obj) (list? obj)))

(define (%check-stream obj)
  (unless (stream? obj)
    (%wrong-type "a stream" obj)))

;; The first cell of any kind of stream, or #f if it is empty.
(define (%first-cell stream)
  (cond ((%stream-cell? stream) stream)
        ((%lazy-stream? stream) (%first-cell (force (%lazy-stream-promise stream))))
        ((null? stream) #f)
        ((pair? stream) (%cell-of (car stream) (cdr stream)))
        ((%range? stream)
         (and (not (%range-empty? stream)) (%cell-of (%range-start stream) (%range-rest stream))))
        (else (%wrong-type "a stream" stream))))

(define (%cell-of first rest) (%make-stream-cell (delay first) rest))

;; (stream-cons first rest)
;; A stream of first and then the stream rest. Each is evaluated when it is first needed,
;; and only once, unless #:eager comes before it.
(define-syntax stream-cons
  (syntax-rules ()
    ((_ first rest) (%make-stream-cell (delay first) (stream-lazy rest)))
    ((_ #:eager first rest) (%cell-of first (stream-lazy rest)))
    ((_ first #:eager rest) (%make-stream-cell (delay first) rest))
    ((_ #:eager first #:eager rest) (%cell-of first rest))))

;; (stream-lazy expression)
;; The stream that expression gives, which is evaluated when it is first needed.
(define-syntax stream-lazy
  (syntax-rules ()
    ((_ expression) (%make-lazy-stream (delay expression)))))

;; (stream element ...)
;; A stream of the elements, each of which is evaluated when it is first needed.
(define-syntax racket:stream ; as a value: %stream-of
  (syntax-rules ()
    ((_ element ...) (%promises->stream (list (delay element) ...) empty-stream))))

(define (%stream-of . items) (sequence->stream items))

(define (%promises->stream promises rest) (fold-right %make-stream-cell rest promises))

;; (stream* element ... rest)
;; Like stream, with the stream rest after the elements.
(define-syntax stream*
  (syntax-rules ()
    ((_ element ... rest) (%promises->stream (list (delay element) ...) (stream-lazy rest)))))

;; Whether stream has no elements.
(define (stream-empty? stream) (not (%first-cell stream)))

(define (%nonempty-cell stream)
  (or (%first-cell stream) (%wrong-type "a stream that is not empty" stream)))

;; The first element of stream.
(define (racket:stream-first stream)
  (let ((first (%cell-first (%nonempty-cell stream))))
    (if (procedure? first) (first) (force first))))

;; The stream of the elements after the first.
(define (racket:stream-rest stream) (force (%cell-rest (%nonempty-cell stream))))

;; The same as stream-first.
(define (racket:stream-car stream)
  (if (pair? stream) (stream-car stream) (racket:stream-first stream)))

;; The same as stream-rest.
(define (racket:stream-cdr stream)
  (if (pair? stream) (stream-cdr stream) (racket:stream-rest stream)))

;; Whether obj is an empty stream.
(define (racket:stream-null? obj)
  (or (null? obj) (and (%racket-stream? obj) (stream-empty? obj))))

;; The same as stream-null?.
(define (racket:empty-stream? obj) (racket:stream-null? obj))

;; Whether obj is a stream that is not empty, other than a list.
(define (racket:stream-pair? obj)
  (or (stream-pair? obj) (and (%racket-stream? obj) (not (stream-empty? obj)))))

;; Combines the elements from the left: (combine result element).
(define (stream-fold combine initial stream)
  (if (stream-empty? stream)
      initial
      (stream-fold combine
                   (combine initial (racket:stream-first stream))
                   (racket:stream-rest stream))))

;; A list of the elements of stream, or of at most limit of them.
(define (racket:stream->list stream #!optional limit)
  (reverse (stream-fold xcons '() (if (default-object? limit)
                                      stream
                                      (%stream-prefix stream limit (lambda () empty-stream))))))

;; A list of the first count elements of stream.
(define (racket:stream-head stream count) (racket:stream->list (stream-take stream count)))

;; The number of elements in a stream that ends.
(define (racket:stream-length stream) (%count-cells stream 0))

(define (%count-cells stream total)
  (if (stream-empty? stream)
      total
      (%count-cells (racket:stream-rest stream) (+ total 1))))

;; The element of stream at index, counting from 0.
(define (racket:stream-ref stream index)
  (%check-count index)
  (%skip-cells stream index index #t))

;; The stream of what follows the first count elements.
(define (racket:stream-tail stream count)
  (%check-count count)
  (%skip-cells stream count count #f))

(define (%skip-cells stream left index element?)
  (cond ((and (= left 0) (not element?)) stream)
        ((stream-empty? stream) (%stream-ended (if element? "stream-ref" "stream-tail") index))
        ((= left 0) (racket:stream-first stream))
        (else (%skip-cells (racket:stream-rest stream) (- left 1) index element?))))

(define (%stream-ended who index)
  (raise (%make-exn 'contract (string who ": stream ended before index\n  index: " index))))

;; The stream of the first count elements of stream.
(define (stream-take stream count)
  (%check-stream stream)
  (%stream-prefix stream count (lambda () (%stream-ended "stream-take" count))))

(define (%stream-prefix stream count too-short)
  (%check-count count)
  (cond ((= count 0) empty-stream)
        ((stream-empty? stream) (too-short))
        (else (stream-cons (racket:stream-first stream)
                           (if (= count 1)
                               empty-stream
                               (%stream-prefix (racket:stream-rest stream) (- count 1) too-short))))))

;; The procedures that make a stream from streams of the book's kind make one of that kind.
(define (%book-streams? streams)
  (every (lambda (stream) (or (null? stream) (stream-pair? stream))) streams))

;; The stream of the results of procedure on each element. With several streams it
;; takes an element of each, until the shortest ends.
(define (racket:stream-map procedure stream . more)
  (%check-procedure procedure)
  (cond ((%book-streams? (cons stream more)) (apply stream-map procedure stream more))
        ((null? more) (%map-forgetfully procedure stream))
        (else (%map-cells procedure (cons stream more)))))

;; Racket calls procedure again each time that an element is asked for.
(define (%map-forgetfully procedure stream)
  (if (stream-empty? stream)
      empty-stream
      (%make-stream-cell (lambda () (procedure (racket:stream-first stream)))
                         (delay (%map-forgetfully procedure (racket:stream-rest stream))))))

(define (%map-cells procedure streams)
  (if (any stream-empty? streams)
      empty-stream
      (%make-stream-cell (delay (apply procedure (map racket:stream-first streams)))
                         (delay (%map-cells procedure (map racket:stream-rest streams))))))

;; The stream of the elements that satisfy test.
(define (racket:stream-filter test stream)
  (%check-procedure test)
  (if (%book-streams? (list stream))
      (stream-filter test stream)
      (%filter-cells test stream)))

(define (%filter-cells test stream)
  (if (stream-empty? stream)
      empty-stream
      (stream-lazy (%first-passing test stream))))

(define (%first-passing test stream)
  (cond ((stream-empty? stream) empty-stream)
        ((test (racket:stream-first stream))
         (%make-stream-cell (%cell-first (%first-cell stream))
                            (%filter-cells test (racket:stream-rest stream))))
        (else (%first-passing test (racket:stream-rest stream)))))

;; The stream of the elements of all the streams, in order.
(define (racket:stream-append . streams)
  (for-each %check-stream streams)
  (if (and (pair? streams) (%book-streams? streams))
      (apply stream-append streams)
      (%append-cells streams)))

(define (%append-cells streams)
  (cond ((null? streams) empty-stream)
        ((null? (cdr streams)) (car streams))
        ((stream-empty? (car streams)) (%append-cells (cdr streams)))
        (else (%make-stream-cell
               (%cell-first (%first-cell (car streams)))
               (delay (%append-cells (cons (racket:stream-rest (car streams)) (cdr streams))))))))

;; The elements of the streams that procedure returns for each element, in order.
(define (racket:stream-append-map procedure stream . more)
  (stream-append-map %as-book-stream
                     (%as-book-stream (%map-cells procedure (cons stream more)))))

;; The stream of just the last element of stream.
(define (racket:stream-last-pair stream)
  (stream-last-pair (if (stream-pair? stream) stream (%as-book-stream stream))))

(define (%as-book-stream stream)
  (if (stream-empty? stream)
      '()
      (cons-stream (racket:stream-first stream) (%as-book-stream (racket:stream-rest stream)))))

;; The stream of the elements of stream, with separator between each two.
(define (stream-add-between stream separator)
  (if (stream-empty? stream)
      empty-stream
      (stream-cons (racket:stream-first stream)
                   (let ((rest (racket:stream-rest stream)))
                     (if (stream-empty? rest)
                         empty-stream
                         (stream-cons separator (stream-add-between rest separator)))))))

;; Calls procedure on each element of the streams, for its effect.
(define (racket:stream-for-each procedure stream . more)
  (if (null? more)
      (stream-fold (lambda (nothing item) (procedure item) nothing) (void) stream)
      (racket:stream-for-each void (%map-cells procedure (cons stream more)))))

;; How many elements satisfy test.
(define (stream-count test stream)
  (stream-fold (lambda (total item) (if (test item) (+ total 1) total)) 0 stream))

;; Like andmap, for a stream.
(define (stream-andmap test stream) (sequence-andmap test stream))

;; Like ormap, for a stream.
(define (stream-ormap test stream) (sequence-ormap test stream))
