;;; The results of a search

;; Two results are the same if they are equal?, or have the same fingerprint. The
;; latter is for records and procedures, which each run makes afresh.
(define (%make-outcomes)
  (cons (%make-table 'equal #f) (%make-table 'eqv #f)))

(define-record-type %outcome
  (%make-outcome value fingerprint checked?)
  #f
  (value %outcome-value)
  (fingerprint %outcome-fingerprint)    ; of the value, when the run gave it
  (checked? %outcome-checked? %set-outcome-checked!)) ; whether a schedule has given it twice

;; Returns the outcome that result is. The pairs, vectors and strings of a new one are
;; copied, since the next run may change them.
(define (%add-outcome! outcomes result)
  (let ((by-value (car outcomes))
        (by-fingerprint (cdr outcomes))
        (fingerprint (car (%fingerprint result))))
    (define (add-new)
      (let* ((copy (%copy-data result))
             (outcome (%make-outcome copy (car (%fingerprint copy)) #f)))
        (%table-set! by-value copy outcome)
        outcome))
    (or (%table-ref by-fingerprint fingerprint #f)
        (let ((outcome (or (%table-ref by-value result #f) (add-new))))
          (%check-unchanged outcome)
          (%table-set! by-fingerprint fingerprint outcome)
          outcome))))

;; Other objects are not copied, since a program may tell them apart by eq?.
(define (%check-unchanged outcome)
  (unless (eq? (car (%fingerprint (%outcome-value outcome))) (%outcome-fingerprint outcome))
    (%fail "the result holds an object that later runs change, such as a record or a procedure; return the values in it")))

;; Every way to finish is tried by some schedule. So a result that only came in a run
;; left to chance is one that the thunk would not give again.
(define (%check-outcomes outcomes)
  (for-each (lambda (outcome)
              (%check-unchanged outcome)
              (unless (or (%outcome-checked? outcome) (eq? (%outcome-value outcome) 'deadlock))
                (%fail-to-repeat)))
            (hash-table-values (car outcomes))))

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
