;;; Making and showing painters

;; (paint [painter] [file] [#:width pixels] [#:height pixels])
;; Shows what painter draws in the unit square, or saves it as a .png or .svg file, by
;; default 200 pixels square. With no painter, it takes what has been drawn outside paint.
(define (pictures:paint . arguments) (%paint arguments 200))

;; (paint-hi-res [painter] [file] [#:width pixels] [#:height pixels])
;; Another name for paint.
(define (paint-hi-res . arguments) (%paint arguments 200))

;; (paint-hires [painter] [file] [#:width pixels] [#:height pixels])
;; Another name for paint.
(define (paint-hires . arguments) (%paint arguments 200))

;; (draw-line start end)
;; Draws a line between two vectors.
(define pictures:draw-line draw-line)

(define (%shape->painter shape)
  (lambda (frame) (%paint-shape shape frame)))

(define (%vect->point v)
  (let ((plain (%plain-vect v)))
    (cons (%vect-x plain) (%vect-y plain))))

;; A painter of a list of segments.
(define (segments->painter segments)
  (unless (list? segments) (%wrong-type "a list of segments" segments))
  (%shape->painter
   (%line-shape (map (lambda (segment)
                       (list (%vect->point (segment-start segment))
                             (%vect->point (segment-end segment))))
                     segments))))

;; A painter of the line that joins each of a list of vectors to the next.
(define (vects->painter vects)
  (unless (list? vects) (%wrong-type "a list of vectors" vects))
  (%shape->painter (%line-shape (list (map %vect->point vects)))))

(define (%nearest-grey number)
  (unless (and (real? number) (not (nan? number)))
    (%wrong-type "a grey (a real number, from 0 for black to 255 for white)" number))
  (exact (round (max 0 (min 255 number)))))

;; A painter that fills its frame with a grey, from 0 for black to 255 for white.
(define (number->painter grey)
  (%shape->painter
   (%area-shape (list (cons (%nearest-grey grey) '((0 . 0) (1 . 0) (1 . 1) (0 . 1)))))))

;; A painter whose grey at each point of the unit square is (grey-at x y). It asks about
;; a grid of points, as fine as the picture needs up to 1024 by 1024, or else with the
;; number of points along a side that is given.
(define (procedure->painter grey-at #!optional side)
  (%check-procedure grey-at)
  (unless (or (default-object? side) (and (exact-integer? side) (<= 1 side 1024)))
    (%wrong-type "a number of points from 1 to 1024" side))
  (let ((shape #f)
        (shape-side #f))
    (lambda (frame)
      (let ((side (if (default-object? side)
                      (min 1024 (%canvas-size (%current-canvas)))
                      side)))
        (unless (eqv? side shape-side)
          (set! shape (%sample-greys grey-at side))
          (set! shape-side side))
        (%paint-shape shape frame)))))

(define (%sample-greys grey-at side)
  (define (centre index) (/ (+ index 0.5) side))
  (let ((greys (make-bytevector (* side side))))
    (do ((row 0 (+ row 1)))
        ((= row side) (%grey-image-shape side greys))
      (do ((column 0 (+ column 1)))
          ((= column side))
        (bytevector-u8-set! greys
                            (+ (* row side) column)
                            (%nearest-grey (grey-at (centre column) (- 1 (centre row)))))))))

;; A painter of the image in a PNG or JPEG file.
(define (load-painter file)
  (%shape->painter (%load-image-shape file)))
