;;; Exact odds for twenty-one

;; Player 1's exact chance of winning twenty-one, for strategies that depend
;; only on their arguments.
(define (win-probability strategy-1 strategy-2)
  (%solve-win-probability (%tabulate-strategy strategy-1) (%tabulate-strategy strategy-2)))

;; The strategy that gives player 1 the highest chance against this one.
(define (best-response strategy-2)
  (let ((table (%solve-best-response (%tabulate-strategy strategy-2))))
    (named-lambda (best-strategy hand opponent-visible-card)
      (let ((total (hand-total hand)))
        (unless (and (exact-integer? total) (positive? total))
          (%wrong-type "a total that is a positive integer" total))
        (and (<= total 21)
             (%asks? table (%checked-card (hand-visible-card hand))
                     total (%checked-card opponent-visible-card)))))))

;; Prints where a strategy asks for a card, by its total and the opponent's
;; card: for all hands, or for those that show visible-card.
(define (show-strategy strategy #!optional visible-card)
  (define cards (iota 10 1))
  (define visible-cards
    (if (default-object? visible-card) cards (list (%checked-card visible-card))))
  (define table (%tabulate-strategy strategy))
  (define mixed? #f)
  (define (mark total opponent)
    (let ((decisions (map (lambda (visible) (%asks? table visible total opponent))
                          (filter (lambda (visible) (<= visible total)) visible-cards))))
      (cond ((not (memq #f decisions)) "H")
            ((not (memq #t decisions)) ".")
            (else (set! mixed? #t) "?"))))
  (define (show-row label cells)
    (display (string-pad-left label 5))
    (for-each (lambda (cell) (display (string-pad-left cell 3))) cells)
    (newline))
  (fresh-line)
  (display "       opponent's visible card\n")
  (show-row "total" (map number->string cards))
  (do ((total (car visible-cards) (+ total 1)))
      ((> total 21))
    (show-row (number->string total) (map (lambda (opponent) (mark total opponent)) cards)))
  (display "H hit   . stop")
  (when mixed? (display "   ? depends on your visible card: (show-strategy strategy card)"))
  (newline))

(define (%checked-card card)
  (if (and (exact-integer? card) (<= 1 card 10))
      card
      (%wrong-type "a card from 1 to 10" card)))

;; A table is a bytevector with a 1 for each position where a strategy asks for
;; a card. The solver in builtins/odds.go uses the same layout.
(define (%position-index visible total opponent)
  (+ (* 210 (- visible 1)) (* 21 (- opponent 1)) (- total 1)))

(define (%asks? table visible total opponent)
  (= 1 (bytevector-u8-ref table (%position-index visible total opponent))))

;; Built card by card as in a game, so that any representation of hands will do.
(define (%hand-worth visible total)
  (let add ((hand (make-new-hand visible)) (missing (- total visible)))
    (if (= missing 0)
        hand
        (let ((card (min missing 10)))
          (add (hand-add-card hand card) (- missing card))))))

;; The odds of a strategy that asks the user or tosses a coin would be wrong, so
;; it gets a bait to read, and is asked about every position twice. What it
;; prints is dropped.
(define (%tabulate-strategy strategy)
  (define bait (open-input-string "n"))
  (define (refuse reason)
    (%fail (string-append "expected a strategy that depends only on its arguments, but this one "
                          reason ":")
           strategy))
  (define (decision visible total opponent)
    (let ((ask? (strategy (%hand-worth visible total) opponent)))
      (when (eof-object? (peek-char bait)) (refuse "reads input"))
      (if ask? 1 0)))
  (define (tabulate)
    (do ((table (make-bytevector 2100 0))
         (visible 1 (+ visible 1)))
        ((> visible 10) table)
      (do ((opponent 1 (+ opponent 1))) ((> opponent 10))
        (do ((total visible (+ total 1))) ((> total 21))
          (bytevector-u8-set! table (%position-index visible total opponent)
                              (decision visible total opponent))))))
  (unless (procedure? strategy) (%wrong-type "a strategy (a procedure)" strategy))
  (parameterize ((current-input-port bait)
                 (current-output-port (open-output-string))
                 (%current-match #f))
    (let ((table (tabulate)))
      (unless (equal? table (tabulate)) (refuse "changes its mind"))
      table)))
