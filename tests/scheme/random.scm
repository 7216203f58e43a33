;;; random, and SRFI 27.

(define (draws count draw)
  (map (lambda (ignored) (draw)) (iota count)))

(define (always? draw good?)
  (every good? (draws 300 draw)))

(define (sample source)
  (let ((below (random-source-make-integers source)))
    (draws 5 (lambda () (below 1000000000)))))

(define (source-at i j)
  (let ((source (make-random-source)))
    (random-source-pseudo-randomize! source i j)
    source))

(define huge (expt 10 40))

(test-begin "random")

(test-equal '(0 1 2) (sort (delete-duplicates (draws 300 (lambda () (random 3)))) <))
(test-assert (always? (lambda () (random 2.5)) (lambda (x) (and (inexact? x) (<= 0 x) (< x 2.5)))))
(test-assert (always? (lambda () (random 5e-324)) zero?))
(test-assert (always? (lambda () (random huge)) (lambda (n) (and (exact-integer? n) (< -1 n huge)))))
(test-assert (not (always? (lambda () (random huge)) (lambda (n) (< n (/ huge 2))))))
(for-each (lambda (limit)
            (test-error "not positive" "random: expected a limit above 0" (random limit)))
          (list 0 -1 0.0 -2.5 (- huge)))
(test-error "a ratio" "random: expected an exact integer or a float" (random 1/2))
(test-error "infinite" "random: expected a finite limit" (random +inf.0))
(test-error "not a number" "random: expected a finite limit" (random +nan.0))
(test-error "complex" "random: expected a real number" (random +i))
(test-error "a symbol" "random: expected a real number" (random 'a))

(test-assert (always? (lambda () (random-integer 4)) (lambda (n) (memv n '(0 1 2 3)))))
(test-assert (always? random-real (lambda (x) (< 0 x 1))))
(test-error "inexact" "random-integer: expected an exact integer, got 2.0" (random-integer 2.0))

(test-equal '(#t #t #f) (map random-source? (list default-random-source (make-random-source) 1)))
(test-equal (sample (make-random-source)) (sample (make-random-source)))
(test-equal (sample (source-at 1 huge)) (sample (source-at 1 huge)))
(test-assert (not (equal? (sample (source-at 1 2)) (sample (source-at 2 1)))))

(let ((source (make-random-source)))
  (random-source-randomize! source)
  (test-assert (not (equal? (sample source) (sample (make-random-source))))))

;; A state moves between sources, and the default source is the one random uses.
(let ((state (random-source-state-ref default-random-source))
      (other (make-random-source)))
  (random-source-state-set! other state)
  (test-equal state (random-source-state-ref other))
  (test-equal (sample other) (draws 5 (lambda () (random 1000000000))))
  (random-source-state-set! other state)
  (random-source-state-set! default-random-source state)
  (test-equal (sample other) (sample default-random-source)))

(test-assert (always? (random-source-make-reals (make-random-source)) (lambda (x) (and (inexact? x) (< 0 x 1)))))
(test-assert (always? (random-source-make-reals (make-random-source) 1/4) (lambda (x) (memv x '(1/4 1/2 3/4)))))
(let ((reals (lambda (unit) (random-source-make-reals (make-random-source) unit))))
  (test-equal '(0.25 0.5 0.75) (sort (delete-duplicates (draws 300 (reals 0.25))) <))
  (test-assert "millionths" (always? (reals 1e-6) (lambda (x) (= x (/ (round (* x 1e6)) 1e6)))))
  (test-assert "finer than random-real" (not (always? (reals 1e-30) (lambda (x) (integer? (* x (expt 2 53)))))))
  (for-each (lambda (unit) (test-assert (always? (reals unit) (lambda (x) (and (inexact? x) (< 0 x 1))))))
            '(5e-324 1e-17 0.9999999999999999)))
(test-error "a unit too large" "random-source-make-reals: expected a unit between 0 and 1, got 1"
            (random-source-make-reals default-random-source 1))
(test-error "not a source" "random-source-make-integers: expected a random source, got source"
            (random-source-make-integers 'source))
(test-error "not a state" "random-source-state-set!: expected a state from random-source-state-ref"
            (random-source-state-set! (make-random-source) 42))

(test-end "random")
