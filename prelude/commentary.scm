;;; Commentary on twenty-one

;; A strategy never learns of a bust, a game's number or its result, so the game
;; tells them to the commentary. That is silent until a watcher or
;; interactive-strategy speaks, and then stays on to the end of the match.

(define-record-type %match
  (%make-match game totals watchers on? interactive? turn-named? progress)
  %match?
  (game %game-number %set-game-number!)  ; #f for a game on its own
  (totals %totals %set-totals!)          ; of finished turns, latest first; #f between games
  (watchers %watchers %set-watchers!)    ; who to tell how this turn ends
  (on? %commentary-on? %set-commentary-on!)
  (interactive? %interactive? %set-interactive!)
  (turn-named? %turn-named? %set-turn-named!)
  (progress %match-progress))            ; #f if none is to be shown

;; A parameter, so that nothing outlasts a match that ends in an error or Ctrl-C.
(define %current-match (make-parameter #f))

(define (%with-match game progress thunk)
  (parameterize ((%current-match (%make-match game #f '() #f #f #f progress)))
    (thunk)))

(define (%match-in-play)
  (let ((match (%current-match)))
    (and match (%totals match) match)))

;; Calls thunk, which plays that many games. They are numbered, and a long match
;; shows its progress on a terminal.
(define (commentate-match games thunk)
  (let ((progress (and (not (%current-match)) (%start-progress (exact games)))))
    (dynamic-wind (lambda () #f)
                  (lambda () (%with-match 0 progress thunk))
                  (lambda () (when progress (%erase-progress))))))

;; Calls thunk, which plays a game and returns the winner, and announces the winner.
(define (commentate-game thunk)
  (let ((match (%current-match)))
    (if (and match (not (%totals match)))
        (begin
          (%open-game match)
          (let ((winner (thunk)))
            (%close-game match winner)
            winner))
        (%with-match #f #f (lambda () (commentate-game thunk))))))

;; Records that a player's turn ended with this total, and returns the total.
(define (commentate-turn total)
  (let ((match (%match-in-play)))
    (when match
      (%set-totals! match (cons total (%totals match)))
      (when (%commentary-on? match)
        (for-each (lambda (turn-over) (turn-over total)) (reverse (%watchers match)))
        (%set-watchers! match '())
        (%set-turn-named! match #f)))
    total))

;; Turns the commentary on for a watcher who is about to print. When the turn
;; ends, turn-over is called with the player's final total.
(define (commentate-watcher turn-over)
  (let ((match (%match-in-play)))
    (when match
      (%turn-commentary-on match)
      (unless (memq turn-over (%watchers match))
        (%set-watchers! match (cons turn-over (%watchers match)))))
    (fresh-line)))

(define (%commentate-question)
  (let ((match (%match-in-play)))
    (when (and match (not (%turn-named? match)))
      (%turn-commentary-on match)
      (%set-interactive! match #t)
      (%set-turn-named! match #t)
      (%comment "Player " (+ 1 (length (%totals match))) "'s turn."))))

(define (%turn-commentary-on match)
  (unless (%commentary-on? match)
    (%set-commentary-on! match #t)
    (when (%match-progress match) (%erase-progress))
    (when (%game-number match) (%comment "Game " (%game-number match) ":\n"))))

(define (%open-game match)
  (let ((played (%game-number match)))
    (%set-totals! match '())
    (when played
      (%set-game-number! match (+ played 1))
      (cond ((%commentary-on? match) (%comment "\nGame " (+ played 1) ":\n"))
            ((%match-progress match) (%show-progress (%match-progress match) played))))))

(define (%close-game match winner)
  (when (%interactive? match)
    (do ((totals (reverse (%totals match)) (cdr totals))
         (player 1 (+ player 1)))
        ((null? totals))
      (%comment "Player " player " has " (car totals)
                (if (> (car totals) 21) " -- bust.\n" ".\n"))))
  (when (%commentary-on? match) (%comment "Win: Player " winner ".\n"))
  (%set-totals! match #f))

(define (%comment . parts)
  (fresh-line)
  (for-each display parts))
