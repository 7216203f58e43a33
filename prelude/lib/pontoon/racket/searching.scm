;;; Searching lists

;; The first tail of items whose car satisfies test, or #f.
(define (memf test items) (find-tail test items))

;; The first element that satisfies test, or #f.
(define (findf test items) (find test items))

;; The first pair in alist whose car satisfies test, or #f.
(define (assf test alist) (find (lambda (pair) (test (car pair))) alist))

(define (%same-as obj same?)
  (let ((same? (%or-equal same?)))
    (lambda (item) (same? obj item))))

;; The index of the first element that satisfies test, or #f.
(define (index-where items test) (list-index test items))

;; The index of the first element that is the same as obj, by equal? or same?, or #f.
(define (index-of items obj #!optional same?)
  (list-index (lambda (item) ((%or-equal same?) item obj)) items))

;; A list of the indexes of the elements that satisfy test.
(define (indexes-where items test)
  (for/list ((item (in-list items)) (index (in-naturals)) #:when (test item)) index))

;; A list of the indexes of the elements that are the same as obj.
(define (indexes-of items obj #!optional same?)
  (indexes-where items (lambda (item) ((%or-equal same?) item obj))))

;; The first element for which measure gives the least number.
(define (argmin measure items) (%best < measure items))

;; The first element for which measure gives the greatest number.
(define (argmax measure items) (%best > measure items))

(define (%best better? measure items)
  (unless (pair? items)
    (%wrong-type "a list that is not empty" items))
  (let loop ((best (car items)) (record (measure (car items))) (items (cdr items)))
    (if (null? items)
        best
        (let ((score (measure (car items))))
          (if (better? score record)
              (loop (car items) score (cdr items))
              (loop best record (cdr items)))))))

;; A list of the elements that do not satisfy test.
(define (filter-not test items) (remove test items))

;; The list without the first element that satisfies test.
(define (remf test items)
  (let ((tail (find-tail test items)))
    (if tail
        (append (take items (%distance items tail)) (cdr tail))
        items)))

;; The same as filter-not.
(define (remf* test items) (remove test items))

;; The list without the first element that is the same as obj, by equal? or same?. If obj
;; is a procedure and the list holds none, it is without all that satisfy obj.
(define (racket:remove obj items #!optional same?)
  (if (and (procedure? obj) (default-object? same?) (not (any procedure? items)))
      (remove obj items)
      (remf (%same-as obj same?) items)))

;; Like remove, comparing by eq?.
(define (remq obj items) (racket:remove obj items eq?))

;; Like remove, comparing by eqv?.
(define (remv obj items) (racket:remove obj items eqv?))

;; The list without any element that is in unwanted, by equal? or same?.
(define (remove* unwanted items #!optional same?)
  (remove (lambda (item) (any (lambda (obj) ((%or-equal same?) obj item)) unwanted)) items))

;; Like remove*, comparing by eq?.
(define (remq* unwanted items) (remove* unwanted items eq?))

;; Like remove*, comparing by eqv?.
(define (remv* unwanted items) (remove* unwanted items eqv?))

;; Returns a test of whether it has been given an element with the same key before.
(define (%seen-before key same?)
  (let ((seen (%table-for same?)))
    (lambda (item)
      (let* ((key (if key (key item) item))
             (seen? (hash-table-exists? seen key)))
        (unless seen?
          (hash-table-set! seen key #t))
        seen?))))

;; (remove-duplicates items [same?] [#:key key])
;; The list with only the first of each group of elements whose keys are the same.
(define (remove-duplicates . arguments)
  (%taking arguments (remove-duplicates items #!optional same?) ((#:key key #f))
    (remove (%seen-before key same?) items)))

;; (check-duplicates items [same?] [#:key key] [#:default default])
;; The first element whose key is the same as an earlier one's, or else default or #f.
(define (check-duplicates . arguments)
  (%taking arguments (check-duplicates items #!optional same?)
           ((#:key key #f) (#:default default #f))
    (cond ((find-tail (%seen-before key same?) items) => car)
          ((procedure? default) (default))
          (else default))))
