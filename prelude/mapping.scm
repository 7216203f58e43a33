;;; Mapping

;; A new list of the results of procedure on each element, called from left to
;; right. With several lists it takes an element of each, until the shortest ends.
(define (map procedure items . more)
  (cond ((null? more) (%map-1 procedure items items 200))
        ((null? (cdr more)) (%map-2 procedure items (car more)))
        (else (reverse (%fold-rows (lambda (row results) (cons (apply procedure row) results))
                                   '()
                                   (cons items more))))))

;; Recursion is quickest for a short list. When it has used its room, a loop
;; takes over, so that a long list needs no more stack. A continuation may come
;; back into either without spoiling an earlier result.
(define (%map-1 procedure items rest room)
  (cond ((not (pair? rest))
         (if (null? rest) '() (%wrong-type "a list" items)))
        ((eq? room 0)
         (%check-list items)
         (let loop ((rest rest) (results '()))
           (if (pair? rest)
               (loop (cdr rest) (cons (procedure (car rest)) results))
               (%reverse-own results))))
        (else
         (let ((result (procedure (car rest))))
           (cons result (%map-1 procedure items (cdr rest) (- room 1)))))))

(define (%map-2 procedure as bs)
  (%check-two-lists as bs)
  (let loop ((as as) (bs bs) (results '()))
    (if (and (pair? as) (pair? bs))
        (loop (cdr as) (cdr bs) (cons (procedure (car as) (car bs)) results))
        (%reverse-own results))))

;; Calls procedure on each element, from left to right, for its effect. With
;; several lists it takes an element of each, until the shortest ends.
(define (for-each procedure items . more)
  (cond ((null? more)
         (%check-list items)
         (do ((rest items (cdr rest)))
             ((not (pair? rest)))
           (procedure (car rest))))
        ((null? (cdr more))
         (%check-two-lists items (car more))
         (do ((as items (cdr as))
              (bs (car more) (cdr bs)))
             ((not (and (pair? as) (pair? bs))))
           (procedure (car as) (car bs))))
        (else
         (%fold-rows (lambda (row nothing) (apply procedure row) nothing)
                     (void)
                     (cons items more)))))

;; length has the right complaint for whatever is not a list.
(define (%check-list items)
  (length items))

(define (%check-two-lists as bs)
  (unless (and (list? as) (list? bs))
    (%check-lists (list as bs))))

;; Lists that are walked side by side may be circular, if one is not.
(define (%check-lists lists)
  (let loop ((rest lists) (finite? #f))
    (cond ((pair? rest) (loop (cdr rest) (or (length+ (car rest)) finite?)))
          ((not finite?) (%wrong-type "at least one list that is not circular" (car lists))))))

;; The row of the lists' first elements, or #f if one has ended.
(define (%cars lists)
  (cond ((null? lists) '())
        ((pair? (car lists))
         (let ((others (%cars (cdr lists))))
           (and others (cons (caar lists) others))))
        ((null? (car lists)) #f)
        (else (%wrong-type "a list" (car lists)))))

(define (%cdrs lists)
  (if (null? lists)
      '()
      (cons (cdar lists) (%cdrs (cdr lists)))))

;; Calls (combine row state) on each row of lists in turn.
(define (%fold-rows combine state lists)
  (%check-lists lists)
  (let loop ((lists lists) (state state))
    (let ((row (%cars lists)))
      (if row
          (loop (%cdrs lists) (combine row state))
          state))))

;; A new vector of the results of procedure on each element. With several vectors
;; it takes an element of each, until the shortest ends.
(define (vector-map procedure vector . more)
  (list->vector
   (if (null? more)
       (%map-range (vector-length vector) (lambda (i) (procedure (vector-ref vector i))))
       (%across %map-range procedure vector-length vector-ref (cons vector more)))))

;; Calls procedure on each element of the vectors, from left to right.
(define (vector-for-each procedure vector . more)
  (if (null? more)
      (do ((end (vector-length vector))
           (i 0 (+ i 1)))
          ((= i end))
        (procedure (vector-ref vector i)))
      (%across %for-range procedure vector-length vector-ref (cons vector more))))

;; A new string of the characters that procedure returns for each character. With
;; several strings it takes a character of each, until the shortest ends.
(define (string-map procedure string . more)
  (let ((results
         (if (null? more)
             (%map-range (string-length string) (lambda (i) (procedure (string-ref string i))))
             (%across %map-range procedure string-length string-ref (cons string more)))))
    (do ((rest results (cdr rest)))
        ((null? rest) (list->string results))
      (unless (char? (car rest))
        (%wrong-type "the procedure to return a character" (car rest))))))

;; Calls procedure on each character of the strings, from left to right.
(define (string-for-each procedure string . more)
  (if (null? more)
      (do ((end (string-length string))
           (i 0 (+ i 1)))
          ((= i end))
        (procedure (string-ref string i)))
      (%across %for-range procedure string-length string-ref (cons string more))))

(define (%map-range end procedure)
  (do ((i 0 (+ i 1))
       (results '() (cons (procedure i) results)))
      ((= i end) (%reverse-own results))))

(define (%for-range end procedure)
  (do ((i 0 (+ i 1)))
      ((= i end))
    (procedure i)))

;; Uses %map-range or %for-range to call procedure on two or more vectors or strings.
(define (%across over-range procedure size ref arrays)
  (over-range (apply min (map size arrays))
              (if (null? (cddr arrays))
                  (lambda (i) (procedure (ref (car arrays) i) (ref (cadr arrays) i)))
                  (lambda (i) (apply procedure (map (lambda (array) (ref array i)) arrays))))))

;; The same as map, which always works from left to right.
(define (map-in-order procedure items . more)
  (apply map procedure items more))

;; Like map, but stores the results in items, and returns that.
(define (map! procedure items . more)
  (%overwrite! items (apply map procedure items more)))

;; Stores contents in the first pairs of items, and ends the list there.
(define (%overwrite! items contents)
  (if (null? contents)
      '()
      (let loop ((place items) (rest contents))
        (set-car! place (car rest))
        (cond ((pair? (cdr rest)) (loop (cdr place) (cdr rest)))
              (else (set-cdr! place '())
                    items)))))

;; Like map, but appends the lists that procedure returns.
(define (append-map procedure items . more)
  (concatenate (apply map procedure items more)))

;; The same as append-map, but may reuse the pairs of the results.
(define (append-map! procedure items . more)
  (concatenate! (apply map procedure items more)))

;; Like map, but leaves out the results that are #f.
(define (filter-map procedure items . more)
  (filter identity (apply map procedure items more)))

;; Like for-each, but on the lists and their successive tails, not their elements.
(define (pair-for-each procedure items . more)
  (apply pair-fold
         (lambda tails-and-state (apply procedure (drop-right tails-and-state 1)) (void))
         (void)
         items
         more))
