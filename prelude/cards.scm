;;; Cards
;;; Replaceable: the prelude follows a program's own definitions of these names.

;; A hand: the card that the opponent can see, and the total of all its cards.
(define (make-hand visible-card total) (cons visible-card total))

;; The card of a hand that the opponent can see.
(define (hand-visible-card hand)
  (if (pair? hand) (car hand) (%wrong-type "a hand" hand)))

;; The total of the cards in a hand.
(define (hand-total hand)
  (if (pair? hand) (cdr hand) (%wrong-type "a hand" hand)))

;; A hand of one card, which is visible.
(define (make-new-hand first-card) (make-hand first-card first-card))

;; A new hand: this one with another card.
(define (hand-add-card hand new-card)
  (make-hand (hand-visible-card hand) (+ (hand-total hand) new-card)))

;; Inside with-deck, a pair whose car is the cards still to be dealt.
(define %deck (make-parameter #f))

;; A random card from 1 to 10, or inside with-deck the next card of the deck.
(define (deal)
  (let ((deck (%deck)))
    (cond ((not deck) (+ 1 (random 10)))
          ((null? (car deck)) (%fail "the deck given to with-deck has run out of cards"))
          (else (let ((cards (car deck)))
                  (set-car! deck (cdr cards))
                  (car cards))))))

;; Calls thunk, and meanwhile makes deal hand out the list of cards in order.
(define (with-deck cards thunk)
  (unless (list? cards) (%wrong-type "a list of cards" cards))
  (for-each (lambda (card)
              (unless (and (exact-integer? card) (positive? card))
                (%wrong-type "a card (a positive integer)" card)))
            cards)
  (unless (procedure? thunk) (%wrong-type "a procedure of no arguments" thunk))
  (parameterize ((%deck (list cards)))
    (thunk)))

;; A strategy that shows the hand and asks the user whether to take a card.
(define (interactive-strategy hand opponent-visible-card)
  (%commentate-question)
  (for-each display
            (list "\nOpponent visible card: " opponent-visible-card
                  "\nYour Total: " (hand-total hand)
                  "\nGet another card (Y/N)? "))
  (user-says-y?))

;; Another name for interactive-strategy.
(define hit? interactive-strategy)

;; Reads y, yes, n or no, in any case. On a terminal it asks until it gets one.
(define (user-says-y?)
  (let ask ()
    (let* ((word (%read-answer))
           (answer (and (string? word) (string-foldcase word))))
      (cond ((eof-object? word) (%fail "the input ended before an answer of y or n"))
            ((member answer '("y" "yes")) #t)
            ((member answer '("n" "no")) #f)
            ((%input-is-terminal?)
             (display "Please answer y or n: ")
             (ask))
            ((string=? word "") (ask))
            (else (%fail "expected y or n, got" word))))))

;; On a terminal an answer is a whole line, so that one of several words is not
;; tried word by word.
(define (%read-answer)
  (flush-output-port)
  (if (%input-is-terminal?)
      (let ((line (read-line)))
        (if (eof-object? line)
            line
            (let* ((port (open-input-string line))
                   (word (%read-word port)))
              (if (and (string? word) (eof-object? (peek-char port))) word line))))
      (%read-word (current-input-port))))

;; Reads the next word on this line, or "" if it has none, and the blanks after it.
(define (%read-word port)
  (define (blank? char)
    (and (char? char) (char-whitespace? char) (not (char=? char #\newline))))
  (define (skip-blanks)
    (let ((char (peek-char port)))
      (when (or (blank? char) (eqv? char #\newline)) (read-char port))
      (when (blank? char) (skip-blanks))))
  (let collect ((letters '()))
    (let ((char (read-char port)))
      (cond ((and (null? letters) (eof-object? char)) char)
            ((and (null? letters) (blank? char)) (collect letters))
            ((and (char? char) (not (char-whitespace? char))) (collect (cons char letters)))
            (else (when (blank? char) (skip-blanks))
                  (list->string (reverse letters)))))))
