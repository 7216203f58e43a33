;;; Ready-made painters

;; A painter of a tiling by fish. It is Pontoon's own drawing, and stands in for one by
;; M. C. Escher.
(define (escher) (%shape->painter %escher-shape))

;; The fish swim in rows, nose to tail, and each row is half a fish ahead of the one
;; below. A fish is 100 long, and its head is at (0, 0).
(define %fish-in-a-row 3)
(define %rows-of-fish 8)
(define %row-height 44)

(define (%moved points dx dy)
  (map (lambda (p) (cons (+ (car p) dx) (+ (cdr p) dy))) points))

(define (%mirrored points)
  (map (lambda (p) (cons (car p) (- (cdr p)))) points))

(define (%with-mirror-image points)
  (append points (reverse (%mirrored points))))

;; The outline uses each of two curves twice, so that it fits its neighbours: the fork of
;; the tail is the nose of the fish behind, and the waist is the belly of the one above.
(define %fish-body
  (let* ((nose '((0 . 19) (0 . 19) (6 . 11) (9 . 3)))
         (back '((-50 . 25) (-50 . 25) (-38 . 29) (-21 . 40) (-8 . 28)))
         (fork (reverse (%moved nose -100 0)))
         (waist (%moved (%mirrored (cddr back)) -50 %row-height)))
    (%smoothed (%with-mirror-image (append fork waist back nose)))))

(define %fish-markings
  (let ((gill '((-14 . 21) (-14 . 21) (-24 . 0) (-14 . -21) (-14 . -21) (-19 . 0)))
        (fin '((-27 . 0) (-27 . 0) (-36 . 6) (-51 . 3) (-51 . 3) (-46 . -4) (-47 . -14)
               (-47 . -14) (-34 . -10)))
        (mouth '((7 . -5) (7 . -5) (1 . -7) (-6 . -4) (-6 . -4) (0 . -11)))
        (ray '((-74 . 2) (-74 . 2) (-83 . 7) (-92 . 12) (-92 . 12) (-84 . 4))))
    (map %smoothed (list gill fin mouth ray (%mirrored ray)))))

(define (%fish-eye radius)
  (let ((left (- -5 radius)) (right (+ -5 radius))
        (bottom (- 9 (* 1.2 radius))) (top (+ 9 (* 1.2 radius))))
    (%smoothed (list (cons left bottom) (cons right bottom) (cons right top) (cons left top)))))

;; The pieces of one fish, pressed flat where they would leave the unit square.
(define (%fish column row)
  (define (within-square fraction) (max 0 (min 1 fraction)))
  (define (piece grey points)
    (cons grey
          (map (lambda (p)
                 (cons (within-square (/ (car p) 100 %fish-in-a-row))
                       (within-square (/ (cdr p) %row-height %rows-of-fish))))
               (%moved points (+ (* 100 column) (if (odd? row) 50 0)) (* %row-height row)))))
  ;; Three kinds of fish are enough for no two neighbours to be alike.
  (let* ((kind (modulo (if (odd? row) (+ column 2) column) 3))
         (body-grey (list-ref '(44 140 228) kind))
         (marking-grey (list-ref '(130 220 140) kind)))
    (append (list (piece body-grey %fish-body))
            (map (lambda (points) (piece marking-grey points)) %fish-markings)
            (list (piece 255 (%fish-eye 4.6))
                  (piece 0 (%fish-eye 2.4))))))

(define %escher-shape
  (%area-shape
   (append-map (lambda (row)
                 (append-map (lambda (column) (%fish column row))
                             (iota (+ %fish-in-a-row 2) -1)))
               (iota (+ %rows-of-fish 1)))))
