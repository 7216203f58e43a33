;; A card table that rearranges its lists in place. A script of commands cuts, riffles,
;; deals and sorts several packs with set-car! and set-cdr!, and then the packs play a
;; game of war on queues. Procedures with two results return multiple values.
(import (scheme base) (scheme write))

(define seed 2024)

(define (roll! n)
  (set! seed (modulo (+ (* seed 1103) 12347) 1000003))
  (modulo seed n))

;;; Cards

(define suits '(clubs diamonds hearts spades))
(define ranks '(2 3 4 5 6 7 8 9 10 jack queen king ace))

(define (rank card) (car card))
(define (suit card) (cdr card))

(define (rank-value card)
  (case (rank card)
    ((jack) 11)
    ((queen) 12)
    ((king) 13)
    ((ace) 14)
    (else (rank card))))

(define (suit-value card)
  (case (suit card) ((clubs) 0) ((diamonds) 1) ((hearts) 2) ((spades) 3)))

(define (red? card) (case (suit card) ((diamonds hearts) #t) (else #f)))
(define (card-value card) (+ (* 13 (suit-value card)) (rank-value card)))
(define (lower-rank? a b) (< (rank-value a) (rank-value b)))
(define (lower-card? a b) (< (card-value a) (card-value b)))

(define (new-packs n)
  (let ((cards '()))
    (do ((i 0 (+ i 1))) ((= i n) cards)
      (for-each (lambda (s) (for-each (lambda (r) (set! cards (cons (cons r s) cards))) ranks))
                suits))))

;;; Surgery

(define (final-pair cells) (if (pair? (cdr cells)) (final-pair (cdr cells)) cells))

(define (splice! front back)
  (cond ((null? front) back)
        (else (set-cdr! (final-pair front) back) front)))

(define (turn-over! cells)
  (let loop ((cells cells) (done '()))
    (if (null? cells)
        done
        (let ((rest (cdr cells)))
          (set-cdr! cells done)
          (loop rest cells)))))

(define (sever! cells n)
  (if (zero? n)
      (values '() cells)
      (let* ((edge (list-tail cells (- n 1))) (back (cdr edge)))
        (set-cdr! edge '())
        (values cells back))))

(define (halve! cells) (sever! cells (quotient (length cells) 2)))

(define (separate! wanted? cells)
  (let ((in (list 'in)) (out (list 'out)))
    (let loop ((cells cells) (in-end in) (out-end out))
      (cond ((null? cells)
             (set-cdr! in-end '())
             (set-cdr! out-end '())
             (values (cdr in) (cdr out)))
            ((wanted? (car cells)) (set-cdr! in-end cells) (loop (cdr cells) cells out-end))
            (else (set-cdr! out-end cells) (loop (cdr cells) in-end cells))))))

(define (weave! right-first? left right)
  (let ((start (list 'start)))
    (let loop ((end start) (left left) (right right))
      (cond ((null? left) (set-cdr! end right))
            ((null? right) (set-cdr! end left))
            ((right-first? (car right) (car left))
             (set-cdr! end right)
             (loop right left (cdr right)))
            (else (set-cdr! end left) (loop left (cdr left) right))))
    (cdr start)))

(define (swap-neighbours! cells)
  (do ((rest cells (cddr rest)))
      ((or (null? rest) (null? (cdr rest))) cells)
    (let ((card (car rest)))
      (set-car! rest (cadr rest))
      (set-car! (cdr rest) card))))

(define (deal! cells players)
  (let ((hands (make-vector players '())))
    (let loop ((cells cells) (seat 0))
      (if (null? cells)
          (vector->list hands)
          (let ((rest (cdr cells)))
            (set-cdr! cells (vector-ref hands seat))
            (vector-set! hands seat cells)
            (loop rest (modulo (+ seat 1) players)))))))

(define (stack-up! hands) (if (null? hands) '() (splice! (car hands) (stack-up! (cdr hands)))))

;; The cards are closed into a ring, from which every step-th one is taken.
(define (count-out! cells step)
  (let ((end (final-pair cells)))
    (set-cdr! end cells)
    (let loop ((before end) (taken '()))
      (let* ((before (list-tail before (- step 1))) (chosen (cdr before)))
        (set-cdr! before (cdr chosen))
        (set-cdr! chosen taken)
        (if (eq? chosen before) chosen (loop before chosen))))))

;;; Three sorts

(define (merge-sort! less? cells)
  (if (or (null? cells) (null? (cdr cells)))
      cells
      (call-with-values (lambda () (halve! cells))
        (lambda (left right)
          (weave! less? (merge-sort! less? left) (merge-sort! less? right))))))

(define (quicksort! less? cells)
  (if (null? cells)
      cells
      (let*-values (((pivot) (car cells))
                    ((low others) (separate! (lambda (x) (less? x pivot)) cells))
                    ((high level) (separate! (lambda (x) (less? pivot x)) others)))
        (splice! (quicksort! less? low) (splice! level (quicksort! less? high))))))

(define (insertion-sort! less? cells)
  (let ((start (list 'start)))
    (let next ((cells cells))
      (unless (null? cells)
        (let ((rest (cdr cells)))
          (do ((at start (cdr at)))
              ((or (null? (cdr at)) (less? (car cells) (cadr at)))
               (set-cdr! cells (cdr at))
               (set-cdr! at cells)))
          (next rest))))
    (cdr start)))

;;; The script

(define (obey! command cards)
  (case (car command)
    ((cut) (let-values (((top bottom) (sever! cards (roll! (length cards)))))
             (splice! bottom top)))
    ((riffle) (let-values (((left right) (halve! cards)))
                (weave! (lambda (a b) (even? (roll! 10))) left right)))
    ((turn) (turn-over! cards))
    ((swap) (swap-neighbours! cards))
    ((colours) (call-with-values (lambda () (separate! red? cards)) splice!))
    ((count-out) (count-out! cards (cadr command)))
    ((deal) (stack-up! (map (lambda (hand) (obey-all! (cddr command) hand))
                            (deal! cards (cadr command)))))
    ((merge-sort) (merge-sort! lower-card? cards))
    ((quicksort) (quicksort! lower-rank? cards))
    ((insertion-sort) (insertion-sort! lower-card? cards))
    ((repeat) (do ((i 0 (+ i 1)) (cards cards (obey-all! (cddr command) cards)))
                  ((= i (cadr command)) cards)))
    (else (error "No such command:" command))))

(define (obey-all! script cards)
  (if (null? script) cards (obey-all! (cdr script) (obey! (car script) cards))))

;; A deal's hands are handled by map, in no fixed order, so their commands roll no dice.
(define script
  '((repeat 3 (riffle) (cut)) (merge-sort) (count-out 7) (swap) (riffle) (quicksort) (turn)
    (deal 13 (turn) (insertion-sort)) (colours) (count-out 3) (repeat 4 (cut) (riffle))))

;;; War. A queue is a pair of its first cell and its last.

(define (make-queue cells) (cons cells (final-pair cells)))
(define (queue-empty? queue) (null? (car queue)))

(define (dequeue! queue)
  (let ((card (caar queue)))
    (set-car! queue (cdar queue))
    card))

(define (enqueue-all! queue cells)
  (if (queue-empty? queue) (set-car! queue cells) (set-cdr! (cdr queue) cells))
  (set-cdr! queue (final-pair cells)))

;; The results are all the cards, and the first player's lead when play stops.
(define (play-war! cards turns)
  (let*-values (((left right) (halve! cards))
                ((north south) (values (make-queue left) (make-queue right))))
    (let turn ((n 0) (pot '()))
      (if (or (= n turns) (queue-empty? north) (queue-empty? south))
          (let ((lead (- (length (car north)) (length (car south)))))
            (values (stack-up! (list pot (car north) (car south))) lead))
          (let* ((a (dequeue! north))
                 (b (dequeue! south))
                 (pot (cons a (cons b pot))))
            (cond ((lower-rank? b a) (enqueue-all! north pot) (turn (+ n 1) '()))
                  ((lower-rank? a b) (enqueue-all! south pot) (turn (+ n 1) '()))
                  (else (turn (+ n 1) pot))))))))

(define (fingerprint cards)
  (do ((cards cards (cdr cards))
       (hash 0 (modulo (+ (* hash 59) (card-value (car cards))) 999983)))
      ((null? cards) hash)))

(define rounds 260)

(let play ((n 0) (cards (new-packs 6)) (total 0))
  (if (< n rounds)
      (let-values (((cards lead) (play-war! (obey-all! script cards) 500)))
        (play (+ n 1) cards (+ total lead)))
      (begin (write (list (length cards) (car cards) (fingerprint cards) total))
             (newline))))
