;;; Question 3: replace a number throughout a tree.

;; The tree with new wherever it had the number old.
(define (substitute tree old new)
  (cond ((pair? tree)
         (cons (substitute (car tree) old new)
               (substitute (cdr tree) old new)))
        ((and (number? tree) (= tree old)) new)
        (else tree)))
