;;; An R7RS program, with mutable hands in a library and a shuffled deck.
(define-library (my hands)
  (import (scheme base))
  (export make-new-hand hand-add-card hand-total hand-visible-card)
  (begin
    (define-record-type Hand (hand cards) hand? (cards cards set-cards!))
    (define (make-new-hand card) (hand (list card)))
    (define (hand-add-card h card) (set-cards! h (append (cards h) (list card))) h)
    (define (hand-total h) (apply + (cards h)))
    (define (hand-visible-card h) (car (cards h)))))

(import (scheme base) (scheme write) (only (srfi 1) fold fold-right iota) (srfi 27) (my hands))

(define (reverse1 xs) (fold-right (lambda (x rest) (append rest (list x))) '() xs))
(define (reverse2 xs) (fold cons '() xs))

(define (mapi f . lists)
  (let loop ((lists lists) (done '()))
    (if (memq '() lists)
        (reverse done)
        (loop (map cdr lists) (cons (apply f (map car lists)) done)))))

(define (walk tree leaf join)
  (if (list? tree) (join (map (lambda (t) (walk t leaf join)) tree)) (leaf tree)))

(define (substitute tree old new) (walk tree (lambda (x) (if (equal? x old) new x)) values))

(define (remove tree n)
  (walk tree
        (lambda (x) (if (equal? x n) '() x))
        (lambda (parts) (fold-right (lambda (p ps) (if (null? p) ps (cons p ps))) '() parts))))

(define (newDeck)
  (let ((deck (list->vector (map (lambda (i) (+ 1 (modulo i 10))) (iota 40))))
        (left 40))
    (lambda ()
      (let* ((i (random-integer left)) (card (vector-ref deck i)))
        (set! left (- left 1))
        (vector-set! deck i (vector-ref deck left))
        card))))

(define (twenty-one s1 s2)
  (call/cc
   (lambda (return)
     (let* ((draw (newDeck)) (h1 (make-new-hand (draw))) (h2 (make-new-hand (draw))))
       (define (play! strategy mine theirs ifBust)
         (when (guard (e (#t #f)) (strategy mine (hand-visible-card theirs)))
           (hand-add-card mine (draw))
           (when (> (hand-total mine) 21) (return ifBust))
           (play! strategy mine theirs ifBust)))
       (play! s1 h1 h2 2)
       (play! s2 h2 h1 1)
       (if (> (hand-total h1) (hand-total h2)) 1 2)))))

(define (test-strategy s1 s2 n)
  (fold (lambda (i won) (if (eqv? (twenty-one s1 s2) 1) (+ won 1) won)) 0 (iota n)))

(define (stop-at n) (lambda (h card) (and (< (hand-total h) n) 'hit)))

(define console (current-output-port))
(define (watch-player strategy name)
  (lambda (h card)
    (let ((decision (strategy h card)))
      (write (list name (hand-total h) decision) console)
      decision)))

(define (both . strategies)
  (lambda (h card) (fold (lambda (s so-far) (and so-far (s h card))) #t strategies)))
