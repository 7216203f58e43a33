;;; Searching and filtering

;; The first tail of items whose car is the same as obj, by equal? or same?, or #f.
(define (member obj items #!optional same?)
  (if (default-object? same?)
      (%member obj items)
      (find-tail (lambda (item) (same? obj item)) items)))

;; The first pair in alist whose car is the same as key, by equal? or same?, or #f.
(define (assoc key alist #!optional same?)
  (if (default-object? same?)
      (%assoc key alist)
      (find (%key-test key same? alist) alist)))

(define (%key-test key same? alist)
  (lambda (entry)
    (if (pair? entry)
        (same? key (car entry))
        (%wrong-type "a list of pairs" alist))))

;; Walks along items with rest at each tail, and evaluates the cond clauses there;
;; if none applies it moves on. A search may succeed in a circular list, so the
;; list is not checked first. Instead a marker jumps to the walker after 1, 2, 4,
;; 8... steps, and meeting it again means that every element has been seen.
(define-syntax %search
  (syntax-rules ()
    ((_ (rest items) at-end clause ...)
     (let loop ((rest items) (marker #f) (steps 1) (jump 1))
       (cond ((null? rest) at-end)
             ((not (pair? rest)) (%wrong-type "a list" items))
             ((eq? rest marker) (%wrong-type "a list that is not circular" items))
             clause ...
             ((eq? steps jump) (loop (cdr rest) rest 1 (+ jump jump)))
             (else (loop (cdr rest) marker (+ steps 1) jump)))))))

;; The first tail of items whose car satisfies test, or #f.
(define (find-tail test items)
  (%search (rest items) #f
    ((test (car rest)) rest)))

;; The first element that satisfies test, or #f.
(define (find test items)
  (let ((tail (find-tail test items)))
    (and tail (car tail))))

;; The first true result of test on an element, or #f. With several lists, test
;; takes an element of each.
(define (any test items . more)
  (if (null? more)
      (%search (rest items) #f
        ((null? (cdr rest)) (test (car rest)))
        ((test (car rest))))
      (%search-rows test (cons items more) #f)))

;; #f if test is false of some element, and otherwise its last result, or #t for
;; an empty list. With several lists, test takes an element of each.
(define (every test items . more)
  (if (null? more)
      (%search (rest items) #t
        ((null? (cdr rest)) (test (car rest)))
        ((not (test (car rest))) #f))
      (%search-rows test (cons items more) #t)))

;; Goes on while the truth of test is usual. The last call is a tail call.
(define (%search-rows test lists usual)
  (let loop ((row (%cars lists)) (lists lists))
    (if row
        (let* ((lists (%cdrs lists))
               (next-row (%cars lists)))
          (if next-row
              (let ((result (apply test row)))
                (if (eq? (not result) usual)
                    result
                    (loop next-row lists)))
              (apply test row)))
        usual)))

;; The index of the first element that satisfies test, or #f.
(define (list-index test items . more)
  (if (null? more)
      (let ((tail (find-tail test items)))
        (and tail (%distance items tail)))
      (let loop ((lists (cons items more)) (index 0))
        (let ((row (%cars lists)))
          (cond ((not row) #f)
                ((apply test row) index)
                (else (loop (%cdrs lists) (+ index 1))))))))

(define (%distance items tail)
  (do ((rest items (cdr rest))
       (steps 0 (+ steps 1)))
      ((eq? rest tail) steps)))

;; What is left of items after the first elements that satisfy test.
(define (drop-while test items)
  (%search (rest items) '()
    ((not (test (car rest))) rest)))

;; A new list of the first elements, as long as they satisfy test.
(define (take-while test items)
  (take items (%distance items (drop-while test items))))

;; Two values: the results of take-while and of drop-while.
(define (span test items)
  (split-at items (%distance items (drop-while test items))))

;; Two values: the elements before the first that satisfies test, and the rest.
(define (break test items)
  (span (lambda (item) (not (test item))) items))

;; The same as take-while, but may reuse the pairs of items.
(define (take-while! test items) (take-while test items))

;; The same as span, but may reuse the pairs of items.
(define (span! test items) (span test items))

;; The same as break, but may reuse the pairs of items.
(define (break! test items) (break test items))

;; A new list of the elements that satisfy test.
(define (filter test items)
  (%check-procedure test)
  (%check-list items)
  (let loop ((rest items) (kept '()))
    (cond ((not (pair? rest)) (%reverse-own kept))
          ((test (car rest)) (loop (cdr rest) (cons (car rest) kept)))
          (else (loop (cdr rest) kept)))))

(define (%check-procedure obj)
  (unless (procedure? obj)
    (%wrong-type "a procedure" obj)))

;; A new list of the elements that do not satisfy test.
(define (remove test items)
  (%check-procedure test)
  (filter (lambda (item) (not (test item))) items))

;; Two values: the elements that satisfy test, and those that do not.
(define (partition test items)
  (%check-list items)
  (let loop ((rest items) (in '()) (out '()))
    (cond ((not (pair? rest)) (values (%reverse-own in) (%reverse-own out)))
          ((test (car rest)) (loop (cdr rest) (cons (car rest) in) out))
          (else (loop (cdr rest) in (cons (car rest) out))))))

;; Like filter, but unlinks the other elements from items. Use its result.
(define (filter! test items)
  (%check-list items)
  (let ((front (cons #f items)))
    (let loop ((before front))
      (cond ((null? (cdr before)) (cdr front))
            ((test (cadr before)) (loop (cdr before)))
            (else (set-cdr! before (cddr before))
                  (loop before))))))

;; Like remove, but unlinks the elements from items. Use its result.
(define (remove! test items)
  (filter! (lambda (item) (not (test item))) items))

;; The same as partition, but may reuse the pairs of items.
(define (partition! test items) (partition test items))

(define (%or-equal same?)
  (if (default-object? same?) equal? same?))

;; A new list without the elements that are the same as obj, by equal? or same?.
(define (delete obj items #!optional same?)
  (let ((same? (%or-equal same?)))
    (filter (lambda (item) (not (same? obj item))) items)))

;; Like delete, but unlinks the elements from items. Use its result.
(define (delete! obj items #!optional same?)
  (let ((same? (%or-equal same?)))
    (filter! (lambda (item) (not (same? obj item))) items)))

;; A new list without the elements that are eq? to obj.
(define (delq obj items) (delete obj items eq?))

;; A new list with only the first of each group of elements that are the same, by
;; equal? or same?.
(define (delete-duplicates items #!optional same?)
  (%check-list items)
  (if (memq (%or-equal same?) (list eq? eqv? equal?))
      (let ((seen (make-hash-table (%or-equal same?))))
        (for-each (lambda (item) (%table-set! seen item #t)) items)
        (hash-table-keys seen))
      (reverse (%fold (%adjoiner same?) '() items))))

;; The same as delete-duplicates, but may reuse the pairs of items.
(define (delete-duplicates! items #!optional same?) (delete-duplicates items same?))

;; A new association list: alist with the pair of key and obj in front.
(define (alist-cons key obj alist)
  (cons (cons key obj) alist))

;; A copy of alist and of each pair in it.
(define (alist-copy alist)
  (map (lambda (entry) (if (pair? entry) (cons (car entry) (cdr entry)) entry))
       alist))

;; A new association list without the pairs whose car is the same as key, by
;; equal? or same?.
(define (alist-delete key alist #!optional same?)
  (remove (%key-test key (%or-equal same?) alist) alist))

;; Like alist-delete, but unlinks the pairs from alist. Use its result.
(define (alist-delete! key alist #!optional same?)
  (remove! (%key-test key (%or-equal same?) alist) alist))

;; A new association list without the pairs whose car is eq? to key.
(define (del-assq key alist) (alist-delete key alist eq?))

;; A new association list without the pairs whose car is eqv? to key.
(define (del-assv key alist) (alist-delete key alist eqv?))

;; A new association list without the pairs whose car is equal? to key.
(define (del-assoc key alist) (alist-delete key alist equal?))

;; Like del-assq, but unlinks the pairs from alist. Use its result.
(define (del-assq! key alist) (alist-delete! key alist eq?))

;; Like del-assv, but unlinks the pairs from alist. Use its result.
(define (del-assv! key alist) (alist-delete! key alist eqv?))

;; Like del-assoc, but unlinks the pairs from alist. Use its result.
(define (del-assoc! key alist) (alist-delete! key alist equal?))
