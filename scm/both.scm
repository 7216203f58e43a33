;;; Question 7: a strategy that asks for a card only when two others both would.

(load "arguments.scm")

;; A strategy that asks when both would. Once the first says stop, the second is not
;; consulted. So with (both (stop-at 19) hit?) the user is asked only below 19.
(define (both strategy-1 strategy-2)
  (check-strategy "both" strategy-1)
  (check-strategy "both" strategy-2)
  (lambda (hand opponent-card)
    (and (strategy-1 hand opponent-card)
         (strategy-2 hand opponent-card))))
