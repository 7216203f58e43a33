;;; Question 3: replace a number throughout a tree.

(load "arguments.scm")

(define (substitute tree old new)
  (check-argument "substitute" number? "a number to replace" old)
  (cond ((pair? tree)
         (cons (substitute (car tree) old new)
               (substitute (cdr tree) old new)))
        ((and (number? tree) (= tree old)) new)
        (else tree)))
