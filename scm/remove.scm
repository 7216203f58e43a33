;;; Question 4: drop a number throughout a tree, and any sublist that this empties.

(load "arguments.scm")

;; The tree without the number n, and without the sublists that held nothing else.
(define (remove tree n)
  (check-argument "remove" number? "a number to remove" n)
  (cond ((pair? tree)
         (let ((head (remove (car tree) n))
               (tail (remove (cdr tree) n)))
           ;; A sublist that was empty to begin with stays.
           (if (and (null? head) (not (null? (car tree))))
               tail
               (cons head tail))))
        ((and (number? tree) (= tree n)) '())
        (else tree)))
