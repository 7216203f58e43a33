;;; Hash tables in MIT Scheme's words

;; A new hash table whose keys are compared by equal?. It needs no size.
(define (make-equal-hash-table #!optional size) (make-hash-table equal?))

;; A new hash table whose keys are compared by eqv?. It needs no size.
(define (make-eqv-hash-table #!optional size) (make-hash-table eqv?))

;; The same as make-eqv-hash-table.
(define (make-strong-eqv-hash-table #!optional size) (make-hash-table eqv?))

;; A new hash table whose keys are compared by eq?. It needs no size.
(define (make-eq-hash-table #!optional size) (make-hash-table eq?))

;; The same as make-eq-hash-table.
(define (make-strong-eq-hash-table #!optional size) (make-hash-table eq?))

;; A new hash table whose keys are strings. It needs no size.
(define (make-string-hash-table #!optional size) (make-hash-table string=?))

;; The same as hash-table-ref/default.
(define (hash-table/get table key default) (hash-table-ref/default table key default))

;; The same as hash-table-set!.
(define (hash-table/put! table key obj) (hash-table-set! table key obj))

;; The same as hash-table-delete!.
(define (hash-table/remove! table key) (hash-table-delete! table key))

;; The same as hash-table-clear!.
(define (hash-table/clear! table) (hash-table-clear! table))

;; The same as hash-table-size.
(define (hash-table/count table) (hash-table-size table))

;; The same as hash-table-keys.
(define (hash-table/key-list table) (hash-table-keys table))

;; The same as hash-table-values.
(define (hash-table/datum-list table) (hash-table-values table))

;; The same as hash-table-exists?.
(define (hash-table-contains? table key) (hash-table-exists? table key))

;; The same as hash-table-walk.
(define (hash-table-for-each table procedure) (hash-table-walk table procedure))

;; The number of keys in table, or of those for which (test key value) is true.
(define (hash-table-count table #!optional test)
  (if (default-object? test)
      (hash-table-size table)
      (count test (hash-table-keys table) (hash-table-values table))))

;; The same as hash-table-walk.
(define (hash-table/for-each table procedure) (hash-table-walk table procedure))

;; The same as make-eqv-hash-table. It holds on to its keys.
(define (make-key-weak-eqv-hash-table #!optional size) (make-hash-table eqv?))

;; Whether table has no keys.
(define (hash-table-empty? table) (= (hash-table-size table) 0))

;; The value of key in table. If there is none, (make-value) becomes it.
(define (hash-table-intern! table key make-value)
  (unless (hash-table-exists? table key)
    (hash-table-set! table key (make-value)))
  (hash-table-ref table key))

;; Deletes each key of table for which (test key value) is true.
(define (hash-table-prune! test table)
  (for-each (lambda (entry)
              (when (test (car entry) (cdr entry))
                (hash-table-delete! table (car entry))))
            (hash-table->alist table)))
