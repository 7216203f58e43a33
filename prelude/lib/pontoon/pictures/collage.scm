;;; Ready-made painters

;; These are the tools with which the figures are drawn.

;; Turns x y x y ..., in hundredths of the unit square, into a list of points (x . y).
(define (%figure-points numbers)
  (if (null? numbers)
      '()
      (cons (cons (/ (car numbers) 100.0) (/ (cadr numbers) 100.0))
            (%figure-points (cddr numbers)))))

;; Cuts every corner off a polygon, a quarter of the way along its two sides.
(define (%cut-corners points)
  (define (near p q)
    (cons (+ (* 0.75 (car p)) (* 0.25 (car q)))
          (+ (* 0.75 (cdr p)) (* 0.25 (cdr q)))))
  (append-map (lambda (p q) (if (equal? p q) (list p q) (list (near p q) (near q p))))
              points
              (append (cdr points) (list (car points)))))

;; A smooth closed curve, made by cutting corners again and again, as George Chaikin
;; did. A point that is given twice stays a corner.
(define (%smoothed points)
  (%cut-corners (%cut-corners (%cut-corners points))))

(define (%smooth-outline numbers) (%smoothed (%figure-points numbers)))

;; A shape like a collage of cut paper. Each piece is a grey, and then its outline.
(define (%collage pieces)
  (%area-shape (map (lambda (piece) (cons (car piece) (%smooth-outline (cdr piece))))
                    pieces)))
