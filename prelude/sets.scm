;;; Lists as sets

(define (%subset? same? as bs)
  (every (lambda (a) (member a bs same?)) as))

(define (%flipped same?)
  (lambda (a b) (same? b a)))

;; Returns a procedure that puts an item in front of a set that lacks it.
(define (%adjoiner same?)
  (lambda (item set)
    (if (member item set (%flipped same?))
        set
        (cons item set))))

;; Whether each list has only elements of the next, by same?.
(define (lset<= same? . lists)
  (%neighbours? (lambda (as bs) (%subset? same? as bs)) lists))

;; Whether the lists all have the same elements, by same?, in any order.
(define (lset= same? . lists)
  (%neighbours? (lambda (as bs) (and (%subset? same? as bs) (%subset? (%flipped same?) bs as)))
                lists))

;; The list set, with those of items that it lacks in front.
(define (lset-adjoin same? set . items)
  (%check-list set)
  (fold (%adjoiner same?) set items))

;; The elements that are in any of the lists.
(define (lset-union same? . lists)
  (for-each %check-list lists)
  (reduce (lambda (items union)
            (if (or (null? union) (eq? items union))
                items
                (fold (%adjoiner same?) union items)))
          '()
          lists))

;; The elements of set that are in all the other lists.
(define (lset-intersection same? set . others)
  (filter (lambda (item) (every (lambda (other) (member item other same?)) others))
          set))

;; The elements of set that are in none of the other lists.
(define (lset-difference same? set . others)
  (filter (%outside same? others) set))

(define (%outside same? lists)
  (lambda (item) (not (any (lambda (items) (member item items same?)) lists))))

;; The elements that are in an odd number of the lists.
(define (lset-xor same? . lists)
  (for-each %check-list lists)
  (reduce (lambda (bs as)
            (append-reverse (lset-difference same? as bs) (lset-difference same? bs as)))
          '()
          lists))

;; Two values: the elements of set that are in none of the other lists, and the rest.
(define (lset-diff+intersection same? set . others)
  (partition (%outside same? others) set))

;; The same as lset-union, but may reuse the pairs of the lists.
(define (lset-union! same? . lists) (apply lset-union same? lists))

;; The same as lset-intersection, but may reuse the pairs of set.
(define (lset-intersection! same? set . others) (apply lset-intersection same? set others))

;; The same as lset-difference, but may reuse the pairs of set.
(define (lset-difference! same? set . others) (apply lset-difference same? set others))

;; The same as lset-xor, but may reuse the pairs of the lists.
(define (lset-xor! same? . lists) (apply lset-xor same? lists))

;; The same as lset-diff+intersection, but may reuse the pairs of set.
(define (lset-diff+intersection! same? set . others)
  (apply lset-diff+intersection same? set others))
