;;; Streams

;; The library srfi/41 has the book's names for streams whose first element is lazy too, so
;; it is made of Racket's. These names mean the same in both.
(define %srfi-41-names-in-racket
  '(stream stream? stream-cons stream-car stream-cdr stream-null? stream-pair? stream-ref
    stream-length stream-filter stream-append stream-for-each stream-fold))

;; The others are defined here, with %srfi-41- in front.
(define %srfi-41-names
  '(stream-null stream-lambda define-stream stream-let list->stream stream->list stream-map
    stream-zip stream-take stream-drop stream-take-while stream-drop-while stream-iterate
    stream-from stream-range stream-constant stream-scan))

(define %srfi-41-stream-null empty-stream)

(define-syntax %srfi-41-stream-lambda
  (syntax-rules ()
    ((_ parameters body1 body2 ...) (lambda parameters (stream-lazy (let () body1 body2 ...))))))

(define-syntax %srfi-41-define-stream
  (syntax-rules ()
    ((_ (name . parameters) body1 body2 ...)
     (define name (%srfi-41-stream-lambda parameters body1 body2 ...)))))

(define-syntax %srfi-41-stream-let
  (syntax-rules ()
    ((_ name ((variable init) ...) body1 body2 ...)
     (let name ((variable init) ...) (stream-lazy (let () body1 body2 ...))))))

(define (%srfi-41-list->stream items) (fold-right %cell-of empty-stream items))

;; A limit comes before the stream.
(define (%srfi-41-stream->list first #!optional stream)
  (if (default-object? stream) (racket:stream->list first) (racket:stream->list stream first)))

(define (%srfi-41-stream-map procedure stream . more)
  (%check-procedure procedure)
  (stream-lazy (%map-cells procedure (cons stream more))))

(define (%srfi-41-stream-zip . streams) (apply %srfi-41-stream-map list streams))

(define (%srfi-41-stream-take count stream)
  (stream-lazy (%stream-prefix stream count (const empty-stream))))

(define (%srfi-41-stream-drop count stream)
  (%check-count count)
  (stream-lazy (if (or (= count 0) (stream-empty? stream))
                   stream
                   (%srfi-41-stream-drop (- count 1) (racket:stream-rest stream)))))

(define (%starts-passing? test stream)
  (and (not (stream-empty? stream)) (test (racket:stream-first stream))))

(define (%srfi-41-stream-take-while test stream)
  (stream-lazy (if (%starts-passing? test stream)
                   (stream-cons (racket:stream-first stream)
                                (%srfi-41-stream-take-while test (racket:stream-rest stream)))
                   empty-stream)))

(define (%srfi-41-stream-drop-while test stream)
  (stream-lazy (if (%starts-passing? test stream)
                   (%srfi-41-stream-drop-while test (racket:stream-rest stream))
                   stream)))

(define (%srfi-41-stream-iterate next first)
  (stream-cons first (%srfi-41-stream-iterate next (next first))))

(define (%srfi-41-stream-from first #!optional step)
  (%srfi-41-stream-iterate (lambda (n) (+ n (if (default-object? step) 1 step))) first))

(define (%srfi-41-stream-range first past #!optional step)
  (in-range first past (cond ((not (default-object? step)) step) ((< first past) 1) (else -1))))

(define (%srfi-41-stream-constant . items)
  (let again ((left items))
    (cond ((pair? left) (stream-cons (car left) (again (cdr left))))
          ((pair? items) (again items))
          (else empty-stream))))

(define (%srfi-41-stream-scan combine result stream)
  (stream-cons result
               (if (stream-empty? stream)
                   empty-stream
                   (%srfi-41-stream-scan combine
                                         (combine result (racket:stream-first stream))
                                         (racket:stream-rest stream)))))
