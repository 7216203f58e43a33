;;; Sets

;; The elements are the keys of a hash. As in Racket, a list will do for a set in the
;; procedures that change nothing.
(define-record-type %set
  (%make-set table)
  %set?
  (table %set-table))

(define %new-set (%comparable %set %make-set))

(define (%table-of set)
  (if (%set? set)
      (%set-table set)
      (%wrong-type "a set" set)))

(define (%list->set same? mutable? items)
  (%new-set (%pairs->hash same? mutable? (map (lambda (item) (cons item #t)) items))))

;; The elements in the order in which for and print take them.
(define (%set-elements set)
  (cond ((list? set) set)
        ((set-mutable? set) (hash-keys (%table-of set)))
        (else (map car (%trie-entries (%hash-trie (%table-of set)) '())))))

;; An immutable set of the arguments, which are compared by equal?.
(define (set . items) (list->set items))

;; An immutable set of the arguments, which are compared by eq?.
(define (seteq . items) (list->seteq items))

;; An immutable set of the arguments, which are compared by eqv?.
(define (seteqv . items) (list->seteqv items))

;; A new mutable set of the arguments, which are compared by equal?.
(define (mutable-set . items) (list->mutable-set items))

;; A new mutable set of the arguments, which are compared by eq?.
(define (mutable-seteq . items) (%list->set eq? #t items))

;; A new mutable set of the arguments, which are compared by eqv?.
(define (mutable-seteqv . items) (%list->set eqv? #t items))

;; Like set, for the elements of a list.
(define (list->set items) (%list->set equal? #f items))

;; Like seteq, for the elements of a list.
(define (list->seteq items) (%list->set eq? #f items))

;; Like seteqv, for the elements of a list.
(define (list->seteqv items) (%list->set eqv? #f items))

;; Like mutable-set, for the elements of a list.
(define (list->mutable-set items) (%list->set equal? #t items))

;; Whether obj is an immutable set.
(define (set? obj) (and (%set? obj) (immutable? (%set-table obj))))

;; Whether obj is a mutable set.
(define (set-mutable? obj) (and (%set? obj) (not (set? obj))))

;; Whether obj is a set of either kind, or a list.
(define (generic-set? obj) (or (%set? obj) (list? obj)))

;; Whether set compares its elements by equal?.
(define (set-equal? set) (hash-equal? (%table-of set)))

;; Whether set compares its elements by eq?.
(define (set-eq? set) (hash-eq? (%table-of set)))

;; Whether set compares its elements by eqv?.
(define (set-eqv? set) (hash-eqv? (%table-of set)))

;; A list of the elements of set.
(define (set->list set)
  (if (list? set) set (reverse (%set-elements set))))

;; A stream of the elements of set.
(define (set->stream set) (%set-elements set))

;; The number of elements in set.
(define (set-count set)
  (if (list? set) (length set) (hash-count (%table-of set))))

;; Whether set has no elements.
(define (set-empty? set) (= (set-count set) 0))

;; Whether obj is in set.
(define (set-member? set obj)
  (if (list? set)
      (pair? (member obj set))
      (hash-has-key? (%table-of set) obj)))

;; Some element of set, and always the same one.
(define (set-first set)
  (cond ((set-empty? set) (%wrong-type "a set that is not empty" set))
        ((list? set) (car set))
        (else (car (%trie-first (%hash-trie (%table-of set)))))))

;; The set without its set-first.
(define (set-rest set) (set-remove set (set-first set)))

(define (%immutable-table-of set)
  (if (set? set)
      (%set-table set)
      (%wrong-type "an immutable set" set)))

(define (%mutable-table-of set)
  (if (set-mutable? set)
      (%set-table set)
      (%wrong-type "a mutable set" set)))

;; An immutable set of obj and the elements of set.
(define (set-add set obj)
  (cond ((set-member? set obj) set)
        ((list? set) (cons obj set))
        (else (%new-set (hash-set (%immutable-table-of set) obj #t)))))

;; An immutable set of the elements of set other than obj.
(define (set-remove set obj)
  (if (list? set)
      (delete obj set)
      (%new-set (hash-remove (%immutable-table-of set) obj))))

;; Puts obj in a mutable set.
(define (set-add! set obj) (hash-set! (%mutable-table-of set) obj #t))

;; Takes obj out of a mutable set.
(define (set-remove! set obj) (hash-remove! (%mutable-table-of set) obj))

;; An empty set of the same kind as set.
(define (set-clear set)
  (if (list? set) '() (%new-set (hash-copy-clear (%table-of set)))))

;; Empties a mutable set.
(define (set-clear! set) (hash-clear! (%mutable-table-of set)))

;; A set of the same kind as set, with the same elements.
(define (set-copy set)
  (if (set? set) set (%new-set (hash-copy (%table-of set)))))

(define (%all-elements sets) (append-map %set-elements sets))

(define (%elements-not-in-all set others)
  (remove (lambda (item) (every (lambda (other) (set-member? other item)) others))
          (%set-elements set)))

;; The set of what is in any of the sets.
(define (set-union set . others) (fold-left set-add set (%all-elements others)))

;; The set of what is in all the sets.
(define (set-intersect set . others)
  (%in-order-of-lists (fold-left set-remove set (%elements-not-in-all set others)) others))

;; The set of what is in set and in none of the others.
(define (set-subtract set . others)
  (%in-order-of-lists (fold-left set-remove set (%all-elements others)) others))

;; Racket reverses a list when it sifts it.
(define (%in-order-of-lists result others)
  (if (and (list? result) (pair? others)) (reverse result) result))

;; The set of what is in an odd number of the sets.
(define (set-symmetric-difference set . others)
  (fold-left (lambda (set item)
               (if (set-member? set item) (set-remove set item) (set-add set item)))
             set
             (%all-elements others)))

;; Puts the elements of the others in a mutable set.
(define (set-union! set . others)
  (for-each (lambda (item) (set-add! set item)) (%all-elements others)))

;; Keeps in a mutable set only what is in all the others.
(define (set-intersect! set . others)
  (for-each (lambda (item) (set-remove! set item)) (%elements-not-in-all set others)))

;; Takes the elements of the others out of a mutable set.
(define (set-subtract! set . others)
  (for-each (lambda (item) (set-remove! set item)) (%all-elements others)))

;; Whether every element of set is in other.
(define (subset? set other) (null? (%elements-not-in-all set (list other))))

;; Whether set is a subset of other, and other has more.
(define (proper-subset? set other) (and (subset? set other) (not (subset? other set))))

;; Whether the two sets have the same elements.
(define (set=? set other) (and (subset? set other) (subset? other set)))

;; The list of the results of procedure on each element of set.
(define (set-map set procedure)
  (let ((results (map procedure (%set-elements set))))
    (if (list? set) results (reverse results))))

;; Calls procedure on each element of set.
(define (set-for-each set procedure) (for-each procedure (%set-elements set)))
