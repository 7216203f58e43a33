;; Closures and promises: a sieve and Hamming numbers on streams, and objects that take messages.
(define-syntax link (syntax-rules () ((_ first rest) (cons first (delay rest)))))
(define (head s) (car s))
(define (tail s) (force (cdr s)))
(define (from n) (link n (from (+ n 1))))
(define (keep ok? s) (if (ok? (head s)) (link (head s) (keep ok? (tail s))) (keep ok? (tail s))))
(define (scale s factor) (link (* (head s) factor) (scale (tail s) factor)))
(define (nth s n) (if (= n 0) (head s) (nth (tail s) (- n 1))))

(define (sieve s)
  (link (head s) (sieve (keep (lambda (n) (not (= 0 (remainder n (head s))))) (tail s)))))

(define (interleave a b)
  (cond ((< (head a) (head b)) (link (head a) (interleave (tail a) b)))
        ((> (head a) (head b)) (link (head b) (interleave a (tail b))))
        (else (link (head a) (interleave (tail a) (tail b))))))

(define hamming
  (link 1 (interleave (scale hamming 2) (interleave (scale hamming 3) (scale hamming 5)))))

(define (make-account balance)
  (define (withdraw amount) (set! balance (- balance amount)) balance)
  (define (deposit amount) (set! balance (+ balance amount)) balance)
  (lambda (message)
    (cond ((eq? message 'withdraw) withdraw)
          ((eq? message 'deposit) deposit)
          (else (error "unknown message" message)))))

(define (trade turns)
  (do ((i 0 (+ i 1))
       (sum 0 (let ((account (make-account i)))
                ((account 'deposit) 5)
                (+ sum ((account 'withdraw) 3)))))
      ((= i turns) sum)))

(display (list (nth (sieve (from 2)) 900) (nth hamming 10000) (trade 300000)))
(newline)
