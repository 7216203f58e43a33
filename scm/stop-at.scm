;;; Question 6: a strategy that asks for cards until its total reaches a limit.

(load "arguments.scm")

;; A strategy that asks for a card exactly when its total is below the limit.
(define (stop-at limit)
  (check-argument "stop-at" real? "a number" limit)
  (lambda (hand opponent-card)
    (< (hand-total hand) limit)))
