;;; Streams

;; (cons-stream first rest)
;; A stream that starts with first. The expression rest is evaluated when it is
;; first needed, and only once.
(define-syntax cons-stream ; reserved
  (syntax-rules ()
    ((_ first rest) (cons first (delay rest)))))

;; The stream with no elements, which is the empty list.
(define the-empty-stream '())

;; The same as the-empty-stream.
(define stream-nil '())

;; Whether obj is a stream that is not empty.
(define (stream-pair? obj)
  (and (pair? obj) (promise? (cdr obj))))

;; Whether obj is the empty stream.
(define (stream-null? obj) (null? obj))

;; The same as stream-null?.
(define (empty-stream? obj) (null? obj))

;; The first element of stream.
(define (stream-car stream)
  (if (stream-pair? stream)
      (car stream)
      (%wrong-type "a stream that is not empty" stream)))

;; The stream of the elements after the first.
(define (stream-cdr stream)
  (if (stream-pair? stream)
      (force (cdr stream))
      (%wrong-type "a stream that is not empty" stream)))

;; The same as stream-car.
(define (stream-first stream) (stream-car stream))

;; The same as stream-cdr.
(define (stream-rest stream) (stream-cdr stream))

(define (%stream-ended? stream)
  (cond ((stream-pair? stream) #f)
        ((null? stream) #t)
        (else (%wrong-type "a stream" stream))))

;; A stream of the arguments.
(define (stream . items) (%list->stream items))

;; A stream of the elements of a list.
(define (list->stream items)
  (length+ items)
  (%list->stream items))

(define (%list->stream items)
  (if (null? items)
      '()
      (cons-stream (car items) (%list->stream (cdr items)))))

;; A new list of the elements of stream, or of at most limit of them. A list, such
;; as the result of stream-head, is taken as a stream of its elements.
(define (stream->list stream #!optional limit)
  (unless (default-object? limit)
    (%check-count limit))
  (%stream-collect (if (list? stream) (%list->stream stream) stream)
                   (if (default-object? limit) -1 limit)
                   '()))

;; Every walk along a stream is a procedure that tail-calls itself. An inner loop
;; would leave the head of the stream in a variable, and with it every cell passed.
;; This one forces no cell beyond the last that it wants.
(define (%stream-collect stream wanted items)
  (cond ((or (eq? wanted 0) (%stream-ended? stream)) (reverse items))
        ((eq? wanted 1) (reverse (cons (car stream) items)))
        (else (%stream-collect (force (cdr stream)) (- wanted 1) (cons (car stream) items)))))

;; A new list of the first count elements of stream.
(define (stream-head stream count)
  (%check-count count)
  (%stream-head stream count count '()))

(define (%stream-head stream count wanted items)
  (cond ((eq? wanted 0) (reverse items))
        ((%stream-ended? stream) (%stream-too-short (- count wanted)))
        (else (%stream-head (if (eq? wanted 1) '() (force (cdr stream)))
                            count
                            (- wanted 1)
                            (cons (car stream) items)))))

(define (%stream-too-short length)
  (%fail "the stream is too short; its length is" length))

;; The stream of what follows the first count elements.
(define (stream-tail stream count)
  (%check-count count)
  (%stream-skip stream 0 count #f))

;; The element of stream at index, counting from 0.
(define (stream-ref stream index)
  (%check-count index)
  (%stream-skip stream 0 index #t))

(define (%stream-skip stream position goal element?)
  (cond ((and (= position goal) (not element?)) stream)
        ((%stream-ended? stream) (%stream-too-short position))
        ((= position goal) (car stream))
        (else (%stream-skip (force (cdr stream)) (+ position 1) goal element?))))

;; The number of elements in a stream that ends.
(define (stream-length stream)
  (%stream-fold (lambda (item total) (+ total 1)) 0 stream))

(define (%stream-fold combine state stream)
  (if (%stream-ended? stream)
      state
      (%stream-fold combine (combine (car stream) state) (force (cdr stream)))))

;; The stream of just the last element of stream.
(define (stream-last-pair stream)
  (let ((rest (stream-cdr stream)))
    (if (%stream-ended? rest)
        stream
        (stream-last-pair rest))))

;; The stream of the results of procedure on each element. With several streams it
;; takes an element of each, until the shortest ends.
(define (stream-map procedure stream . more)
  (cond ((null? more) (%stream-map-1 procedure stream))
        ((null? (cdr more)) (%stream-map-2 procedure stream (car more)))
        (else (%stream-map-rows procedure (cons stream more)))))

(define (%stream-map-1 procedure stream)
  (if (%stream-ended? stream)
      '()
      (cons-stream (procedure (car stream))
                   (%stream-map-1 procedure (force (cdr stream))))))

(define (%stream-map-2 procedure as bs)
  (if (or (%stream-ended? as) (%stream-ended? bs))
      '()
      (cons-stream (procedure (car as) (car bs))
                   (%stream-map-2 procedure (force (cdr as)) (force (cdr bs))))))

(define (%stream-map-rows procedure streams)
  (if (any %stream-ended? streams)
      '()
      (cons-stream (apply procedure (map car streams))
                   (%stream-map-rows procedure (map stream-cdr streams)))))

;; Calls procedure on each element of the streams, for its effect.
(define (stream-for-each procedure stream . more)
  (if (null? more)
      (%stream-fold (lambda (item nothing) (procedure item) nothing) (void) stream)
      (stream-for-each (lambda (row) (apply procedure row))
                       (%stream-map-rows list (cons stream more)))))

;; The stream of the elements that satisfy test.
(define (stream-filter test stream)
  (cond ((%stream-ended? stream) '())
        ((test (car stream)) (cons (car stream) (%filter-after test stream)))
        (else (stream-filter test (force (cdr stream))))))

;; A promise keeps what it started from until it has its value. Each delay-force
;; makes it start afresh, so that a long run of rejected elements is not kept.
(define (%filter-after test stream)
  (delay-force
   (let ((rest (force (cdr stream))))
     (cond ((%stream-ended? rest) (make-promise '()))
           ((test (car rest)) (make-promise (cons (car rest) (%filter-after test rest))))
           (else (%filter-after test rest))))))

;; The stream of the elements of all the streams, in order.
(define (stream-append . streams)
  (if (null? streams)
      '()
      (%stream-append (car streams) (cdr streams))))

(define (%stream-append stream later)
  (cond ((null? later) stream)
        ((%stream-ended? stream) (%stream-append (car later) (cdr later)))
        (else (cons-stream (car stream) (%stream-append (force (cdr stream)) later)))))

;; The elements of the streams that procedure returns for each element, in order.
(define (stream-append-map procedure stream . more)
  (%stream-flatten (apply stream-map procedure stream more)))

(define (%stream-then stream later)
  (if (%stream-ended? stream)
      (%stream-flatten (force later))
      (cons-stream (car stream) (%stream-then (force (cdr stream)) later))))

(define (%stream-flatten streams)
  (if (%stream-ended? streams)
      '()
      (%stream-then (car streams) (cdr streams))))
