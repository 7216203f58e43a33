;;; Boxes

(define-record-type %box
  (%make-box content mutable?)
  %box?
  (content %box-content %set-box-content!)
  (mutable? %box-mutable?))

(define %new-box (%comparable %box %make-box))

;; Returns constructor, after making equal? look inside the records of type.
(define (%comparable type constructor)
  (%compare-by-fields! type)
  constructor)

;; A new box that holds obj.
(define (box obj) (%new-box obj #t))

;; A new box that holds obj for good.
(define (box-immutable obj) (%new-box obj #f))

;; Whether obj is a box.
(define (box? obj) (%box? obj))

;; What box holds.
(define (unbox box)
  (if (%box? box)
      (%box-content box)
      (%wrong-type "a box" box)))

;; Puts obj in box.
(define (set-box! box obj)
  (if (and (%box? box) (%box-mutable? box))
      (%set-box-content! box obj)
      (%wrong-type "a mutable box" box)))

;; Puts new in box if that holds what is eq? to old, and says whether it did. It is atomic.
(define (box-cas! box old new)
  (without-interrupts
   (lambda () (and (eq? (unbox box) old) (begin (set-box! box new) #t)))))

;; Whether obj is a hash or a box that cannot be changed. Strings and vectors always can.
(define (immutable? obj)
  (cond ((%box? obj) (not (%box-mutable? obj)))
        ((%hash? obj) (not (%hash-mutable? obj)))
        (else #f)))
