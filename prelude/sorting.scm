;;; Sorting

;; A new list or vector of the elements of sequence, in the order of less?.
;; Elements that tie keep their order. With key, what is compared is (key element).
(define (sort sequence less? #!optional key)
  (cond ((not (default-object? key))
         (sort sequence (lambda (a b) (less? (key a) (key b)))))
        ((vector? sequence) (list->vector (sort (vector->list sequence) less?)))
        ((list? sequence)
         (%check-procedure less?)
         (if (null? sequence)
             '()
             (%sort-first (length sequence) sequence less? #t)))
        (else (%wrong-type "a list or a vector" sequence))))

;; Like sort, but rearranges sequence itself, and returns it.
(define (sort! sequence less? #!optional key)
  (let ((sorted (sort sequence less? key)))
    (cond ((vector? sequence) (vector-copy! sequence 0 sorted)
                              sequence)
          (else (%overwrite! sequence sorted)))))

;; The same as sort.
(define (merge-sort sequence less? #!optional key) (sort sequence less? key))

;; The same as sort, with the arguments the other way round.
(define (list-sort less? items) (sort items less?))

;; Sorts the first count items, upwards or downwards. A loop that merges two lists
;; reverses them, so the halves are sorted the other way.
(define (%sort-first count items less? upwards?)
  (if (eq? count 1)
      (cons (car items) '())
      (let ((half (quotient count 2)))
        (let merge ((early (%sort-first half items less? (not upwards?)))
                    (late (%sort-first (- count half) (list-tail items half) less? (not upwards?)))
                    (merged '()))
          (cond ((null? early) (append-reverse late merged))
                ((null? late) (append-reverse early merged))
                ((if (less? (car late) (car early)) upwards? (not upwards?))
                 (merge (cdr early) late (cons (car early) merged)))
                (else
                 (merge early (cdr late) (cons (car late) merged))))))))
