;;; More on lists

;; A new pair with its arguments the other way round: (cons first rest).
(define (xcons rest first) (cons first rest))

(define (%check-count count)
  (unless (and (exact-integer? count) (>= count 0))
    (%wrong-type "an exact integer that is not negative" count)))

;; Stores (procedure index) in each element of a new list. Making the list first
;; turns a count that is too large into an error at once.
(define (%numbered-list count procedure)
  (let ((items (make-list count)))
    (do ((rest items (cdr rest))
         (index 0 (+ index 1)))
        ((null? rest) items)
      (set-car! rest (procedure index)))))

;; A list of count numbers from start, by default 0, in steps of step, by default 1.
(define (iota count #!optional start step)
  (let ((start (if (default-object? start) 0 start))
        (step (if (default-object? step) 1 step)))
    (%numbered-list count (lambda (index) (if (eq? index 0) start (+ start (* index step)))))))

;; The list of (procedure 0) up to (procedure (- count 1)).
(define (list-tabulate count procedure)
  (%check-count count)
  (%map-range count procedure))

;; The same as list-tabulate.
(define (make-initialized-list count procedure) (list-tabulate count procedure))

;; A list that repeats the arguments for ever.
(define (circular-list . items)
  (append! items items))

;; The same as list?.
(define (proper-list? obj) (list? obj))

;; Whether following the cdrs of obj ends in something other than the empty list.
(define (dotted-list? obj)
  (not (or (list? obj) (circular-list? obj))))

;; Whether obj is not a pair.
(define (not-pair? obj) (not (pair? obj)))

;; Like null?, but anything other than a pair or the empty list is an error.
(define (null-list? items)
  (cond ((pair? items) #f)
        ((null? items) #t)
        (else (%wrong-type "a list" items))))

;; Whether the lists have the same length and elements that are the same by same?.
(define (list= same? . lists)
  (%neighbours? (lambda (as bs) (and (= (length as) (length bs)) (every same? as bs)))
                lists))

;; Whether related? holds of each list and the next.
(define (%neighbours? related? lists)
  (for-each %check-list lists)
  (or (null? lists)
      (and (every (lambda (a b) (or (eq? a b) (related? a b))) lists (cdr lists))
           #t)))

;; Two values: the car and the cdr of pair.
(define (car+cdr pair) (values (car pair) (cdr pair)))

;; The last element of a list.
(define (last items) (car (last-pair items)))

;; A new list of all but the last element.
(define (except-last-pair items)
  (if (pair? items)
      (drop-right items 1)
      (%wrong-type "a list that is not empty" items)))

;; Like except-last-pair, but cuts items short. Use its result.
(define (except-last-pair! items)
  (%overwrite! items (except-last-pair items)))

;; Like take, but cuts items short. Use its result.
(define (take! items count)
  (drop items count)
  (cond ((= count 0) '())
        (else (set-cdr! (drop items (- count 1)) '())
              items)))

;; Like drop-right, but cuts items short. Use its result.
(define (drop-right! items count)
  (take! items (%distance items (take-right items count))))

;; Two values: the first count elements, and the rest.
(define (split-at items count)
  (values (take items count) (drop items count)))

;; Like split-at, but cuts items in two.
(define (split-at! items count)
  (let ((rest (drop items count)))
    (values (take! items count) rest)))

;; The elements of all the lists in lists, in order.
(define (concatenate lists)
  (reduce-right append '() lists))

;; Like concatenate, but joins the lists by changing their last pairs.
(define (concatenate! lists)
  (reduce-right append! '() lists))

;; The same as reverse, but may reuse the pairs of items. Use its result.
(define (reverse! items) (reverse items))

;; The same as append-reverse, but may reuse the pairs of items.
(define (append-reverse! items tail) (append-reverse items tail))

;; The list of the lists' first elements, of their second elements, and so on.
(define (zip items . more)
  (apply map list items more))

;; The first element of each of rows.
(define (unzip1 rows) (map car rows))

;; Two values: the lists of the first and of the second elements of rows.
(define (unzip2 rows) (%unzip rows 2))

;; Like unzip2, with three values.
(define (unzip3 rows) (%unzip rows 3))

;; Like unzip2, with four values.
(define (unzip4 rows) (%unzip rows 4))

;; Like unzip2, with five values.
(define (unzip5 rows) (%unzip rows 5))

(define (%unzip rows width)
  (apply values
         (%map-range width (lambda (column) (map (lambda (row) (list-ref row column)) rows)))))
