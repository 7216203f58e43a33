;;; Dictionaries

;; Whether obj is a dictionary: a hash, a vector or a list of pairs.
(define (dict? obj)
  (or (hash? obj) (vector? obj) (and (list? obj) (every pair? obj))))

;; A list of the (key . value) pairs of dict.
(define (dict->list dict)
  (cond ((hash? dict) (hash->list dict))
        ((vector? dict) (map cons (iota (vector-length dict)) (vector->list dict)))
        ((dict? dict) dict)
        (else (%wrong-type "a hash, a vector or a list of pairs" dict))))

(define (%dict-entry dict key)
  (if (hash? dict)
      (%hash-entry dict key)
      (assoc key (dict->list dict))))

;; The value of key in dict. The default is as for hash-ref.
(define (dict-ref dict key #!optional default)
  (let ((entry (%dict-entry dict key)))
    (if entry
        (cdr entry)
        (%missing-value default "dict-ref: no value for key: " key))))

;; Whether dict has key.
(define (dict-has-key? dict key) (pair? (%dict-entry dict key)))

;; An immutable hash or a list like dict, in which key has value.
(define (dict-set dict key value)
  (cond ((hash? dict) (hash-set dict key value))
        ((assoc key dict)
         => (lambda (old) (map (lambda (pair) (if (eq? pair old) (cons key value) pair)) dict)))
        (else (append dict (list (cons key value))))))

;; Gives key a value in a mutable hash or a vector.
(define (dict-set! dict key value)
  (if (vector? dict)
      (vector-set! dict key value)
      (hash-set! dict key value)))

;; Like dict-set, with (change value) for the value of key.
(define (dict-update dict key change #!optional default)
  (dict-set dict key (change (dict-ref dict key default))))

;; Like dict-set!, with (change value) for the value of key.
(define (dict-update! dict key change #!optional default)
  (dict-set! dict key (change (dict-ref dict key default))))

;; An immutable hash or a list like dict, without key.
(define (dict-remove dict key)
  (if (hash? dict)
      (hash-remove dict key)
      (alist-delete key dict)))

;; Removes key from a mutable hash.
(define (dict-remove! dict key) (hash-remove! dict key))

;; The number of keys in dict.
(define (dict-count dict)
  (if (hash? dict) (hash-count dict) (length (dict->list dict))))

;; Whether dict has no keys.
(define (dict-empty? dict) (= (dict-count dict) 0))

;; A list of the keys of dict.
(define (dict-keys dict) (map car (dict->list dict)))

;; A list of the values of dict.
(define (dict-values dict) (map cdr (dict->list dict)))

;; The list of (procedure key value) for each key of dict.
(define (dict-map dict procedure) (map procedure (dict-keys dict) (dict-values dict)))

;; Calls (procedure key value) for each key of dict.
(define (dict-for-each dict procedure) (for-each procedure (dict-keys dict) (dict-values dict)))
