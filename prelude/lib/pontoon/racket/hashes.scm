;;; Hashes

(define-record-type %hash
  (%make-hash same? mutable? count trie)
  %hash?
  (same? %hash-same?)
  (mutable? %hash-mutable?)
  (count %hash-count %set-hash-count!)
  (trie %hash-trie %set-hash-trie!))

(define %new-hash (%comparable %hash %make-hash))

(define (%check-hash table)
  (unless (%hash? table)
    (%wrong-type "a hash" table)))

(define (%check-mutable-hash table)
  (unless (and (%hash? table) (%hash-mutable? table))
    (%wrong-type "a mutable hash" table)))

(define (%check-immutable-hash table)
  (unless (and (%hash? table) (not (%hash-mutable? table)))
    (%wrong-type "an immutable hash" table)))

(define (%hash-entry table key)
  (%check-hash table)
  (%trie-entry (%hash-trie table) key (%hash-same? table)))

;; Makes entry that of key, or removes key if entry is #f.
(define (%hash-change! table key entry in-place?)
  (let ((old (%hash-entry table key)))
    (%set-hash-count! table (+ (%hash-count table) (if entry 1 0) (if old -1 0)))
    (%set-hash-trie! table
                     (%trie-change (%hash-trie table) key entry (%hash-same? table) in-place?))))

