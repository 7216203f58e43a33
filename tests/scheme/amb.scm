(import (pontoon amb))

(test-begin "amb")

(define (require condition) (unless condition (amb)))
(define (between low high) (require (<= low high)) (amb low (between (+ low 1) high)))

(define (all-values thunk)
  (let ((found '()))
    (amb (let ((value (thunk))) (set! found (cons value found)) (amb))
         (reverse found))))

(test-equal '((1 a) (1 b) (2 a) (2 b)) (all-values (lambda () (list (amb 1 2) (amb 'a 'b)))))
(test-equal '() (all-values (lambda () (amb))))
(test-equal '((3 4 5) (5 12 13) (6 8 10))
  (all-values (lambda ()
                (let* ((a (between 1 13)) (b (between a 13)) (c (between b 13)))
                  (require (= (+ (* a a) (* b b)) (* c c)))
                  (list a b c)))))
(test-error "no choice is left" "amb tree exhausted" (amb))

(test-end)
