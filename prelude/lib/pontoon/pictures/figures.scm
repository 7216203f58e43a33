;;; Ready-made painters

;; A painter that fills its frame with black.
(define black (number->painter 0))

;; A painter that fills its frame with white.
(define white (number->painter 255))

;; A painter that fills its frame with grey 150.
(define gray (number->painter 150))

;; A painter that is black at the lower left, and lighter towards the upper right.
(define diagonal-shading (procedure->painter (lambda (x y) (* 100 (+ x y)))))

;; A painter of a Z, in three strokes.
(define mark-of-zorro
  (vects->painter (list (vect 0.15 0.85) (vect 0.8 0.9) (vect 0.15 0.15) (vect 0.9 0.25))))

;; A painter of a waving figure, in lines. It stands in for the book's.
(define (pictures:wave frame) (%paint-shape %wave-shape frame))

(define %wave-shape
  (let ((outline (%smooth-outline
                  '(47 74  40 81  40 93  47 100  57 100  64 93  64 81  57 74  ; head
                    57 69  69 68  83 58  100 41  100 33  93 32  79 48  63 56  ; lowered arm
                    62 42  70 25  76 7  85 6  85 0  66 0  60 19  51 33        ; one leg
                    43 19  37 0  18 0  18 6  27 7  33 25  41 42               ; the other
                    41 57  19 54  11 62  4 79  0 86  0 95  9 96  12 85        ; raised arm
                    21 66  33 68  47 69))))
    (%line-shape (list (append outline (list (car outline)))))))
