(define (make-hand visible total) (lambda (pick) (pick visible total)))
(define (hand-visible-card hand) (hand (lambda (visible total) visible)))
(define (hand-total hand) (hand (lambda (visible total) total)))

(define notes nil)

(define (twenty-one s1 s2)
  (define (card) (inc (inexact->exact (floor (* 10 (random 1.0))))))
  (define (score strategy mine theirs)
    (let more ([hand (make-new-hand mine)])
      (cond [(> (hand-total hand) 21) 0]
            [(strategy hand theirs) (more (hand-add-card hand (card)))]
            [else (hand-total hand)])))
  (set! notes nil)
  (let* ([one (card)] [two (card)] [first (score s1 one two)]
         [result (if (and (> first 0) (> first (score s2 two one))) 1 2)])
    (for-each display (reverse notes))
    result))

(define (test-strategy s1 s2 n)
  (apply + (map (lambda (i) (modulo (twenty-one s1 s2) 2)) (iota n))))

(define (Stop-At n) (lambda (hand theirs) (> n (hand-total hand))))

(define (watch-player strategy name)
  (lambda (hand theirs)
    (define hit (strategy hand theirs))
    (set! notes (cons (list name (hand-total hand) (if hit 'hit 'stand)) notes))
    hit))

(define (both a b) (lambda args (if (apply a args) (apply b args) false)))
