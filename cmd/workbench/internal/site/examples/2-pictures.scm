;;; Chapter 2: the picture language.

(import (pontoon pictures))

;; Four copies of a painter, each turned a quarter further.
(define (pinwheel painter)
  (below (beside (rotate180 painter) (rotate270 painter))
         (beside (rotate90 painter) painter)))

;; A painter, with ever smaller copies above it and to its right.
(define (dwindle painter n)
  (if (= n 0)
      painter
      (let ((smaller (dwindle painter (- n 1))))
        (below (beside painter smaller)
               (beside smaller (flip-horiz smaller))))))

(paint (pinwheel (dwindle wave 2)) #:width 420 #:height 420)
