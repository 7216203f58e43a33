;;; Mutable pairs

(define %mpair
  (let ((type (%record-type 'mpair #f 'mcar 'mcdr)))
    (%compare-by-fields! type)
    type))

;; (mcons first rest)
;; A new mutable pair. In Racket, that is another type than the pairs of lists.
(define mcons (%record-constructor %mpair 'mcons 0 1))

;; (mpair? obj)
;; Whether obj was made by mcons.
(define mpair? (%record-predicate %mpair 'mpair?))

;; (mcar mpair)
;; The first part of a mutable pair.
(define mcar (%record-accessor %mpair 'mcar 0))

;; (mcdr mpair)
;; The second part of a mutable pair.
(define mcdr (%record-accessor %mpair 'mcdr 1))

;; (set-mcar! mpair obj)
;; Makes obj the first part of a mutable pair.
(define set-mcar! (%record-modifier %mpair 'set-mcar! 0))

;; (set-mcdr! mpair obj)
;; Makes obj the second part of a mutable pair.
(define set-mcdr! (%record-modifier %mpair 'set-mcdr! 1))

;; These two are what rnrs/mutable-pairs-6 provides.
(define (%set-car! pair obj)
  (if (mpair? pair) (set-mcar! pair obj) (set-car! pair obj)))

(define (%set-cdr! pair obj)
  (if (mpair? pair) (set-mcdr! pair obj) (set-cdr! pair obj)))
