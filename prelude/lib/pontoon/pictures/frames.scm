;;; Vectors, frames and segments

;; Every procedure here also takes a program's own vectors, frames and segments, and
;; those that work out a new vector or frame give it in the program's representation.

;; A vector with two coordinates.
(define (make-vect x y) (%make-vect x y))

;; Another name for make-vect.
(define (vect x y) (%make-vect x y))

;; Whether obj was made by this library's make-vect.
(define (vect? obj) (%vect? obj))

;; The x coordinate of a vector.
(define (vector-xcor v) (%any-vect-x v))

;; The y coordinate of a vector.
(define (vector-ycor v) (%any-vect-y v))

;; Another name for vector-xcor.
(define (vect-x v) (%any-vect-x v))

;; Another name for vector-ycor.
(define (vect-y v) (%any-vect-y v))

;; The vector (0, 0).
(define zero-vector (%make-vect 0 0))

(define (%add v w)
  (%make-vect (+ (vector-xcor v) (vector-xcor w))
              (+ (vector-ycor v) (vector-ycor w))))

(define (%subtract v w)
  (%make-vect (- (vector-xcor v) (vector-xcor w))
              (- (vector-ycor v) (vector-ycor w))))

(define (%scale factor v)
  (%make-vect (* factor (vector-xcor v))
              (* factor (vector-ycor v))))

;; The sum of two vectors.
(define (vector-add v w) (%programs-vect (%add v w)))

;; The vector that leads from w to v.
(define (vector-sub v w) (%programs-vect (%subtract v w)))

;; A vector multiplied by a number.
(define (vector-scale factor v) (%programs-vect (%scale factor v)))

;; A frame: the parallelogram with a corner at origin, and two edges that leave it.
(define (make-frame origin edge1 edge2) (%make-frame origin edge1 edge2))

;; Another name for make-frame.
(define (frame origin edge1 edge2) (%make-frame origin edge1 edge2))

;; Whether obj was made by this library's make-frame.
(define (frame? obj) (%frame? obj))

;; The corner of a frame where a painter's (0, 0) goes.
(define (frame-origin frame) (%any-frame-origin frame))

;; The edge of a frame along which a painter's x grows.
(define (frame-edge1 frame) (%any-frame-edge1 frame))

;; The edge of a frame along which a painter's y grows.
(define (frame-edge2 frame) (%any-frame-edge2 frame))

(define (%place-in frame v)
  (%add (frame-origin frame)
        (%add (%scale (vector-xcor v) (frame-edge1 frame))
              (%scale (vector-ycor v) (frame-edge2 frame)))))

;; A procedure that maps a vector in the unit square to its place in frame.
(define (frame-coord-map frame)
  (lambda (v) (%programs-vect (%place-in frame v))))

;; A procedure from a frame to a plain frame inside it.
(define (%frame-transformer origin corner1 corner2)
  (let ((origin (%plain-vect origin))
        (corner1 (%plain-vect corner1))
        (corner2 (%plain-vect corner2)))
    (lambda (frame)
      (let* ((outer (%plain-frame frame))
             (new-origin (%place-in outer origin)))
        (%make-frame (%plain-vect new-origin)
                     (%plain-vect (%subtract (%place-in outer corner1) new-origin))
                     (%plain-vect (%subtract (%place-in outer corner2) new-origin)))))))

;; A procedure from a frame to a new one. The new one's origin and the ends of its two
;; edges are given as points of the unit square.
(define (make-relative-frame origin corner1 corner2)
  (let ((transform (%frame-transformer origin corner1 corner2)))
    (lambda (frame) (%programs-frame (transform frame)))))

;; Like %vect, this type is spelt out so that a segment prints with its fields.
(define %segment (%record-type 'segment #f 'start 'end))
(define %make-segment (%record-constructor %segment 'make-segment 0 1))
(define %segment? (%record-predicate %segment 'segment?))
(define %segment-start (%record-accessor %segment 'segment-start 0))
(define %segment-end (%record-accessor %segment 'segment-end 1))

;; A segment from one vector to another.
(define (make-segment start end) (%make-segment start end))

;; Another name for make-segment.
(define (segment start end) (%make-segment start end))

;; Whether obj was made by this library's make-segment.
(define (segment? obj) (%segment? obj))

;; The vector at which a segment starts.
(define (segment-start segment)
  (if (%segment? segment)
      (%segment-start segment)
      (%select-part segment "a segment" "2.48" 'start-segment 'segment-start)))

;; The vector at which a segment ends.
(define (segment-end segment)
  (if (%segment? segment)
      (%segment-end segment)
      (%select-part segment "a segment" "2.48" 'end-segment 'segment-end)))

;; The segments that join each of a list of vectors to the next.
(define (vects->segments vects)
  (unless (list? vects) (%wrong-type "a list of vectors" vects))
  (if (null? vects)
      '()
      (map (%choose-constructor 'make-segment 'start-segment "2.48" %make-segment)
           vects
           (cdr vects))))