(define (%hash-changed table key entry)
  (%check-immutable-hash table)
  (let ((new (%new-hash (%hash-same? table) #f (%hash-count table) (%hash-trie table))))
    (%hash-change! new key entry #f)
    new))

(define (%pairs->hash same? mutable? pairs)
  (let ((table (%new-hash same? mutable? 0 #f)))
    (unless (default-object? pairs)
      (for-each (lambda (pair)
                  (unless (pair? pair)
                    (%wrong-type "a list of pairs" pairs))
                  (%hash-change! table (car pair) (cons (car pair) (cdr pair)) #t))
                pairs))
    table))

(define (%alternating->pairs items)
  (cond ((null? items) '())
        ((null? (cdr items)) (%fail "there is no value for the key" (car items)))
        (else (alist-cons (car items) (cadr items) (%alternating->pairs (cddr items))))))

;; (hash key value ...)
;; An immutable hash whose keys are compared by equal?. With just one argument, it is the
;; hash code of SRFI 69.
(define (racket:hash . items)
  (if (= (length items) 1)
      (hash (car items))
      (make-immutable-hash (%alternating->pairs items))))

;; (hasheq key value ...)
;; An immutable hash whose keys are compared by eq?.
(define (hasheq . items) (make-immutable-hasheq (%alternating->pairs items)))

;; (hasheqv key value ...)
;; An immutable hash whose keys are compared by eqv?.
(define (hasheqv . items) (make-immutable-hasheqv (%alternating->pairs items)))

;; A new mutable hash of a list of (key . value) pairs. Keys are compared by equal?.
(define (make-hash #!optional pairs) (%pairs->hash equal? #t pairs))

;; Like make-hash, with keys compared by eq?.
(define (make-hasheq #!optional pairs) (%pairs->hash eq? #t pairs))

;; Like make-hash, with keys compared by eqv?.
(define (make-hasheqv #!optional pairs) (%pairs->hash eqv? #t pairs))

;; The same as make-hash: it does keep its keys alive.
(define (make-weak-hash #!optional pairs) (make-hash pairs))

;; The same as make-hasheq: it does keep its keys alive.
(define (make-weak-hasheq #!optional pairs) (make-hasheq pairs))

;; An immutable hash of a list of (key . value) pairs. Keys are compared by equal?.
(define (make-immutable-hash #!optional pairs) (%pairs->hash equal? #f pairs))

;; Like make-immutable-hash, with keys compared by eq?.
(define (make-immutable-hasheq #!optional pairs) (%pairs->hash eq? #f pairs))

;; Like make-immutable-hash, with keys compared by eqv?.
(define (make-immutable-hasheqv #!optional pairs) (%pairs->hash eqv? #f pairs))

;; Whether obj is a hash, mutable or not.
(define (hash? obj) (%hash? obj))

(define (%compares-by? same? table)
  (%check-hash table)
  (eq? (%hash-same? table) same?))

;; Whether table compares its keys by equal?.
(define (hash-equal? table) (%compares-by? equal? table))

;; Whether table compares its keys by eq?.
(define (hash-eq? table) (%compares-by? eq? table))

;; Whether table compares its keys by eqv?.
(define (hash-eqv? table) (%compares-by? eqv? table))

;; The number of keys in table.
(define (hash-count table)
  (%check-hash table)
  (%hash-count table))

;; Whether table has no keys.
(define (hash-empty? table) (= (hash-count table) 0))

;; Whether table has key.
(define (hash-has-key? table key) (pair? (%hash-entry table key)))

;; The value of key in table. A missing key gives default, or its result if it is a
;; procedure, or else an error.
(define (hash-ref table key #!optional default)
  (let ((entry (%hash-entry table key)))
    (if entry
        (cdr entry)
        (%missing-value default "hash-ref: no value found for key\n  key: " key))))

(define (%missing-value default message key)
  (cond ((procedure? default) (default))
        ((default-object? default)
         (raise (%make-exn 'contract (string-append message (%print-to-string key 'print)))))
        (else default)))

;; Like hash-ref, but stores the default for a missing key.
(define (hash-ref! table key default)
  (%check-mutable-hash table)
  (hash-ref table key
            (lambda ()
              (let ((value (if (procedure? default) (default) default)))
                (hash-set! table key value)
                value))))

;; Gives key a value in a mutable hash.
(define (hash-set! table key value)
  (%check-mutable-hash table)
  (%hash-change! table key (cons key value) #t))

;; An immutable hash like table, in which key has value.
(define (hash-set table key value) (%hash-changed table key (cons key value)))

;; (hash-set*! table key value ...)
;; Like hash-set!, for any number of keys.
(define (hash-set*! table . items)
  (for-each (lambda (pair) (hash-set! table (car pair) (cdr pair)))
            (%alternating->pairs items)))

;; (hash-set* table key value ...)
;; Like hash-set, for any number of keys.
(define (hash-set* table . items)
  (fold (lambda (pair table) (%hash-changed table (car pair) pair))
        table
        (%alternating->pairs items)))

;; Replaces the value of key by (change value). The default is as for hash-ref.
(define (hash-update! table key change #!optional default)
  (hash-set! table key (change (%old-value table key default "hash-update!"))))

;; Like hash-update!, but returns a new immutable hash.
(define (hash-update table key change #!optional default)
  (hash-set table key (change (%old-value table key default "hash-update"))))

(define (%old-value table key default who)
  (hash-ref table key
            (lambda ()
              (%missing-value default (string-append who ": no value found for key: ") key))))

;; Removes key from a mutable hash, if it is there.
(define (hash-remove! table key)
  (%check-mutable-hash table)
  (%hash-change! table key #f #t))

;; An immutable hash like table, without key.
(define (hash-remove table key) (%hash-changed table key #f))

;; Removes every key from a mutable hash.
(define (hash-clear! table)
  (%check-mutable-hash table)
  (%set-hash-count! table 0)
  (%set-hash-trie! table #f))

;; An empty immutable hash that compares keys as table does.
(define (hash-clear table)
  (%check-immutable-hash table)
  (hash-copy-clear table))

;; An empty hash of the same kind as table.
(define (hash-copy-clear table)
  (%check-hash table)
  (%new-hash (%hash-same? table) (%hash-mutable? table) 0 #f))

;; A new mutable hash with the keys and values of table.
(define (hash-copy table)
  (%check-hash table)
  (%new-hash (%hash-same? table) #t (%hash-count table) (%trie-copy (%hash-trie table))))

;; A new list of the (key . value) pairs of table. It is always sorted by key if the keys
;; are booleans, characters, real numbers, symbols or strings; so is every walk of a hash.
(define (hash->list table #!optional try-order?)
  (%check-hash table)
  (let ((pairs (alist-copy (%trie-entries (%hash-trie table) '()))))
    (if (every (lambda (pair) (%key-rank (car pair))) pairs)
        (sort pairs (lambda (a b) (%key<? (car a) (car b))))
        pairs)))

(define (%key-rank key)
  (cond ((symbol? key) 4)
        ((real? key) 3)
        ((string? key) 5)
        ((char? key) 2)
        ((boolean? key) (if key 1 0))
        (else #f)))

(define (%key<? a b)
  (cond ((and (real? a) (real? b)) (< a b))
        ((and (symbol? a) (symbol? b)) (symbol<? a b))
        ((and (string? a) (string? b)) (string<? a b))
        ((and (char? a) (char? b)) (char<? a b))
        (else (< (%key-rank a) (%key-rank b)))))

;; A list of the keys of table.
(define (hash-keys table #!optional try-order?) (map car (hash->list table)))

;; A list of the values of table.
(define (hash-values table #!optional try-order?) (map cdr (hash->list table)))

;; The list of (procedure key value) for each key of table.
(define (hash-map table procedure #!optional try-order?)
  (map (lambda (pair) (procedure (car pair) (cdr pair))) (hash->list table)))

;; Calls (procedure key value) for each key of table.
(define (hash-for-each table procedure #!optional try-order?)
  (for-each (lambda (pair) (procedure (car pair) (cdr pair))) (hash->list table)))

;; Whether every key of table is a key of other.
(define (hash-keys-subset? table other)
  (every (lambda (key) (hash-has-key? other key)) (hash-keys table)))

;; A hash code of obj that agrees with equal?.
(define (equal-hash-code obj) (hash obj))

;; A hash code of obj that agrees with eq?.
(define (eq-hash-code obj) (hash-by-identity obj))
