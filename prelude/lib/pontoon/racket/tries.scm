;;; The tries inside hashes and sets

;; A trie finds a key by the digits of its code, in base 16 and lowest first. It is
;;   #f                  if it is empty,
;;   (code entry ...)    a leaf, if all its keys have one code, or else
;;   a vector of 16      tries, one for each value of the next digit.
;; An entry is (key . value). The shape depends only on the keys, and not on the order in
;; which they came, so equal? can compare two tries as it does any other data.

;; Small integers and characters are their own codes, which puts them in Racket's order.
(define (%key-code key same?)
  (cond ((and (exact-integer? key) (>= key 0) (< key 4294967296)) key)
        ((char? key) (char->integer key))
        ((eq? same? equal?) (hash key))
        (else (hash-by-identity key))))

;; The entry of key, or #f.
(define (%trie-entry trie key same?)
  (let ((code (%key-code key same?)))
    (let descend ((trie trie) (digits code))
      (cond ((vector? trie)
             (descend (vector-ref trie (remainder digits 16)) (quotient digits 16)))
            ((and trie (= (car trie) code)) (%find-entry key (cdr trie) same?))
            (else #f)))))

(define (%find-entry key entries same?)
  (cond ((null? entries) #f)
        ((same? key (caar entries)) (car entries))
        (else (%find-entry key (cdr entries) same?))))

;; The trie with entry as that of key, or without key if entry is #f. Only the vectors on
;; the way to the key are copied, and not even those if in-place? is true.
(define (%trie-change trie key entry same? in-place?)
  (let ((code (%key-code key same?)))
    (let descend ((trie trie) (place 1))
      (cond ((vector? trie)
             (let ((branch (if in-place? trie (vector-copy trie)))
                   (digit (%code-digit code place)))
               (vector-set! branch digit (descend (vector-ref trie digit) (* place 16)))
               (if entry branch (%collapse branch))))
            ((not trie) (and entry (list code entry)))
            ((= (car trie) code) (%change-leaf trie key entry same?))
            (entry (let ((branch (make-vector 16 #f)))
                     (vector-set! branch (%code-digit (car trie) place) trie)
                     (descend branch place)))
            (else trie)))))

(define (%code-digit code place) (remainder (quotient code place) 16))

;; Keys that share a code are kept in the order of a second one.
(define (%change-leaf leaf key entry same?)
  (let ((others (delq (%find-entry key (cdr leaf) same?) (cdr leaf))))
    (define (second-code entry) (hash (list (car entry))))
    (cond ((null? others) (and entry (list (car leaf) entry)))
          (entry (cons (car leaf)
                       (sort (cons entry others)
                             (lambda (a b) (< (second-code a) (second-code b))))))
          (else (cons (car leaf) others)))))

;; A branch that is left with just one leaf gives way to it.
(define (%collapse branch)
  (let search ((digit 0) (leaf #f))
    (if (= digit 16)
        leaf
        (let ((child (vector-ref branch digit)))
          (cond ((not child) (search (+ digit 1) leaf))
                ((or leaf (vector? child)) branch)
                (else (search (+ digit 1) child)))))))

(define (%trie-copy trie)
  (if (vector? trie) (vector-map %trie-copy trie) trie))

;; The entries of trie in front of later. A branch's leaves come before its branches.
(define (%trie-entries trie later)
  (define (children wanted? later)
    (do ((digit 15 (- digit 1))
         (later later (let ((child (vector-ref trie digit)))
                        (if (wanted? child) (%trie-entries child later) later))))
        ((< digit 0) later)))
  (if (vector? trie)
      (children pair? (children vector? later))
      (if trie (append (cdr trie) later) later)))

;; The first of those entries, in a trie that is not empty.
(define (%trie-first trie)
  (if (vector? trie)
      (let ((children (vector->list trie)))
        (%trie-first (or (find pair? children) (find vector? children))))
      (cadr trie)))
