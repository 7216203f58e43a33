;;; For scm: capitals, its own hands and interactive strategy, court cards worth
;;; ten, the house dealt first, ties to player 1, and a last look at a bust hand.
(require 'random)

(DEFINE (Make-Hand Visible Total) (VECTOR Total Visible))
(DEFINE (Hand-Visible-Card H) (VECTOR-REF H 1))
(DEFINE (Hand-Total H) (VECTOR-REF H 0))
(DEFINE (Make-New-Hand C) (Make-Hand C C))
(DEFINE (Hand-Add-Card H C) (Make-Hand (Hand-Visible-Card H) (+ C (Hand-Total H))))
(DEFINE (Draw-Card) (MIN 10 (1+ (RANDOM 13))))

(define (user-says-y?) (eq? (read) 'y))
(define (interactive-strategy hand card)
  (newline) (princ "Your Total: ") (princ (hand-total hand))
  (user-says-y?))

(define (append a b) (if (null? a) b (cons (car a) (append (cdr a) b))))
(define (Reverse1 L) (if (null? L) () (append (Reverse1 (cdr L)) (cons (car L) nil))))

(define (Reverse2 L) (reverse L))
(define (reverse l)
  (define (iter l r) (if (null? l) r (iter (cdr l) (cons (car l) r))))
  (iter l nil))

(define (last-pair-of l) (if (null? (cdr l)) l (last-pair-of (cdr l))))
(define (MapI f l)
  (define results (list 'head))
  (for-each (lambda (x) (set-cdr! (last-pair-of results) (list (f x)))) l)
  (cdr results))

(define (substitute t old new)
  (cond ((null? t) nil)
        ((number? t) (if (= t old) new t))
        (else (cons (substitute (car t) old new) (substitute (cdr t) old new)))))

(define (remove t n)
  (cond ((null? t) nil)
        ((number? t) (if (= t n) nil t))
        ((null? (remove (car t) n)) (remove (cdr t) n))
        (else (cons (remove (car t) n) (remove (cdr t) n)))))

(define (play-hand strategy hand card)
  (cond ((not (strategy hand card)) hand)
        ((> (hand-total hand) 21) hand)
        (else (play-hand strategy (hand-add-card hand (draw-card)) card))))

(define (Twenty-One s1 s2)
  (let* ((house (make-new-hand (draw-card)))
         (player (play-hand s1 (make-new-hand (draw-card)) (hand-visible-card house))))
    (if (> (hand-total player) 21)
        2
        (let ((house (play-hand s2 house (hand-visible-card player))))
          (cond ((> (hand-total house) 21) 1)
                ((>= (hand-total player) (hand-total house)) 1)
                (else 2))))))

(define wins 0)
(define (test-strategy s1 s2 n)
  (set! wins 0)
  (do ((i 1 (+ i 1))) ((> i n) wins)
    (princ "Game ") (princ i) (newline)
    (if (= 1 (twenty-one s1 s2)) (set! wins (+ wins 1)))))

(define ((stop-at n) hand card) (not (>= (hand-total hand) n)))

;; Silent about the first card.
(define (Watch-Strategy strategy name)
  (lambda (hand card)
    (let ((answer (strategy hand card)))
      (if (> (hand-total hand) (hand-visible-card hand))
          (begin (princ (if answer "MORE:" "ENOUGH:")) (princ (hand-total hand))))
      answer)))

(define (both s1 s2)
  (lambda (hand card)
    (let* ((b (s2 hand card)) (a (s1 hand card))) (and a b))))

(twenty-one interactive-strategy (stop-at 16))
