;;; Turning and combining painters

;; A painter that paints in a part of its frame. That part's origin and the ends of its
;; two edges are given as points of the unit square.
(define (transform-painter painter origin corner1 corner2)
  (%check-painter painter)
  (let ((transform (%frame-transformer origin corner1 corner2)))
    (lambda (frame) (%call-painter painter (transform frame)))))

;; A painter's mirror image, with left and right exchanged.
(define (flip-horiz painter) (transform-painter painter (vect 1 0) (vect 0 0) (vect 1 1)))

;; A painter's mirror image, with top and bottom exchanged.
(define (flip-vert painter) (transform-painter painter (vect 0 1) (vect 1 1) (vect 0 0)))

;; A painter turned a quarter of a turn anticlockwise.
(define (rotate90 painter) (transform-painter painter (vect 1 0) (vect 1 1) (vect 0 0)))

;; A painter turned half a turn.
(define (rotate180 painter) (transform-painter painter (vect 1 1) (vect 0 1) (vect 1 0)))

;; A painter turned three quarters of a turn anticlockwise.
(define (rotate270 painter) (transform-painter painter (vect 0 1) (vect 0 0) (vect 1 1)))

;; A painter that calls each of the painters on the same frame, the first one first.
(define (superpose . painters)
  (for-each %check-painter painters)
  (lambda (frame)
    (let ((plain (%plain-frame frame)))
      (for-each (lambda (painter) (%call-painter painter plain)) painters))))

(define (%in-column painter left right)
  (transform-painter painter (vect left 0) (vect right 0) (vect left 1)))

(define (%in-row painter bottom top)
  (transform-painter painter (vect 0 bottom) (vect 1 bottom) (vect 0 top)))

;; Two painters side by side.
(define (beside left right)
  (superpose (%in-column left 0 0.5)
             (%in-column right 0.5 1)))

;; Three painters side by side.
(define (beside3 left middle right)
  (superpose (%in-column left 0 (/ 1.0 3))
             (%in-column middle (/ 1.0 3) (/ 2.0 3))
             (%in-column right (/ 2.0 3) 1)))

;; Two painters, the first below the second.
(define (below bottom top)
  (superpose (%in-row bottom 0 0.5)
             (%in-row top 0.5 1)))

;; Three painters, each above the next.
(define (above3 top middle bottom)
  (superpose (%in-row top (/ 2.0 3) 1)
             (%in-row middle (/ 1.0 3) (/ 2.0 3))
             (%in-row bottom 0 (/ 1.0 3))))
