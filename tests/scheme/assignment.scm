(import (assignment))

(define (output-of thunk)
  (parameterize ((current-output-port (open-output-string)))
    (thunk)
    (get-output-string (current-output-port))))

(define (answering text thunk)
  (parameterize ((current-input-port (open-input-string text))) (thunk)))

(define (lines . texts)
  (apply string-append (map (lambda (text) (string-append text "\n")) texts)))

(define-syntax dealt
  (syntax-rules ()
    ((_ cards expression) (with-deck 'cards (lambda () expression)))))

(define-syntax printed
  (syntax-rules ()
    ((_ cards expression) (output-of (lambda () (dealt cards expression))))))

(define (never-consulted hand card) (error "this strategy must not be consulted"))
(define (watched limit name) (watch-player (stop-at limit) name))

(test-begin "assignment")

(test-group "reverse"
  (for-each (lambda (reverse)
              (test-equal '(4 3 2 1) (reverse '(1 2 3 4)))
              (test-equal '((3 4) (1 2)) (reverse '((1 2) (3 4))))
              (test-equal '() (reverse '()))
              (test-error "not a list" "expected a pair, got 5" (reverse 5))
              (test-error "improper" "expected a pair, got 2" (reverse '(1 . 2))))
            (list reverse1 reverse2)))

(test-group "mapi"
  (test-equal '(1 4 9) (mapi square '(1 2 3)))
  (test-equal '() (mapi square '()))
  (test-equal "calls in order" "123" (output-of (lambda () (mapi display '(1 2 3)))))
  (test-error "swapped arguments" "expected a pair, got #<procedure square>" (mapi '(1) square))
  (test-error "not a list" "expected a pair, got 1" (mapi square 1)))

(test-group "substitute"
  (test-equal '((5 2) ((3 5))) (substitute '((1 2) ((3 1))) 1 5))
  (test-equal 5 (substitute 1 1 5))
  (test-equal "numbers match by =" '(5 5) (substitute '(1. 1) 1 5))
  (test-equal "other leaves stay" '(a "1" () #(1) . 5) (substitute '(a "1" () #(1) . 1) 1 5))
  (test-error "not a number" "=: expected a number, got a" (substitute '(1) 'a 5)))

(test-group "remove"
  (test-equal '((2)) (remove '(1 (2 1)) 1))
  (test-equal '() (remove 1 1))
  (test-equal 2 (remove 2 1))
  (test-equal '() (remove '(1) 1))
  (test-equal '((2)) (remove '(1 (2 (1))) 1))
  (test-equal '() (remove '(((1) 1) 1) 1))
  (test-equal "an empty sublist stays" '(() (())) (remove '(() (1) (() 1)) 1))
  (test-equal "numbers match by =" '(a "1") (remove '(1. a "1") 1))
  (test-error "SRFI 1's order" "remove: expected a number" (remove odd? '(1 2))))

(test-group "hands and cards"
  (test-equal '(6 . 10) (make-hand 6 10))
  (test-equal '(6 . 6) (make-new-hand 6))
  (test-eqv 6 (hand-visible-card (hand-add-card (make-new-hand 6) 4)))
  (test-eqv 10 (hand-total (hand-add-card (make-new-hand 6) 4)))
  (test-error "not a hand" "expected a hand" (hand-total 6))
  (test-eq '() nil)
  (test-equal "a b" (output-of (lambda () (princ "a b"))))
  (test-equal "every card and no other" (iota 10 1)
              (sort (delete-duplicates (list-tabulate 2000 (lambda (i) (deal)))) <))
  (test-equal '(3 1 2) (dealt (3 1 2) (list (deal) (deal) (deal))))
  (test-equal "decks nest" '(3 9 1) (dealt (3 1) (list (deal) (dealt (9) (deal)) (deal))))
  (test-error "running out" "run out of cards" (dealt (3) (list (deal) (deal))))
  (test-assert "the deck is gone after an error" (<= 1 (deal) 10))
  (test-error "not a card" "expected a card" (dealt (3 king) (deal)))
  (test-error "not a deck" "expected a list" (with-deck 3 deal))
  (test-error "not a thunk" "expected a procedure" (with-deck '(3) 3)))

(test-group "asking the user"
  (test-eq interactive-strategy hit?)
  (test-equal "\nOpponent visible card: 8\nYour Total: 6\nGet another card (Y/N)? "
              (answering "y" (lambda () (printed () (hit? (make-new-hand 6) 8)))))
  (test-equal '(#t #t #t #f #f #f)
              (answering "y Y\n\n  yEs \r\nn\tN\nNO"
                         (lambda () (list-tabulate 6 (lambda (i) (user-says-y?))))))
  (test-equal "the rest of the line goes too" "next"
              (answering "y  \nnext\n" (lambda () (user-says-y?) (read-line))))
  (test-error "a word, not a datum" "expected y or n, got \"(y\"" (answering "(y" user-says-y?))
  (test-error "no answer" "input ended" (answering " \n" user-says-y?)))

(test-group "twenty-one"
  (test-eqv "higher" 1 (dealt (10 9 8 8) (twenty-one (stop-at 16) (stop-at 16))))
  (test-eqv "lower" 2 (dealt (10 9 8 10) (twenty-one (stop-at 16) (stop-at 16))))
  (test-eqv "a tie" 2 (dealt (10 9 8 9) (twenty-one (stop-at 16) (stop-at 16))))
  (test-eqv "21 is not bust" 1 (dealt (10 9 5 6 10) (twenty-one (stop-at 16) (stop-at 16))))
  (test-eqv "a bust loses at once" 2 (dealt (10 9 5 7) (twenty-one (stop-at 16) never-consulted)))
  (test-eqv "the house busts" 1 (dealt (2 9 6 7) (twenty-one (stop-at 0) (stop-at 16))))
  (let ((seen '()))
    (define (always hand card) (set! seen (cons (list hand card) seen)) 'yes)
    (dealt (6 8 10 9) (twenty-one always never-consulted))
    (test-equal "player 1's card is first, and a bust hand is not shown"
                '(((6 . 6) 8) ((6 . 16) 8)) (reverse seen)))
  (test-error "no strategy" "twenty-one: expected a strategy" (twenty-one (stop-at 16) 16)))

(test-group "test-strategy"
  (test-eqv 0 (test-strategy never-consulted never-consulted 0))
  (test-eqv 2 (dealt (5 4 4 5 9 1) (test-strategy (stop-at 0) (stop-at 0) 3)))
  (test-eqv 100 (test-strategy (stop-at 0) (stop-at 22) 1e2))
  (for-each (lambda (games)
              (test-error "bad count" "test-strategy: expected a whole number of games"
                          (test-strategy (stop-at 16) (stop-at 16) games)))
            '(-1 2.5 +inf.0 ten))
  (test-error "no strategy" "test-strategy: expected a strategy" (test-strategy 16 (stop-at 16) 0)))

(test-group "stop-at and both"
  (test-equal '(#t #f #f) (map (lambda (total) ((stop-at 16) (make-hand 6 total) 8)) '(15 16 17)))
  (test-error "no limit" "stop-at: expected a number" (stop-at 'sixteen))
  (test-equal '(#t #f #f #f)
              (map (lambda (a b) ((both (stop-at a) (stop-at b)) (make-hand 6 15) 8))
                   '(16 16 15 15) '(16 15 16 15)))
  (test-eq #f ((both (stop-at 19) never-consulted) (make-hand 9 19) 8))
  (test-error "no strategy" "both: expected a strategy" (both (stop-at 19) 'hit?)))

(test-group "watch-player"
  (test-equal "a bust"
              (lines "  Al visible 10 -- hand 10 -- opponent visible 2"
                     "     get card 5 -- ask   -- total 15"
                     "  Al visible 10 -- hand 15 -- opponent visible 2"
                     "     get card 9 -- bust -- total 24"
                     "Win: Player 2.")
              (printed (10 2 5 9) (twenty-one (watched 16 'al) never-consulted)))
  (test-equal "stopping on the first card, and a string for a name"
              (lines "  McCoy visible 10 -- hand 10 -- opponent visible 2"
                     "        no card -- stop -- total 10"
                     "Win: Player 1.")
              (printed (10 2) (twenty-one (watched 5 "mcCoy") (stop-at 0))))
  (test-equal "one watcher as both players"
              (lines "  Al visible 6 -- hand 6 -- opponent visible 8"
                     "     get card 4 -- stop -- total 10"
                     "  Al visible 8 -- hand 8 -- opponent visible 6"
                     "     get card 3 -- stop -- total 11"
                     "Win: Player 2.")
              (let ((al (watched 10 'al))) (printed (6 8 4 3) (twenty-one al al))))
  (test-equal "second in a both, and not consulted on the last card"
              (lines "  Al visible 6 -- hand 6 -- opponent visible 8"
                     "     get card 4 -- stop -- total 10"
                     "Win: Player 1.")
              (printed (6 8 4) (twenty-one (both (stop-at 10) (watched 16 'al)) (stop-at 0))))
  (test-equal "first in a both, and overruled"
              (lines "  Al visible 6 -- hand 6 -- opponent visible 8"
                     "     no card -- stop -- total 6"
                     "Win: Player 2.")
              (printed (6 8) (twenty-one (both (watched 16 'al) (stop-at 0)) (stop-at 0))))
  (let* ((calls 0)
         (al (watch-player (lambda (hand card) (set! calls (+ calls 1)) 'yes) 'al)))
    (test-equal "outside a game"
                (lines "  Al visible 5 -- hand 12 -- opponent visible 3")
                (printed () (test-eq "the same decision" 'yes (al (make-hand 5 12) 3))))
    (test-eqv "consults its strategy once" 1 calls))
  (test-error "no strategy" "watch-player: expected a strategy" (watch-player 'al (stop-at 16)))
  (test-error "no name" "watch-player: expected a name" (watch-player (stop-at 16) car)))

(test-group "commentary"
  (test-equal "silent until a watcher speaks, then on to the end"
              (lines "Game 2:"
                     "  Al visible 3 -- hand 3 -- opponent visible 10"
                     "     no card -- stop -- total 3"
                     "Win: Player 1."
                     ""
                     "Game 3:"
                     "Win: Player 2.")
              (printed (10 3 5 9  10 3 10  10 3 5 9) (test-strategy (stop-at 16) (watched 0 'al) 3)))
  (test-equal "off again in the next match" "" (printed (1 2) (test-strategy (stop-at 0) (stop-at 0) 1)))
  (test-error "an error in a watched match" "deal: the deck given to with-deck has run out of cards"
              (printed (1 2 3) (test-strategy (watched 16 'al) (stop-at 0) 1)))
  (test-equal "off after an error" "" (printed (1 2) (twenty-one (stop-at 0) (stop-at 0))))
  (let ((ponder (lambda (hand card)
                  (twenty-one (stop-at 0) (stop-at 0))
                  (test-strategy (stop-at 0) (stop-at 0) 1)
                  #f)))
    (test-equal "games that a strategy plays in its head are not part of the match"
                (lines "Game 1:"
                       "  Al visible 5 -- hand 5 -- opponent visible 4"
                       "     no card -- stop -- total 5"
                       "Win: Player 1.")
                (printed (5 4 1 1 1 1) (test-strategy (watched 0 'al) ponder 1)))))

(test-end "assignment")
