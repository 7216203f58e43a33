#!no-fold-case
;;; SRFI 69, and MIT Scheme's names for hash tables.
(import (srfi 69))
(test-begin "tables")

;; Every kind of table does the same with keys a and b, where twin is the same as a.
(define (exercise table a twin b)
  (test-assert (hash-table? table))
  (hash-table-set! table a 1)
  (hash-table-set! table b 2)
  (hash-table-set! table twin 3)
  (test-equal `((,a . 3) (,b . 2)) (hash-table->alist table))
  (hash-table-update! table twin -)
  (test-equal -3 (hash-table-ref table twin))
  (let ((copy (hash-table-copy table)))
    (hash-table-delete! table twin)
    (hash-table-delete! table twin)
    (test-equal '(#f #t) (list (hash-table-exists? table a) (hash-table-exists? copy twin)))
    (test-equal 'none (hash-table-ref/default table a 'none))
    (hash-table-update!/default table twin list 0)
    (test-equal (list b twin) (hash-table-keys table))
    (test-equal '(2 (0)) (hash-table-values table))
    (test-equal '(2 -3) (hash-table-values (hash-table-merge! table copy))))
  (hash-table-clear! table)
  (test-equal 0 (hash-table-size table))
  (hash-table-set! table a 4)
  (test-equal (list a) (hash-table-keys table)))

(define (same-last-digit? a b) (= (modulo a 10) (modulo b 10)))
(exercise (make-hash-table) (list 1 "a") (list 1 "a") (list 1 "b"))
(exercise (make-equal-hash-table) (vector 1) (vector 1) (vector 1.0))
(exercise (make-hash-table eq?) 'a 'a (list 'a))
(exercise (make-strong-eqv-hash-table) (expt 2 70) (expt 4 35) 0.5)
(exercise (make-eqv-hash-table 100) #\a #\a "a")
(exercise (make-string-hash-table) (string #\a) (string #\a) "A")
(exercise (make-hash-table string-ci=?) "Fuß" "FUSS" "fus")
(exercise (make-hash-table char-ci=?) #\a #\A #\b)
(exercise (make-hash-table =) 1/2 0.5 +inf.0)
(exercise (make-hash-table same-last-digit? (lambda (n) (modulo n 10))) 1 11 2)
(exercise (make-hash-table same-last-digit? (lambda (n bound) (modulo (modulo n 5) bound))) 1 11 6)

(define table (alist->hash-table '((a . 1) (b . 2) (a . 3)) eq?))
(test-equal '((a . 1) (b . 2)) (hash-table->alist table))
(test-eq eq? (hash-table-equivalence-function table))
(test-eq string-hash (hash-table-hash-function (make-hash-table string=? string-hash)))
(test-equal '(none -1) (map (lambda (key) (hash-table-ref table key (lambda () 'none) -)) '(z a)))
(test-equal '(b 2 (a 1 z)) (hash-table-fold table list 'z))
(test-equal '(2 1) (list (hash-table-count table) (hash-table-count table (lambda (key n) (odd? n)))))
(test-error "a missing key" "hash-table-ref: the table has no key z" (hash-table-ref table 'z))
(test-error "updating a missing key" "hash-table-update!: the table has no key z"
            (hash-table-update! table 'z -))
(test-error "not a table" "hash-table-set!: expected a hash table, got ()" (hash-table-set! '() 'a 1))
(test-error "a symbol in a string table"
            "hash-table-set!: expected a string as the key of this table, got a"
            (hash-table-set! (make-string-hash-table) 'a 1))
(test-error "not an equivalence" "make-hash-table: expected a procedure, got 5" (make-hash-table 5))
(test-error "no entries" "alist->hash-table: expected a list of pairs, got (1)" (alist->hash-table '(1)))

;; A walk may change the table.
(hash-table-walk table (lambda (key n) (hash-table-delete! table key) (hash-table-set! table n key)))
(test-equal '((1 . a) (2 . b)) (hash-table->alist table))

(test-equal 'found
  (hash-table-ref (alist->hash-table (list (cons (circular-list 1) 'found))) (circular-list 1 1)))
(test-assert (equal? (iota 50000) (hash-table-keys (alist->hash-table (map list (iota 50000))))))

;; Hashes
(test-equal (hash (list 'a "b" 1.5)) (hash (list 'a (string #\b) 1.5)))
(test-equal (string-ci-hash "Boat" 97) (string-ci-hash "BOAT" 97))
(test-equal (hash-by-identity table) (hash-by-identity table))
(test-assert (lset= = '(0 1 2) (map (lambda (n) (string-hash (number->string n) 3)) (iota 100))))
(test-equal (hash 'a) (hash 'a (expt 2 100)))
(test-error "a bound of zero" "hash: expected a bound of at least 1, got 0" (hash 'a 0))
(test-error "not a string" "string-hash: expected a string, got a" (string-hash 'a))

;; MIT Scheme's older names
(define old (make-eq-hash-table))
(hash-table/put! old 'a 1)
(hash-table/put! old 'b 2)
(hash-table/remove! old 'a)
(test-equal '(0 2 1 (b) (2) #t)
  (list (hash-table/get old 'a 0) (hash-table/get old 'b 0) (hash-table/count old)
        (hash-table/key-list old) (hash-table/datum-list old) (hash-table-contains? old 'b)))
(hash-table/clear! old)
(test-equal 0 (hash-table/count old))

(test-end)
