;;; Chapter 2: lists, trees and symbols.

;; draw shows the boxes and pointers. Here two elements are one list.
(define shared (list 'a 'b))
(draw (list shared 1 shared))

;; Expressions are data too. This drops additions of 0 and multiplications by 1.
(define (simplify expression)
  (if (pair? expression)
      (combine (car expression)
               (simplify (cadr expression))
               (simplify (caddr expression)))
      expression))

(define (combine operator left right)
  (let ((neutral (if (eq? operator '+) 0 1)))
    (cond ((eqv? left neutral) right)
          ((eqv? right neutral) left)
          (else (list operator left right)))))

(simplify '(+ (* 1 x) (* y (+ 0 1))))
