;;; Associations

(define %associations (make-hash-table eqv?))

;; Stores item under two keys, which are compared by eqv?, for 2d-get to find.
(define (2d-put! row column item)
  (unless (hash-table-exists? %associations row)
    (hash-table-set! %associations row (make-hash-table eqv?)))
  (hash-table-set! (hash-table-ref %associations row) column item))

;; The item that 2d-put! stored under the two keys, or #f.
(define (2d-get row column)
  (let ((columns (%table-ref %associations row #f)))
    (and columns (%table-ref columns column #f))))

;; Forgets what 2d-put! stored under the two keys.
(define (2d-remove! row column)
  (let ((columns (%table-ref %associations row #f)))
    (when columns
      (hash-table-delete! columns column))))

;; A new list of (column . item) for all that 2d-put! stored under row, newest first.
(define (2d-get-alist-x row)
  (let ((columns (%table-ref %associations row #f)))
    (if columns (reverse (hash-table->alist columns)) '())))

;; A new list of (row . item) for all that 2d-put! stored under column, newest row first.
(define (2d-get-alist-y column)
  (hash-table-fold %associations
                   (lambda (row columns found)
                     (if (hash-table-exists? columns column)
                         (alist-cons row (hash-table-ref columns column) found)
                         found))
                   '()))

;; A new table of one dimension, which is a hash table whose keys are compared by eqv?.
(define (make-1d-table) (make-hash-table eqv?))

;; The same as hash-table-set!.
(define (1d-table/put! table key obj) (hash-table-set! table key obj))

;; The same as hash-table-ref/default.
(define (1d-table/get table key default) (hash-table-ref/default table key default))

;; Calls if-found with the value of key in table, or else if-not-found with nothing.
(define (1d-table/lookup table key if-found if-not-found)
  (if (hash-table-exists? table key)
      (if-found (hash-table-ref table key))
      (if-not-found)))

;; The same as hash-table-delete!.
(define (1d-table/remove! table key) (hash-table-delete! table key))

;; The same as hash-table->alist.
(define (1d-table/alist table) (hash-table->alist table))

;; Returns a procedure like assv, which finds the key of an element with selector and
;; compares keys with same?.
(define (association-procedure same? selector)
  (lambda (key items)
    (find (lambda (item) (same? key (selector item))) items)))

;; Whether obj is a list of pairs.
(define (alist? obj) (and (list? obj) (every pair? obj)))

;; The same as alist-cons, as scm calls it.
(define (acons key obj alist) (alist-cons key obj alist))
