;;; Types that the printer asks about

;; Whoever adds one of these types deletes its lines here, and with the last, this file.

;; No value is of this type.
(define (box? obj) #f)

;; No value is of this type.
(define (unbox obj) #f)

;; No value is of this type.
(define (hash? obj) #f)

;; No value is of this type.
(define (hash->list obj) #f)

;; No value is of this type.
(define (hash-eq? obj) #f)

;; No value is of this type.
(define (hash-eqv? obj) #f)

;; No value is of this type.
(define (set? obj) #f)

;; No value is of this type.
(define (set->list obj) #f)

;; No value is of this type.
(define (set-mutable? obj) #f)

;; No value is of this type.
(define (regexp? obj) #f)

;; No value is of this type.
(define (pregexp? obj) #f)

;; No value is of this type.
(define (%regexp-source obj) #f)

;; No value is of this type.
(define (%racket-stream? obj) #f)

;; Raises base to power. The exact power 0 gives the exact 1.
(define (racket:expt base power) (if (and (eqv? power 0) (number? base)) 1 (expt base power)))
