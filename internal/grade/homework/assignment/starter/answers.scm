;;; Your answers to the questions in sheet.md. Write each one under its comment.
;;; To try them:   Run, or in a terminal pontoon -i answers.scm
;;; To check them: Check, or in a terminal pontoon grade .

;;; Question 1: reverse a list by a recursive process, and by an iterative one.

;; (define (reverse1 l) ...)
;; (reverse1 '(1 2 3 4)) => (4 3 2 1)


;; (define (reverse2 l) ...)
;; (reverse2 '((1 2) (3 4))) => ((3 4) (1 2))


;;; Question 2: map, as an iterative process.

;; (define (mapi proc l) ...)
;; (mapi square '(1 2 3 4)) => (1 4 9 16)


;;; Question 3: replace a number throughout a tree.

;; (define (substitute tree old new) ...)
;; (substitute '((1 2) ((3 1))) 1 5) => ((5 2) ((3 5)))
;; (substitute 1 1 5) => 5


;;; Question 4: drop a number throughout a tree, and any sublist that this empties.

;; (define (remove tree n) ...)
;; (remove '(1 (2 1)) 1) => ((2))
;; (remove '(1 (2 (1))) 1) => ((2))
;; (remove 1 1) => ()


;;; Question 5: play one game of twenty-one, and many.

;; (define (twenty-one strategy-1 strategy-2) ...)
;; Player 1 is dealt 10 and 8, and player 2 is dealt 9 and 8:
;; (with-deck '(10 9 8 8) (lambda () (twenty-one (stop-at 16) (stop-at 16)))) => 1


;; (define (test-strategy strategy-1 strategy-2 n) ...)
;; A player who never stops always loses:
;; (test-strategy (stop-at 99) (stop-at 16) 10) => 0


;;; Question 6: a strategy with a limit, and one that prints another's play.

;; (define (stop-at n) ...)
;; ((stop-at 16) (make-hand 6 15) 8) => #t
;; ((stop-at 16) (make-hand 6 16) 8) => #f


;; (define (watch-player strategy name) ...)
;; This also prints the total and the decision:
;; ((watch-player (stop-at 16) 'yael) (make-hand 6 15) 8) => #t


;;; Question 7 (bonus): ask for a card only when two strategies both would.

;; (define (both strategy-1 strategy-2) ...)
;; ((both (stop-at 19) (stop-at 16)) (make-hand 6 17) 8) => #f

