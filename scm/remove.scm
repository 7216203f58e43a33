;;; Question 4: drop a number throughout a tree, and any sublist that this empties.

;; The tree without the number n, and without the sublists that held nothing else.
(define (remove tree n)
  (cond ((pair? tree)
         (cons-unless-emptied (car tree)
                              (remove (car tree) n)
                              (remove (cdr tree) n)))
        ;; The standard remove takes its list second. Such a call would quietly give back
        ;; its first argument.
        ((not (number? n)) (error "remove: expected a number to remove, got" n))
        ((and (number? tree) (= tree n)) '())
        (else tree)))

;; Puts what is left of an item before the rest. A sublist that was empty to begin with stays.
(define (cons-unless-emptied item left-of-item rest)
  (if (and (null? left-of-item) (not (null? item)))
      rest
      (cons left-of-item rest)))
