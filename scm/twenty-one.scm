;;; Question 5: play twenty-one.
;;;
;;; A strategy takes the player's hand and the opponent's visible card, and
;;; returns true for another card. The commentate- procedures change no result:
;;; they report on the game when someone is watching.

(load "arguments.scm")

;; Plays one game and returns the winner, 1 or 2. A tie goes to player 2.
(define (twenty-one strategy-1 strategy-2)
  (define (bust? total) (> total 21))

  ;; Draws cards until the player stops or busts, and returns the total.
  (define (play-turn strategy hand opponent-card)
    (if (and (not (bust? (hand-total hand)))
             (strategy hand opponent-card))
        (play-turn strategy (hand-add-card hand (deal)) opponent-card)
        (commentate-turn (hand-total hand))))

  (define (play-game)
    (let* ((card-1 (deal))
           (card-2 (deal))
           (total-1 (play-turn strategy-1 (make-new-hand card-1) card-2)))
      (if (bust? total-1)
          2
          (let ((total-2 (play-turn strategy-2 (make-new-hand card-2) card-1)))
            (if (or (bust? total-2) (> total-1 total-2)) 1 2)))))

  (check-strategy "twenty-one" strategy-1)
  (check-strategy "twenty-one" strategy-2)
  (commentate-game play-game))

;; Plays that many games and returns how many player 1 won.
(define (test-strategy strategy-1 strategy-2 games)
  (define (count? n) (and (integer? n) (>= n 0)))

  (define (play games-left wins)
    (cond ((= games-left 0) wins)
          ((= (twenty-one strategy-1 strategy-2) 1) (play (- games-left 1) (+ wins 1)))
          (else (play (- games-left 1) wins))))

  (check-strategy "test-strategy" strategy-1)
  (check-strategy "test-strategy" strategy-2)
  (check-argument "test-strategy" count? "a whole number of games, 0 or more" games)
  (commentate-match games (lambda () (play games 0))))
