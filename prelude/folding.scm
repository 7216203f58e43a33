;;; Folding and unfolding

;; Combines the elements from the left, with the result so far as the last
;; argument: (fold f z '(a b)) is (f b (f a z)).
(define (fold combine initial items . more)
  (if (null? more)
      (begin (%check-list items)
             (%fold combine initial items))
      (%fold-rows (%with-state-last combine) initial (cons items more))))

(define (%fold combine state rest)
  (if (pair? rest)
      (%fold combine (combine (car rest) state) (cdr rest))
      state))

(define (%with-state-last combine)
  (lambda (row state) (apply combine (append row (list state)))))

;; Combines the elements from the left, with the result so far as the first
;; argument: (fold-left f z '(a b)) is (f (f z a) b).
(define (fold-left combine initial items . more)
  (if (null? more)
      (begin (%check-list items)
             (do ((rest items (cdr rest))
                  (state initial (combine state (car rest))))
                 ((not (pair? rest)) state)))
      (%fold-rows (lambda (row state) (apply combine state row)) initial (cons items more))))

;; Combines the elements from the right: (fold-right f z '(a b)) is (f a (f b z)).
(define (fold-right combine initial items . more)
  (if (null? more)
      (%fold combine initial (reverse items))
      (%fold (%with-state-last combine) initial (%fold-rows cons '() (cons items more)))))

;; Like fold, starting from the first element. An empty list gives default.
(define (reduce combine default items)
  (%check-list items)
  (if (null? items)
      default
      (%fold combine (car items) (cdr items))))

;; Like fold-left, starting from the first element. An empty list gives default.
(define (reduce-left combine default items)
  (reduce (lambda (item state) (combine state item)) default items))

;; Like fold-right, starting from the last element. An empty list gives default.
(define (reduce-right combine default items)
  (reduce combine default (reverse items)))

;; Like fold, but on the lists and their successive tails, not their elements.
(define (pair-fold combine initial items . more)
  (%fold (%with-state-last combine) initial (reverse (%reversed-tails (cons items more)))))

;; Like fold-right, but on the lists and their successive tails.
(define (pair-fold-right combine initial items . more)
  (%fold (%with-state-last combine) initial (%reversed-tails (cons items more))))

;; All the tails are found first, so that the caller's procedure may change cdrs.
(define (%reversed-tails lists)
  (%check-lists lists)
  (do ((lists lists (%cdrs lists))
       (rows '() (cons lists rows)))
      ((memq '() lists) rows)))

;; The list of (element seed), (element (next seed)) and so on, until a seed
;; satisfies stop?. It ends in (tail seed) of that one, or else in the empty list.
(define (unfold stop? element next seed #!optional tail)
  (let loop ((seed seed) (items '()))
    (if (stop? seed)
        (append-reverse items (if (default-object? tail) '() (tail seed)))
        (let ((item (element seed)))
          (loop (next seed) (cons item items))))))

;; Like unfold, but builds the list from right to left, in front of the list tail.
(define (unfold-right stop? element next seed #!optional tail)
  (let loop ((seed seed) (items (if (default-object? tail) '() tail)))
    (if (stop? seed)
        items
        (let ((item (element seed)))
          (loop (next seed) (cons item items))))))

;; How many elements satisfy test.
(define (count test items . more)
  (if (null? more)
      (fold (lambda (item total) (if (test item) (+ total 1) total)) 0 items)
      (%fold-rows (lambda (row total) (if (apply test row) (+ total 1) total)) 0 (cons items more))))
