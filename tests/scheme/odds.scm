(import (assignment))

(define (chart . arguments)
  (parameterize ((current-output-port (open-output-string)))
    (apply show-strategy arguments)
    (let ((text (open-input-string (get-output-string (current-output-port)))))
      (do ((line (read-line text) (read-line text))
           (lines '() (cons line lines)))
          ((eof-object? line) (reverse lines))))))

(define (asks-below-opponent hand card) (< (hand-total hand) card))
(define (asks-showing-2 hand card) (= (hand-visible-card hand) 2))

(test-begin "odds")

(test-group "win-probability"
  (test-eqv (/ 4827223225336984769083794857289 (expt 10 31))
            (win-probability (stop-at 16) (stop-at 15)))
  (test-approximate .424563 (win-probability (stop-at 16) (stop-at 16)) 5e-7)
  (test-eqv 45/100 (win-probability (stop-at 0) (stop-at 0)))
  (test-eqv 0 (win-probability (stop-at 22) (stop-at 22)))
  (test-eqv "the house busts when it shows a 2" 47/100 (win-probability (stop-at 0) asks-showing-2))
  (test-eqv "the house busts when player 1 shows a 2" 54/100
            (win-probability (stop-at 0) (lambda (hand card) (= card 2))))
  (test-eqv "watching changes nothing" 45/100
            (win-probability (watch-player (stop-at 0) 'al) (stop-at 0)))
  (test-error "no strategy" "expected a strategy" (win-probability (stop-at 16) 16))
  (test-error "asks the user" "reads input" (win-probability hit? (stop-at 16)))
  (test-error "tosses a coin" "changes its mind"
              (win-probability (stop-at 16) (lambda (hand card) (= 0 (random 2))))))

(test-group "best-response"
  (define best (best-response (stop-at 16)))
  (test-approximate .452585 (win-probability best (stop-at 16)) 5e-7)
  (test-eq #t (best (make-hand 5 11) 10))
  (test-eq #f (best (make-hand 5 21) 10))
  (test-eq #f (best (make-hand 5 25) 10))
  (test-eqv "it plays" 1 (with-deck '(10 9 10 8) (lambda () (twenty-one best (stop-at 16)))))
  (test-eqv "it lets the house bust" 1 (win-probability (best-response (stop-at 22)) (stop-at 22)))
  (test-error "no card" "expected a card from 1 to 10" (best (make-hand 5 11) 11))
  (test-error "no total" "expected a total" (best (make-hand 5 0) 1)))

(test-group "show-strategy"
  (test-equal '("       opponent's visible card"
                "total  1  2  3  4  5  6  7  8  9 10"
                "    1  .  H  H  H  H  H  H  H  H  H"
                "    2  .  .  H  H  H  H  H  H  H  H")
              (list-head (chart asks-below-opponent) 4))
  (test-equal '("   21  .  .  .  .  .  .  .  .  .  ." "H hit   . stop")
              (list-tail (chart asks-below-opponent) 22))
  (test-equal "    2  ?  ?  ?  ?  ?  ?  ?  ?  ?  ?" (list-ref (chart asks-showing-2) 3))
  (test-equal "H hit   . stop   ? depends on your visible card: (show-strategy strategy card)"
              (last (chart asks-showing-2)))
  (test-equal "    2  H  H  H  H  H  H  H  H  H  H" (list-ref (chart asks-showing-2 2) 2))
  (test-error "no card" "expected a card from 1 to 10" (show-strategy asks-showing-2 0)))

(test-end "odds")
