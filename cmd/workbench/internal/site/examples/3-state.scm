;;; Chapter 3: state and the environment model.
;;;
;;; Open Step and choose Environment, to see frames change.
;;; A click on a line's number sets a breakpoint there.

;; Each tally keeps its total in a frame of its own.
(define (make-tally total)
  (lambda (amount)
    (set! total (+ total amount))
    total))

(define apples (make-tally 0))
(define pears (make-tally 10))

(apples 3)
(apples 4)
(pears 1)

(draw-environment)
