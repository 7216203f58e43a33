;;; All the solutions. Try them with: pontoon -i scm/assignment.scm

(load "reverse.scm")       ; question 1: reverse1, reverse2
(load "mapi.scm")          ; question 2: mapi
(load "substitute.scm")    ; question 3: substitute
(load "remove.scm")        ; question 4: remove
(load "twenty-one.scm")    ; question 5: twenty-one, test-strategy
(load "stop-at.scm")       ; question 6: stop-at
(load "watch-player.scm")  ; question 6: watch-player
(load "both.scm")          ; question 7: both
