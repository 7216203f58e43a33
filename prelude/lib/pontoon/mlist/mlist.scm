;;; Mutable lists

;; A new mutable list of the arguments.
(define (mlist . items) (list->mlist items))

;; A new mutable list of the elements of a list.
(define (list->mlist items) (fold-right racket:mcons '() items))

;; A new list of the elements of a mutable list.
(define (mlist->list items) (map racket:mcar (%pairs-of items)))

(define (%pairs-of items)
  (unless (mlist? items)
    (%wrong-type "a mutable list" items))
  (unfold null? identity racket:mcdr items))

;; Whether obj is a chain of mutable pairs that ends in the empty list.
(define (mlist? obj)
  (let loop ((ahead obj) (behind obj) (both-move? #f))
    (cond ((not (racket:mpair? ahead)) (null? ahead))
          ((and both-move? (eq? (racket:mcdr ahead) behind)) #f)
          (else (loop (racket:mcdr ahead)
                      (if both-move? (racket:mcdr behind) behind)
                      (not both-move?))))))

;; A test for a mutable list whose elements all satisfy test.
(define (mlistof test)
  (lambda (obj) (and (mlist? obj) (every test (mlist->list obj)) #t)))

;; The number of elements in a mutable list.
(define (mlength items) (length (%pairs-of items)))

;; What follows the first count elements.
(define (mlist-tail items count)
  (%check-count count)
  (do ((count count (- count 1))
       (items items (racket:mcdr items)))
      ((= count 0) items)))

;; The element at index, counting from 0.
(define (mlist-ref items index) (racket:mcar (mlist-tail items index)))

;; Like append, for mutable lists.
(define (mappend . lists)
  (reduce-right (lambda (items later) (fold-right racket:mcons later (mlist->list items)))
                '()
                lists))

;; Like mappend, but joins the lists by changing their last pairs.
(define (mappend! . lists)
  (reduce-right (lambda (items later)
                  (cond ((null? items) later)
                        (else (racket:set-mcdr! (last (%pairs-of items)) later)
                              items)))
                '()
                lists))

;; A new mutable list of the elements in the opposite order.
(define (mreverse items) (fold racket:mcons '() (mlist->list items)))

;; Like mreverse, but reuses the pairs of items. Use its result.
(define (mreverse! items)
  (fold (lambda (pair reversed) (racket:set-mcdr! pair reversed) pair) '() (%pairs-of items)))

;; Like map, for mutable lists.
(define (mmap procedure items . more)
  (list->mlist (apply map procedure (map mlist->list (cons items more)))))

;; Like for-each, for mutable lists.
(define (mfor-each procedure items . more)
  (apply for-each procedure (map mlist->list (cons items more))))

(define (%find-mutable-tail test items)
  (cond ((null? items) #f)
        ((test (racket:mcar items)) items)
        (else (%find-mutable-tail test (racket:mcdr items)))))

;; The first tail of items that starts with something equal? to obj, or #f.
(define (mmember obj items) (%find-mutable-tail (lambda (item) (equal? obj item)) items))

;; Like mmember, comparing by eq?.
(define (mmemq obj items) (%find-mutable-tail (lambda (item) (eq? obj item)) items))

;; Like mmember, comparing by eqv?.
(define (mmemv obj items) (%find-mutable-tail (lambda (item) (eqv? obj item)) items))

(define (%find-mutable-entry key alist same?)
  (let ((tail (%find-mutable-tail (lambda (entry) (same? key (racket:mcar entry))) alist)))
    (and tail (racket:mcar tail))))

;; The first mutable pair in alist that starts with something equal? to key, or #f.
(define (massoc key alist) (%find-mutable-entry key alist equal?))

;; Like massoc, comparing by eq?.
(define (massq key alist) (%find-mutable-entry key alist eq?))

;; Like massoc, comparing by eqv?.
(define (massv key alist) (%find-mutable-entry key alist eqv?))
