;;; One game of pontoon play: the assignment's own, with the house's cards on show.

(import (assignment))

;; The house may have a watcher of its own. From the time that one speaks, it tells
;; the rest of the turn, so that nothing is told twice. The model's watchers are
;; known by their call of commentate-watcher. One from the user's own watch-player
;; is known by its printing: bytes-printed says how much has been printed so far.
(let ((model-watch-player watch-player)
      (tell-commentary commentate-watcher)
      (house-deciding? #f)
      (house-watched? #f))

  (define (note-watcher turn-over)
    (when house-deciding? (set! house-watched? #t))
    (tell-commentary (if house-deciding?
                         turn-over
                         (lambda (total) (unless house-watched? (turn-over total))))))

  (define (on-show house bytes-printed)
    (define decision #f)
    (define show-decision (watch-player (lambda (hand opponent-card) decision) 'house))
    (lambda (hand opponent-card)
      (let ((before (bytes-printed)))
        (set! house-deciding? #t)
        (set! decision (house hand opponent-card))
        (set! house-deciding? #f)
        (when (and (not (eq? watch-player model-watch-player)) (> (bytes-printed) before))
          (set! house-watched? #t))
        (if house-watched? decision (show-decision hand opponent-card)))))

  (set! commentate-watcher note-watcher)
  (lambda (house bytes-printed)
    (set! house-watched? #f)
    (twenty-one interactive-strategy (on-show house bytes-printed))))
