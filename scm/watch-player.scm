;;; Question 6: a strategy that decides as another does, and prints what happens.

(load "arguments.scm")

;; A strategy that decides as this one does, and prints its play under the name.
(define (watch-player strategy name)
  (define (name? x) (or (symbol? x) (string? x)))

  (define (capitalize text)
    (if (string=? text "")
        text
        (string-append (string-upcase (substring text 0 1))
                       (substring text 1 (string-length text)))))

  (check-strategy "watch-player" strategy)
  (check-argument "watch-player" name? "a name (a symbol or a string)" name)

  (let ((label (capitalize (if (symbol? name) (symbol->string name) name)))
        (asked-at #f))  ; the total at which the player asked for a card, if one is due

    (define (show . parts)
      (for-each display parts)
      (newline))

    (define (show-hand hand opponent-card)
      (show "  " label " visible " (hand-visible-card hand)
            " -- hand " (hand-total hand)
            " -- opponent visible " opponent-card))

    ;; A strategy is never shown the card that came, but the totals tell.
    (define (card-came? total) (and asked-at (> total asked-at)))

    (define (show-decision decision total)
      (display (make-string (+ (string-length label) 3) #\space))
      (if (card-came? total)
          (show "get card " (- total asked-at) " -- " decision " -- total " total)
          (show "no card -- " decision " -- total " total)))

    ;; A bust, or the other half of a both, ends a turn without asking us.
    (define (turn-over total)
      (if asked-at (show-decision (if (> total 21) "bust" "stop") total))
      (set! asked-at #f))

    (lambda (hand opponent-card)
      (let ((ask? (strategy hand opponent-card))
            (total (hand-total hand)))
        (commentate-watcher turn-over)
        (if (= total (hand-visible-card hand))  ; a new hand
            (set! asked-at #f))
        (cond ((card-came? total)
               (show-decision (if ask? "ask  " "stop") total)
               (if ask? (show-hand hand opponent-card)))
              (else
               (show-hand hand opponent-card)
               (if (not ask?) (show-decision "stop" total))))
        (set! asked-at (and ask? total))
        ask?))))
