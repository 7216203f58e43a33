;;; Chapter 4: searching with amb.

(import (pontoon amb))

(define (insist condition)
  (if (not condition) (amb)))

(define (some-number low high)
  (insist (<= low high))
  (amb low (some-number (+ low 1) high)))

;; A way to pay an amount with a number of coins worth 1, 5 and 25.
(define (pay amount coins)
  (let* ((large (some-number 0 coins))
         (middling (some-number 0 (- coins large)))
         (small (- coins large middling)))
    (insist (= amount (+ (* 25 large) (* 5 middling) small)))
    `((,large of 25) (,middling of 5) (,small of 1))))

(pay 93 9)
