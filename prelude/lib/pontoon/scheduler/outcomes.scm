;;; The results of a search

;; Two results are the same if they are equal?, or have the same fingerprint. The
;; latter is for records and procedures, which each run makes afresh.
(define (%make-outcomes)
  (cons (%make-table 'equal #f) (%make-table 'eqv #f)))

;; Returns the number of result among the outcomes. A new one is copied, since the
;; next run may change it.
(define (%add-outcome! outcomes result)
  (let ((by-value (car outcomes))
        (by-fingerprint (cdr outcomes)))
    (or (%table-ref by-value result #f)
        (let ((fingerprint (car (%fingerprint result)))
              (number (hash-table-size by-value)))
          (or (%table-ref by-fingerprint fingerprint #f)
              (begin (%table-set! by-value (%copy-data result) number)
                     (%table-set! by-fingerprint fingerprint number)
                     number))))))

(define (%sorted-outcomes outcomes)
  (sort (hash-table-keys (car outcomes))
        (lambda (a b) (%outcome<? a b 100))))

;; Numbers come first, in order. Then come lists and vectors, by their first elements
;; that differ, the rest by how they are written, and deadlock. Looking only so many
;; levels deep copes with cycles.
(define (%outcome<? a b levels)
  (define (rank obj)
    (cond ((and (real? obj) (not (nan? obj))) 0)
          ((null? obj) 1)
          ((pair? obj) 2)
          ((vector? obj) 3)
          ((eq? obj 'deadlock) 5)
          (else 4)))
  (cond ((not (= (rank a) (rank b))) (< (rank a) (rank b)))
        ((and (= (rank a) 0) (not (= a b))) (< a b))
        ((and (vector? a) (> levels 0))
         (%outcome<? (vector->list a) (vector->list b) (- levels 1)))
        ((and (pair? a) (> levels 0))
         (let ((part (if (equal? (car a) (car b)) cdr car)))
           (%outcome<? (part a) (part b) (- levels 1))))
        (else (string<? (format "~s" a) (format "~s" b)))))
