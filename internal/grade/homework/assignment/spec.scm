;;; The checks of the assignment. They take either reading wherever the sheet
;;; leaves a point open, and try small inputs first.

(grading-spec 1
  (title "The Scheme assignment")
  (homework 1)
  (limits (steps 5000000))
  (uses make-hand make-new-hand hand-add-card hand-total hand-visible-card)
  (watches reverse reverse! append-reverse append-reverse! map map! map-in-order
           vector-map fold-right reduce-right racket:foldr))

;;; Lists and processes

(define reversers '(reverse reverse! append-reverse append-reverse!))
(define mappers '(map map! map-in-order vector-map))
(define right-folds '(fold-right reduce-right racket:foldr))

;; Returns one of the builtins called names to which process hands its list, or
;; most of it, or else #f. A small use on the side is not the job itself.
(define (builtin-used process names)
  (define (long? argument)
    (if (vector? argument)
        (long? (vector->list argument))
        (and (list? argument) (>= (length argument) 4))))
  (any (lambda (call) (and (memq (car call) names) (any long? (cdr call)) (car call)))
       (calls-of (lambda () (process (iota 8 1))))))

;; call is how process is shown, without its last argument.
(define (expect-own-work call process builtins)
  (trying `(,@call ',(iota 8 1)))
  (let ((name (builtin-used process builtins)))
    (when name
      (wrong "a solution that does the job itself"
             (format #f "one that calls the builtin ~a" name)))))

;; Tells how the stack grows from a short list to a long one, or returns #f if it does not.
(define (growth call process short long)
  (define (depth size)
    (trying `(,@call (iota ,size)))
    (let ((items (iota size)))
      (depth-of (lambda () (process items)))))
  (let* ((shallow (depth short))
         (deep (depth long)))
    (and (>= deep (+ shallow 2))
         (format #f "a stack ~a deep for ~a items, and ~a deep for ~a" shallow short deep long))))

;; The call that is shown is on a short list, so that a student can step it.
(define (wrong-process call expected got)
  (trying `(,@call (iota 4)))
  (wrong expected got))

;; Both of these use long lists only if short ones leave a doubt, as a solution may
;; be slow. A right fold is a recursive process, even though Pontoon's saves on stack.
(define (expect-recursive call process)
  (unless (or (builtin-used process right-folds)
              (growth call process 4 8)
              (growth call process 10 100))
    (wrong-process call
                   "a recursive process, whose stack grows with the list"
                   "a stack no deeper for 100 items than for 10")))

(define (expect-iterative call process)
  (let* ((fold (builtin-used process right-folds))
         (evidence (if fold
                       (format #f "a call of ~a, which is a recursive process" fold)
                       (and (growth call process 20 80) (growth call process 200 800)))))
    (when evidence
      (wrong-process call "an iterative process, whose stack does not grow with the list" evidence))))

(define-syntax expect-reversal
  (syntax-rules ()
    ((_ name)
     (begin (expect (name '(1 2 3 4)) '(4 3 2 1))
            (expect (name '((1 2) (3 4))) '((3 4) (1 2)))
            (expect (name '()) '())
            (expect (name '(7)) '(7))
            (expect (name '(5 () (2 (8 6)) 5 9)) '(9 5 (2 (8 6)) () 5))
            (expect-own-work '(name) name reversers)))))

(question 1 "reverse1 and reverse2"
  (answers reverse1 reverse2)
  (check "reverse1 reverses a list" (points 5) (needs reverse1)
    (expect-reversal reverse1))
  (check "reverse1 is a recursive process" (points 5) (needs reverse1)
    (hint "The result must be right first. In a recursive process, work waits for the inner call to return.")
    (expect-reversal reverse1)
    (expect-recursive '(reverse1) reverse1))
  (check "reverse2 reverses a list" (points 5) (needs reverse2)
    (expect-reversal reverse2))
  (check "reverse2 is an iterative process" (points 5) (needs reverse2)
    (hint "The result must be right first. An iterative process passes the answer so far to a tail call.")
    (expect-reversal reverse2)
    (expect-iterative '(reverse2) reverse2)))

(define (square-all items) (mapi square items))

(define (expect-mapping)
  (expect (mapi square '(1 2 3 4)) '(1 4 9 16))
  (expect (mapi square '()) '())
  (expect (mapi list '(3 1 2)) '((3) (1) (2)))
  (expect (mapi cdr '((1) (2 3) (4 5 6))) '(() (3) (5 6)))
  (expect (mapi odd? '(1 2 2)) '(#t #f #f))
  (expect-own-work '(mapi square) square-all mappers))

(question 2 "mapi"
  (answers mapi)
  (check "mapi gives the results in order" (points 5)
    (expect-mapping))
  (check "mapi is an iterative process" (points 5)
    (hint "The result must be right first. Collect the results in an argument, and mind their order.")
    (expect-mapping)
    (expect-iterative '(mapi square) square-all)))

;;; Trees

(question 3 "substitute"
  (answers substitute)
  (check "substitute replaces throughout a tree" (points 7)
    (expect (substitute '(1 2 1) 1 5) '(5 2 5))
    (expect (substitute '((1 2) ((3 1))) 1 5) '((5 2) ((3 5))))
    (expect (substitute '(4 (7 (4 (9 4))) 7) 4 7) '(7 (7 (7 (9 7))) 7))
    (expect (substitute '(2 (3)) 1 5) '(2 (3)))
    (expect (substitute '() 1 5) '()))
  (check "substitute takes a lone number" (points 3)
    (hint "A number is a tree too: the smallest one.")
    (expect (substitute 1 1 5) 5)
    (expect (substitute 2 1 5) 2)))

(question 4 "remove"
  (answers remove)
  (check "remove drops a number throughout a tree" (points 6)
    (expect (remove '(1 2 1 1 3) 1) '(2 3))
    (expect (remove '(1 (2 1)) 1) '((2)))
    (expect (remove '(1) 1) '())
    (expect (remove '((4 (5 4 6)) 7 4) 4) '(((5 6)) 7))
    (expect (remove '(2 (3)) 1) '(2 (3)))
    (expect (remove '() 1) '()))
  (check "remove drops the sublists that it empties" (points 6)
    (hint "Look at what is left of a sublist before you put it back.")
    (expect (remove '((1) 2) 1) '(2))
    (expect (remove '(1 (2 (1))) 1) '((2)))
    (expect (remove '(2 (1 1) 3) 1) '(2 3))
    (expect (remove '(2 ((4) 4) 3) 4) '(2 3))
    (expect (remove '(((1))) 1) '()))
  (check "remove takes a lone number" (points 3)
    (expect (remove 1 1) '())
    (expect (remove 2 1) 2)))

;;; Twenty-one
;;;
;;; A game is judged by what its strategies are shown, so that any hands, deal
;;; and deck will do.

(define-record-type sight
  (make-sight player visible total opponent asked?)
  sight?
  (player sight-player)
  (visible sight-visible)
  (total sight-total)
  (opponent sight-opponent)
  (asked? sight-asked?))

(define (of-player player) (lambda (sight) (eqv? (sight-player sight) player)))
(define (card? x) (and (integer? x) (<= 1 x 10)))

;; Calls (play strategy-1 strategy-2) with strategies that stop at two limits.
;; Returns its result, and what they were shown. It gives up after most sights.
(define (record play limit-1 limit-2 most)
  (call/cc
   (lambda (give-up)
     (define sights '())
     (define count 0)
     (define ((recorder player limit) hand opponent-card)
       (let ((total (hand-total hand)))
         (set! count (+ count 1))
         (set! sights (cons (make-sight player (hand-visible-card hand) total opponent-card
                                        (< total limit))
                            sights))
         (if (> count most) (give-up (list 'unfinished (reverse sights))))
         (< total limit)))
     (let ((result (play (recorder 1 limit-1) (recorder 2 limit-2))))
       (list result (reverse sights))))))

;; Puts sights into words, as in "player 1 asked at 4, 13, stopped at 19; player 2 asked at 6".
(define (tell sights)
  (define (bust? sight) (and (real? (sight-total sight)) (> (sight-total sight) 21)))
  (define (verb sight)
    (cond ((not (bust? sight)) (if (sight-asked? sight) "asked" "stopped"))
          ((sight-asked? sight) "was bust, and asked")
          (else "was bust")))
  ;; A strategy need not be shown the hand that busts, so a turn may end in a request.
  (define (end-of-turn sight)
    (if (and (sight-asked? sight) (not (bust? sight)))
        ", and was not consulted again, as after a bust; "
        "; "))
  (define (tell-one before sight)
    (let ((player (sight-player sight))
          (total (sight-total sight)))
      (cond ((not (and before (eqv? (sight-player before) player)))
             (format #f "~aplayer ~a ~a at ~a"
                     (if before (end-of-turn before) "") player (verb sight) total))
            ((and (sight-asked? sight) (string=? (verb before) (verb sight)))
             (format #f ", ~a" total))
            (else (format #f ", ~a at ~a" (verb sight) total)))))
  (let ((shown (take sights (min 24 (length sights)))))
    (if (null? sights)
        "no strategy was consulted"
        (string-append (apply string-append (map tell-one (cons #f shown) shown))
                       (if (> (length sights) 24) " ..." "")))))

;; Splits sights into rounds, each of player 1's turn and then player 2's.
(define (rounds-of sights)
  (if (null? sights)
      '()
      (let*-values (((turn-1 rest) (span (of-player 1) sights))
                    ((turn-2 rest) (span (of-player 2) rest)))
        (cons (append turn-1 turn-2) (rounds-of rest)))))

;; Returns the total that a turn ended with, or #f for a bust. A strategy may or
;; may not be shown the hand that busts.
(define (judge-turn turn broken)
  (define opening (car turn))
  (unless (and (card? (sight-total opening)) (= (sight-total opening) (sight-visible opening)))
    (broken "a turn that starts with one card, from 1 to 10"))
  (let next ((sight opening) (later (cdr turn)))
    (let ((total (sight-total sight)))
      (cond ((not (and (equal? (sight-visible sight) (sight-visible opening))
                       (equal? (sight-opponent sight) (sight-opponent opening))))
             (broken "the same visible cards all through a turn"))
            ((null? later)
             (cond ((> total 21) #f)
                   ((not (sight-asked? sight)) total)
                   ((<= total 11) (broken "another decision after a card that cannot bust"))
                   (else #f)))
            ((> total 21) (broken "a turn that ends once the total passes 21"))
            ((not (sight-asked? sight)) (broken "a turn that ends once the player stops"))
            ((not (card? (- (sight-total (car later)) total)))
             (broken "one card from 1 to 10 between two decisions"))
            (else (next (car later) (cdr later)))))))

;; Returns who won by the rules: 1, 2 or tie. Calls broken with a rule that was not kept.
(define (judge-game sights broken)
  (define (expect-shown sight other)
    (unless (equal? (sight-opponent sight) (sight-visible other))
      (broken (format #f "player ~a to be shown the other player's visible card, ~a, and not ~s"
                      (sight-player sight) (sight-visible other) (sight-opponent sight)))))
  (let-values (((turn-1 turn-2) (span (of-player 1) sights)))
    (when (or (null? turn-1) (any (of-player 1) turn-2))
      (broken "player 1's whole turn, and then player 2's"))
    (let ((total-1 (judge-turn turn-1 broken)))
      (cond ((not total-1)
             (if (null? turn-2)
                 2
                 (broken "player 1 to be consulted up to 21, and to lose at once above it")))
            ((null? turn-2) (broken "a turn for player 2"))
            (else
             (expect-shown (car turn-1) (car turn-2))
             (expect-shown (car turn-2) (car turn-1))
             (let ((total-2 (judge-turn turn-2 broken)))
               (cond ((or (not total-2) (> total-1 total-2)) 1)
                     ((< total-1 total-2) 2)
                     (else 'tie))))))))

;; The winner by the rules, or #f if one was not kept.
(define (winner-of sights)
  (call/cc (lambda (return) (judge-game sights (lambda (rule) (return #f))))))

(define (tie? sights) (eq? (winner-of sights) 'tie))

;; A game may settle a tie by playing again. Returns the sights of its last round.
(define (without-replays sights)
  (let ((rounds (rounds-of sights)))
    (if (and (> (length rounds) 1) (tie? (car rounds)))
        (without-replays (concatenate (cdr rounds)))
        sights)))

(define (why winner last-sight)
  (format #f (cond ((> (sight-total last-sight) 21) "~a, as the other player passed 21")
                   ((sight-asked? last-sight)
                    "~a, as the other player drew and was not consulted again, which means a bust")
                   (else "~a, who has the larger total"))
          winner))

;; Plays and judges games. Returns for each its first round's winner, and its sights.
(define (play-games count limit-1 limit-2)
  (trying `(twenty-one (stop-at ,limit-1) (stop-at ,limit-2)))
  (list-tabulate
   count
   (lambda (game)
     (let* ((recorded (record twenty-one limit-1 limit-2 100))
            (result (car recorded))
            (sights (cadr recorded))
            (deciding (without-replays sights)))
       (define (broken rule)
         (wrong rule (format #f "~s, in this game: ~a" result (tell sights))))
       (let ((winner (judge-game deciding broken)))
         (cond ((eq? winner 'tie) (unless (memv result '(1 2)) (broken "1 or 2, even for a tie")))
               ((not (eqv? result winner)) (broken (why winner (last sights)))))
         (cons (if (eq? deciding sights) winner 'tie) sights))))))

;; Any deck will do, but each card must be dealt anew.
(define (expect-fresh-cards games)
  (define (expect-variety cards-of fault)
    (unless (any (lambda (game) (let ((cards (cards-of (cdr game))))
                                  (and (> (length cards) 1) (not (apply = cards)))))
                 games)
      (wrong "cards that are dealt at random" fault)))
  (define (draws sights)
    (let ((totals (map sight-total (take-while (of-player 1) sights))))
      (map - (cdr totals) totals)))
  (when (< (length (delete-duplicates (map (lambda (game) (sight-total (cadr game))) games))) 3)
    (wrong "cards that are dealt at random" "the same opening in game after game"))
  (expect-variety (lambda (sights) (map sight-visible sights))
                  "the same visible card for both players, in every game")
  (expect-variety draws "the same card drawn again and again, in every turn"))

;; A game that takes 21 for a bust may give itself away only by never showing it.
(define (expect-21-shown player games)
  (define (shown? games)
    (any (lambda (game)
           (any (lambda (sight) (= (sight-total sight) 21)) (filter (of-player player) (cdr game))))
         games))
  (unless (or (shown? games)
              (shown? (if (= player 1) (play-games 200 21 1) (play-games 200 1 21))))
    (wrong "a strategy to be consulted at 21, which is no bust"
           (format #f "200 games in which player ~a was never shown 21" player))))

;; How often each card was dealt, counting only those that could not bust, as the
;; others may be unseen. Element 0 is their number.
(define (count-cards games)
  (define counts (make-vector 11 0))
  (define (count! index) (vector-set! counts index (+ (vector-ref counts index) 1)))
  (for-each (lambda (game)
              (fold (lambda (sight before)
                      (let* ((total (sight-total sight))
                             (earlier (if (= total (sight-visible sight)) 0 before)))
                        (when (<= earlier 11)
                          (count! 0)
                          (count! (exact (- total earlier))))
                        total))
                    0
                    (cdr game)))
            games)
  counts)

;; A chi-squared test, which a uniform deal passes 999 times in 1000.
(define (uniform? counts)
  (let ((mean (/ (vector-ref counts 0) 10.)))
    (< (apply + (map (lambda (count) (/ (square (- count mean)) mean))
                     (cdr (vector->list counts))))
       27.9)))

;; (win-probability (stop-at 16) (stop-at 15)), in which a tie is no win.
(define exact-odds 0.48272232253369846)

(define (expect-count games limit-1 limit-2)
  (trying `(test-strategy (stop-at ,limit-1) (stop-at ,limit-2) ,games))
  (let* ((recorded (record (lambda (s1 s2) (test-strategy s1 s2 games))
                           limit-1 limit-2 (* 50 (+ games 2))))
         (result (car recorded))
         (rounds (rounds-of (cadr recorded)))
         (decided (filter (lambda (round) (not (tie? round))) rounds))
         (played (if (= (length decided) games) decided rounds)))
    (unless (= (length played) games)
      (wrong (format #f "~a games to be played" games)
             (format #f "~s, after ~a" result
                     (if (= (length played) 1) "1 game" (format #f "~a games" (length played))))))
    (let* ((winners (map (lambda (game)
                           (define (broken rule)
                             (wrong rule (format #f "this game: ~a" (tell game))))
                           (judge-game game broken))
                         played))
           (wins (count (lambda (winner) (eqv? winner 1)) winners))
           (ties (count symbol? winners)))
      (unless (and (integer? result) (<= wins result (+ wins ties)))
        (wrong (format #f "~a, the games that player 1 won~a" wins
                       (if (> ties 0) (format #f ", or up to ~a with ties" (+ wins ties)) ""))
               (format #f "~s" result))))))

(question 5 "twenty-one and test-strategy"
  (answers twenty-one test-strategy)
  (check "twenty-one takes turns, and the larger total wins" (points 7) (needs twenty-one)
    (play-games 20 1 1)
    (play-games 40 12 10))
  (check "twenty-one ends a game at a bust" (points 7) (needs twenty-one)
    (hint "A total of 21 is no bust. If player 1 passes it, player 2 wins without playing.")
    (play-games 20 99 5)
    (play-games 20 5 99)
    (play-games 60 19 20))
  (check "twenty-one has the right odds" (points 4) (needs twenty-one) (limits (steps 20000000))
    (let* ((games (play-games 500 16 15))
           (counts (count-cards games))
           (wins (count (lambda (game) (eqv? (car game) 1)) games)))
      (expect-fresh-cards games)
      (expect-21-shown 1 games)
      (expect-21-shown 2 games)
      ;; 45 wins are four standard deviations.
      (when (and (uniform? counts) (> (abs (- wins (* 500 exact-odds))) 45))
        (wrong "player 1 to win about 241 of 500 games outright" wins))))
  ;; Limits up to 12 cannot bust, so a mistake about busts does not count twice.
  (check "test-strategy plays n games and counts player 1's wins" (points 7) (needs test-strategy)
    (for-each (lambda (games)
                (expect-count games 12 8)
                (expect-count games 5 11))
              '(3 1 0 10 40))))

;;; Strategies

(define (hand-of visible . cards)
  (fold (lambda (card hand) (hand-add-card hand card)) (make-new-hand visible) cards))

;; Returns the cards of some hand with this total.
(define (cards-worth total)
  (if (<= total 10) (list total) (append (cards-worth (- total 7)) '(7))))

(define (hand-code cards)
  (fold (lambda (card code) `(hand-add-card ,code ,card))
        `(make-new-hand ,(car cards))
        (cdr cards)))

(define (expect-decision code strategy cards opponent-card ask?)
  (trying `(,code ,(hand-code cards) ,opponent-card))
  (let ((decision (strategy (apply hand-of cards) opponent-card)))
    (unless (eq? (not decision) (not ask?))
      (wrong (format #f "~a, for a total of ~a" ask? (apply + cards)) (format #f "~s" decision)))))

;; A strategy that stops at limit, and tells seen of each total and opponent's card.
(define ((spy limit seen) hand opponent-card)
  (seen (list (hand-total hand) opponent-card))
  (< (hand-total hand) limit))

(define (ignore sight) #f)

;; Plays a turn of the given cards, as far as the strategy goes without a bust.
(define (play-turn strategy cards)
  (let next ((hand (make-new-hand (car cards))) (cards (cdr cards)))
    (when (and (<= (hand-total hand) 21) (strategy hand 9) (pair? cards))
      (next (hand-add-card hand (car cards)) (cdr cards)))))

(define (times-shown number text)
  (let next ((chars (string->list text)) (times 0))
    (if (null? chars)
        times
        (let-values (((digits rest) (span char-numeric? chars)))
          (if (null? digits)
              (next (cdr chars) times)
              (next rest (if (eqv? (string->number (list->string digits)) number)
                             (+ times 1)
                             times)))))))

(define (watched-turn limit cards)
  (trying (format #f "(watch-player (stop-at ~a) 'yael), dealt ~a" limit cards))
  (output-of (lambda () (play-turn (watch-player (spy limit ignore) 'yael) cards))))

;; Some watchers leave the printing to their own twenty-one. This finds a game in
;; which player 1 draws and stops, and sees if watching adds its totals to the output.
(define (watched-through-own-game?)
  (define (game seed wrap limit seen)
    (random-source-pseudo-randomize! default-random-source 0 seed)
    (output-of (lambda () (twenty-one (wrap (spy limit seen)) (spy 1 ignore)))))
  (define (watch strategy) (watch-player strategy 'yael))
  (and (answered? 'twenty-one)
       (let search ((seed 0))
         (let* ((totals '())
                (seen (lambda (sight) (set! totals (cons (car sight) totals))))
                (watched (game seed watch 16 seen)))
           (if (and (pair? totals) (<= 16 (car totals) 20))
               (let ((unwatched (game seed values 16 ignore)))
                 (and (every (lambda (total)
                               (> (times-shown total watched) (times-shown total unwatched)))
                             (drop-right totals 1))
                      (not (string=? watched (game seed watch 22 ignore)))))
               (and (< seed 20) (search (+ seed 1))))))))

;; Whether the student's own games keep the rules when player 1 is watched.
(define (plays-in-own-game?)
  (define (play s1 s2) (twenty-one (watch-player s1 'yael) s2))
  (and (answered? 'twenty-one)
       (every (lambda (game) (winner-of (without-replays (cadr (record play 12 10 100)))))
              (iota 20))))

;; A watcher may rely on its own twenty-one, and raise an error anywhere else. Then
;; it is judged in that game; if it fails there too, the first error is the one to show.
(define (alone-or-in-own-game alone in-own-game?)
  (define (attempt thunk) (guard (problem (#t #f)) (thunk)))
  (unless (or (attempt (lambda () (alone) #t)) (attempt in-own-game?))
    (alone)))

(define (printed text)
  (if (string=? text "") "no output" (string-append "the output \"" text "\"")))

(define (expect-same-decisions)
  (for-each
   (lambda (limit)
     (let* ((code `(watch-player (stop-at ,limit) 'yael))
            (sights '())
            (seen (lambda (sight) (set! sights (cons sight sights))))
            (watcher (begin (trying code) (watch-player (spy limit seen) 'yael))))
       (for-each
        (lambda (cards)
          (let ((total (apply + cards)))
            (when (< (- total (last cards)) limit)
              (set! sights '())
              (expect-decision code watcher cards 9 (< total limit))
              (unless (equal? sights `((,total 9)))
                (wrong (format #f "one call of the strategy, with total and card (~a 9)" total)
                       (if (null? sights)
                           "no call"
                           (format #f "calls with ~s" (reverse sights))))))))
        '((6) (6 7) (6 7 5) (3) (3 1) (3 1 10) (3 1 10 7)))))
   '(16 4)))

(define (expect-commentary)
  (let ((text (watched-turn 16 '(6 7 5))))
    (cond ((and (positive? (times-shown 13 text)) (positive? (times-shown 18 text)))
           ;; Both players are shown 6 and 14. One then stops, and the other busts.
           (let* ((asking (watched-turn 15 '(6 8 10)))
                  (stopping (watched-turn 14 '(6 8 10))))
             (when (string=? asking stopping)
               (wrong "output that tells a stop at 14 from a request for a card"
                      (string-append (printed stopping) " for both")))))
          ((not (watched-through-own-game?))
           (wrong "output with the totals 13 and 18" (printed text))))))

(question 6 "stop-at and watch-player"
  (answers stop-at (watch-player watch-strategy))
  (check "stop-at asks exactly below its limit" (points 8) (needs stop-at)
    (hint "At the limit itself the strategy stops.")
    (for-each (lambda (limit)
                (trying `(stop-at ,limit))
                (let ((strategy (stop-at limit)))
                  (for-each (lambda (total)
                              (expect-decision `(stop-at ,limit) strategy (cards-worth total)
                                               (+ 1 (modulo (* 3 total) 10)) (< total limit)))
                            (iota 21 1))))
              '(5 16 1 21)))
  (check "watch-player consults its strategy once, and decides the same" (points 6)
    (needs watch-player)
    (alone-or-in-own-game expect-same-decisions plays-in-own-game?))
  (check "watch-player prints the totals and the decisions" (points 6) (needs watch-player)
    (alone-or-in-own-game expect-commentary watched-through-own-game?)))

(question 7 "both" (bonus)
  (answers both)
  (check "both asks exactly when both strategies would" (points 10)
    (for-each
     (lambda (limit-1 limit-2)
       (define code `(both (stop-at ,limit-1) (stop-at ,limit-2)))
       (define sights '())
       (define (player number limit)
         (spy limit (lambda (sight) (set! sights (cons (cons number sight) sights)))))
       (trying code)
       (let ((strategy (both (player 1 limit-1) (player 2 limit-2))))
         (for-each (lambda (total)
                     (set! sights '())
                     (expect-decision code strategy (cards-worth total) 8
                                      (< total (min limit-1 limit-2)))
                     (unless (and (lset<= equal? sights `((1 ,total 8) (2 ,total 8)))
                                  (equal? sights (delete-duplicates sights)))
                       (wrong "at most one call of each strategy, with the same hand and card"
                              (format #f "these calls, as (strategy total card): ~s"
                                      (reverse sights)))))
                   '(4 10 17 20))))
     '(9 19) '(16 6))))
