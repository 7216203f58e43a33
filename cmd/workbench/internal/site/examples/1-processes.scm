;;; Chapter 1: recursive and iterative processes.
;;;
;;; Press Run for the values. Then open Step, and compare the shapes of
;;; (power 2 5) and (power-loop 2 5 1), with one line for each call.

;; base to the n, by a recursive process: the multiplications wait.
(define (power base n)
  (if (= n 0)
      1
      (* base (power base (- n 1)))))

;; The same by an iterative process: product carries the answer so far.
(define (power-loop base n product)
  (if (= n 0)
      product
      (power-loop base (- n 1) (* base product))))

;; A procedure that applies f to its argument n times over.
(define (times n f)
  (lambda (x)
    (if (= n 0) x ((times (- n 1) f) (f x)))))

;; Ten rounds of Newton's method, for the square root of 2.
((times 10 (lambda (guess) (/ (+ guess (/ 2 guess)) 2))) 1.0)

(power-loop 2 100 1)
(power 2 3)
