;;; Lists

;; The empty list.
(define null '())

;; The empty list.
(define empty '())

;; Whether obj is the empty list.
(define (empty? obj) (null? obj))

;; Whether obj is a pair.
(define (cons? obj) (pair? obj))

;; The list of the elements after the first.
(define (rest items)
  (if (pair? items)
      (cdr items)
      (%wrong-type "a list that is not empty" items)))

;; Like list, but the last argument is the tail of the result.
(define (list* obj . more) (apply cons* obj more))

;; The list of (procedure 0) up to (procedure (- count 1)).
(define (build-list count procedure) (list-tabulate count procedure))

;; (range [start] end [step])
;; The list of numbers from start, by default 0, up to but not including end.
(define (range start #!optional end step) (sequence->list (in-range start end step)))

;; Like range, but end is included.
(define (inclusive-range start end #!optional step)
  (sequence->list (in-inclusive-range start end step)))

;; Combines the elements from the left: (foldl f z '(a b)) is (f b (f a z)).
(define (foldl combine initial items . more)
  (%check-same-length items more)
  (apply fold combine initial items more))

;; Combines the elements from the right: (foldr f z '(a b)) is (f a (f b z)).
(define (foldr combine initial items . more)
  (%check-same-length items more)
  (apply fold-right combine initial items more))

(define (%check-same-length items more)
  (unless (or (null? more) (apply = (length items) (map length more)))
    (%wrong-type "lists of the same length" (cons items more))))

;; #f if test is false of some element, and otherwise its last result, or #t.
(define (andmap test items . more)
  (%check-same-length items more)
  (apply every test items more))

;; The first true result of test on an element, or #f.
(define (ormap test items . more)
  (%check-same-length items more)
  (apply any test items more))

;; (append* items ... lists)
;; Like append, with the last argument a list of further lists.
(define (append* items . more) (apply append (apply cons* items more)))

;; A list of the leaves of tree, other than empty lists.
(define (flatten tree)
  (let walk ((tree tree) (later '()))
    (cond ((null? tree) later)
          ((pair? tree) (walk (car tree) (walk (cdr tree) later)))
          (else (cons tree later)))))

;; (add-between items separator [#:before-last last-separator])
;; The elements of items, with separator between each two.
(define (add-between . arguments)
  (%taking arguments (add-between items separator) ((#:before-last last-separator #!default))
    (let loop ((items items))
      (cond ((or (null? items) (null? (cdr items))) items)
            ((and (null? (cddr items)) (not (default-object? last-separator)))
             (list (car items) last-separator (cadr items)))
            (else (cons* (car items) separator (loop (cdr items))))))))

;; Binds the keyword arguments in a list, and the others to parameters as lambda would.
(define-syntax %taking
  (syntax-rules ()
    ((_ arguments (name . parameters) (option ...) body ...)
     (%with-keywords arguments (positional option ...)
       (apply (named-lambda (name . parameters) body ...) positional)))))

;; A list like items, with (change element) in place of the element at index.
(define (list-update items index change)
  (let ((element (change (list-ref items index))))
    (append (take items index) (cons element (drop items (+ index 1))))))

;; A list like items, with obj at index.
(define (list-set items index obj) (list-update items index (lambda (old) obj)))

;; The first elements, as long as they satisfy test.
(define (takef items test) (take-while test items))

;; What is left after the first elements that satisfy test.
(define (dropf items test) (drop-while test items))

;; Two values: the results of takef and of dropf.
(define (splitf-at items test) (span test items))

;; The last elements, as far back as they satisfy test.
(define (takef-right items test) (reverse (take-while test (reverse items))))

;; What comes before the last elements that satisfy test.
(define (dropf-right items test) (reverse (drop-while test (reverse items))))

;; Two values: the results of drop-right and of take-right.
(define (split-at-right items count) (values (drop-right items count) (take-right items count)))

;; The first elements of items, as long as they are the same as those of others.
(define (take-common-prefix items others #!optional same?)
  (if (and (pair? items) (pair? others) ((%or-equal same?) (car items) (car others)))
      (cons (car items) (take-common-prefix (cdr items) (cdr others) same?))
      '()))

;; Whether items starts with the elements of prefix.
(define (list-prefix? prefix items #!optional same?)
  (= (length prefix) (length (take-common-prefix prefix items same?))))

;; (sort items less? [#:key key] [#:cache-keys? cache?])
;; A new list of the elements in the order of less?, which is applied to their keys.
(define (racket:sort . arguments)
  (%taking arguments (sort items less?) ((#:key key #f) (#:cache-keys? cache? #f))
    (cond ((not key) (sort items less?))
          ((and cache? (list? items))
           (map cdr (racket:sort (map (lambda (item) (cons (key item) item)) items)
                                 less?
                                 #:key car)))
          (else (sort items (lambda (a b) (less? (key a) (key b))))))))

;; A list of the elements of items in a random order.
(define (shuffle items)
  (let ((result (make-vector (length items))))
    (for ((item items) (index (in-naturals)))
      (let ((place (random (+ index 1))))
        (vector-set! result index (vector-ref result place))
        (vector-set! result place item)))
    (vector->list result)))

;; A list of lists: the elements of items, grouped by their keys, in the order of arrival.
(define (group-by key items #!optional same?)
  (let ((groups (%table-for same?)))
    (for ((item items))
      (hash-table-update!/default groups (key item) (lambda (group) (cons item group)) '()))
    (map reverse (hash-table-values groups))))

;; Nothing is known of a user's own equivalence, so its keys all get one hash code.
(define (%table-for same?)
  (if (memq (%or-equal same?) (list equal? eqv? eq? string=?))
      (make-hash-table same?)
      (make-hash-table same? (lambda (key) 0))))

;; The list of all the lists that have an element from each argument.
(define (cartesian-product . lists)
  (fold-right (lambda (items rows) (for*/list ((item items) (row rows)) (cons item row)))
              '(())
              lists))

;; The list of all the orderings of items.
(define (permutations items)
  (let arrange ((unplaced (reverse items)) (placed '()) (later '()))
    (if (null? unplaced)
        (cons placed later)
        (for/foldr ((later later)) ((index (length unplaced)))
          (arrange (append (take unplaced index) (drop unplaced (+ index 1)))
                   (cons (list-ref unplaced index) placed)
                   later)))))

;; The list of all the selections from items, or of those that have size elements.
(define (combinations items #!optional size)
  (define (with item selections) (map (lambda (others) (cons item others)) selections))
  (cond ((or (default-object? size) (not size))
         (fold-right (lambda (item selections)
                       (append-map list selections (with item selections)))
                     '(())
                     items))
        ((= size 0) '(()))
        ((< (length items) size) '())
        (else (append (with (car items) (combinations (cdr items) (- size 1)))
                      (combinations (cdr items) size)))))
