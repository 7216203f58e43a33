;;; Hash tables

;; A native table compares keys by eq?, eqv?, equal? or string=?. For any other
;; equivalence it compares them by eq?, and has an index: a second table, from
;; each hash to the stored keys that have it.
(define-record-type %rules
  (%make-rules same? hash hash-key index)
  %rules?
  (same? %rules-same?)
  (hash %rules-hash)
  (hash-key %rules-hash-key)            ; hash, as a procedure of one argument
  (index %rules-index))

;; A table that Go made has no rules of its own.
(define (%rules-of table)
  (or (%table-rules table) (%make-rules equal? hash #f #f)))

(define (%table-index table)
  (%rules-index (%rules-of table)))

;; The key in table that is equivalent to key, or else key itself.
(define (%stored-key table key)
  (let* ((rules (%rules-of table))
         (index (%rules-index rules)))
    (if index
        (let ((found (member key
                             (%table-ref index ((%rules-hash-key rules) key) '())
                             (%rules-same? rules))))
          (if found (car found) key))
        key)))

;; Replaces the indexed keys that share the hash of key by (change keys).
(define (%update-index! table key change)
  (let* ((index (%table-index table))
         (code ((%rules-hash-key (%rules-of table)) key))
         (keys (change (%table-ref index code '()))))
    (if (null? keys)
        (%table-delete! index code)
        (%table-set! index code keys))))

(define %absent (list 'absent))

;; A new hash table whose keys are compared by same?, by default equal?. Keys that
;; are the same must have the same hash. Further arguments are ignored.
(define (make-hash-table #!optional same? hash . ignored)
  (let* ((same? (%or-equal same?))
         (hash (if (default-object? hash) (%default-hash same?) hash))
         (native (cond ((eq? same? equal?) 'equal)
                       ((eq? same? eqv?) 'eqv)
                       ((eq? same? eq?) 'eq)
                       ((eq? same? string=?) 'string)
                       (else #f))))
    (%check-procedure same?)
    (%check-procedure hash)
    (if native
        (%make-table native (%make-rules same? hash #f #f))
        (%make-table 'eq (%make-rules same? hash (%without-bound hash) (%make-table 'eqv #f))))))

(define (%default-hash same?)
  (cond ((or (eq? same? eq?) (eq? same? eqv?)) hash-by-identity)
        ((eq? same? string=?) string-hash)
        ((eq? same? string-ci=?) string-ci-hash)
        ((eq? same? char-ci=?) (lambda (char #!optional bound) (hash (char-foldcase char) bound)))
        ((eq? same? =) %number-hash)
        (else hash)))

;; A hash that agrees with =, by which 1 is 1.0, and 0.0 is -0.0.
(define (%number-hash number #!optional bound)
  (let ((real (real-part number)))
    (hash (if (finite? real) (exact real) real) bound)))

(define (%without-bound hash)
  (if (%takes-one-argument? hash)
      hash
      (lambda (key) (hash key 2147483647))))

;; A hash of string, below bound, that agrees with string-ci=?.
(define (string-ci-hash string #!optional bound)
  (string-hash (string-foldcase string) bound))

;; A new hash table of the pairs in alist, where the first of a key counts. The
;; other arguments are those of make-hash-table.
(define (alist->hash-table alist . options)
  (let ((table (apply make-hash-table options)))
    (for-each (lambda (entry)
                (cond ((not (pair? entry)) (%wrong-type "a list of pairs" alist))
                      ((not (hash-table-exists? table (car entry)))
                       (hash-table-set! table (car entry) (cdr entry)))))
              alist)
    table))

;; The procedure by which table compares keys.
(define (hash-table-equivalence-function table)
  (%rules-same? (%rules-of table)))

;; The hash procedure of table.
(define (hash-table-hash-function table)
  (%rules-hash (%rules-of table)))

;; The value of key in table, or default if it has none.
(define (hash-table-ref/default table key default)
  (%table-ref table (%stored-key table key) default))

;; The value of key in table, passed through succeed if that is given. A missing
;; key gives (fail), or else an error.
(define (hash-table-ref table key #!optional fail succeed)
  (let ((found (hash-table-ref/default table key %absent)))
    (cond ((not (eq? found %absent)) (if (default-object? succeed) found (succeed found)))
          ((or (default-object? fail) (not fail)) (%fail "the table has no key" key))
          (else (fail)))))

;; Whether table has key.
(define (hash-table-exists? table key)
  (not (eq? (hash-table-ref/default table key %absent) %absent)))

;; Gives key the value obj in table.
(define (hash-table-set! table key obj)
  (if (%table-index table)
      (let ((key (%stored-key table key)))
        (when (eq? (%table-ref table key %absent) %absent)
          (%update-index! table key (lambda (keys) (cons key keys))))
        (%table-set! table key obj))
      (%table-set! table key obj)))

;; Removes key from table, if it is there.
(define (hash-table-delete! table key)
  (let ((key (%stored-key table key)))
    (when (%table-index table)
      (%update-index! table key (lambda (keys) (delq key keys))))
    (%table-delete! table key)))

;; Replaces the value of key by (change value). For a missing key the value is
;; (fail), or else an error.
(define (hash-table-update! table key change #!optional fail)
  (hash-table-set! table key (change (hash-table-ref table key fail))))

;; Replaces the value of key by (change value), or a missing one by (change default).
(define (hash-table-update!/default table key change default)
  (hash-table-set! table key (change (hash-table-ref/default table key default))))

;; Removes every key from table.
(define (hash-table-clear! table)
  (when (%table-index table)
    (%table-clear! (%table-index table)))
  (%table-clear! table))

;; Calls (procedure key value) on what table holds at the start, oldest first.
(define (hash-table-walk table procedure)
  (for-each procedure (hash-table-keys table) (hash-table-values table)))

;; Combines each key and value with the result so far: (combine key value result).
(define (hash-table-fold table combine initial)
  (%fold (lambda (entry state) (combine (car entry) (cdr entry) state))
         initial
         (hash-table->alist table)))

;; A new hash table with the keys, values and equivalence of table. The copy can
;; always be changed, whatever mutable? is.
(define (hash-table-copy table #!optional mutable?)
  (let ((rules (%rules-of table)))
    (%table-copy table
                 (%make-rules (%rules-same? rules)
                              (%rules-hash rules)
                              (%rules-hash-key rules)
                              (and (%rules-index rules) (%table-copy (%rules-index rules) #f))))))

;; Stores every key and value of other in table, and returns table.
(define (hash-table-merge! table other)
  (unless (hash-table? table)
    (%wrong-type "a hash table" table))
  (hash-table-walk other (lambda (key obj) (hash-table-set! table key obj)))
  table)
