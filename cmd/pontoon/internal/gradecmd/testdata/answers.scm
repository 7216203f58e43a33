;;; Answers to homework.scm, with a mistake.

(define (square-root x)
  (do ((guess 1.0 (/ (+ guess (/ x guess)) 2)))
      ((< (abs (- (square guess) x)) 1e-6) guess)))

(define (factorial n)
  (if (= n 0) 1 (* n (factorial (- n 1)))))
