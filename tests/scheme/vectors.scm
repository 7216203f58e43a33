;;; R7RS 6.8 and 6.9: vectors and bytevectors.
(test-begin "vectors")

(test-equal '(#t #f #f) (map vector? '(#() #u8() ())))
(test-equal '(#(x x) #() 3) (list (make-vector 2 'x) (vector) (vector-length (make-vector 3))))
(test-equal 'c (vector-ref #(a b c) 2))
(test-equal '((a b c) (b c) (b)) (list (vector->list #(a b c)) (vector->list #(a b c) 1) (vector->list #(a b c) 1 2)))
(test-equal #(1 (2)) (list->vector '(1 (2))))
(test-equal '("ab" "b" "a") (list (vector->string #(#\a #\b)) (vector->string #(1 #\b) 1) (vector->string #(#\a 1) 0 1)))
(test-equal '(#(#\a #\λ) #(#\λ) #()) (list (string->vector "aλ") (string->vector "aλ" 1) (string->vector "aλ" 1 1)))
(test-equal '(#(1 2 3) #(3) #(2)) (list (vector-copy #(1 2 3)) (vector-copy #(1 2 3) 2) (vector-copy #(1 2 3) 1 2)))
(test-equal '(#() #(1 2 3)) (list (vector-append) (vector-append #(1) #() #(2 3))))
(test-error "too long" "make-vector: the result would be too large" (make-vector 1000000000000))
(test-error "a length past any fixnum" "an exact integer from 0 to" (make-vector (expt 10 30)))
(test-error "a negative length" "make-vector: expected an exact integer that is not negative, got -1"
            (make-vector -1))
(test-error "an inexact index" "vector-ref: expected an exact integer, got 1.0" (vector-ref #(1) 1.0))
(test-error "not characters" "vector->string: expected a vector of characters, got #(1)"
            (vector->string #(1)))

(define (after change)
  (let ((items (vector 0 1 2 3))) (change items) items))
(test-equal #(0 x 2 3) (after (lambda (v) (vector-set! v 1 'x))))
(test-equal #(0 1 2 3) (after (lambda (v) (vector-fill! (vector-copy v) 'x))))
(test-equal #(x x x x) (after (lambda (v) (vector-fill! v 'x))))
(test-equal #(0 x x 3) (after (lambda (v) (vector-fill! v 'x 1 3))))
(test-equal #(0 0 1 2) (after (lambda (v) (vector-copy! v 1 v 0 3))))
(test-equal #(1 2 3 3) (after (lambda (v) (vector-copy! v 0 v 1))))

;; Errors give the valid range.
(define-syntax complaint
  (syntax-rules ()
    ((_ expression) (guard (e (#t (error-object-message e))) expression))))
(define-syntax test-mentions
  (syntax-rules ()
    ((_ text expression) (test-assert text (string-search-forward text (complaint expression) 0)))))
(test-mentions "an index from 0 to 2" (vector-ref #(a b c) 3))
(test-mentions "an index from 0 to 2" (vector-ref #(a b c) -1))
(test-mentions "an index from 0 to 2" (vector-set! (vector 1 2 3) (expt 2 64) 0))
(test-mentions "an index from 0 to 1" (list-ref '(a b) 2))
(test-mentions "the vector is empty" (vector-ref #() 0))
(test-mentions "a start from 0 to 3" (vector-copy #(a b c) 4))
(test-mentions "an end from 2 to 3" (vector->list #(a b c) 2 1))
(test-mentions "from 0 to 1" (vector-copy! (make-vector 3) 2 #(a b)))
(test-mentions "length 2 or more" (vector-copy! (make-vector 1) 0 #(a b)))

;; Mapping
(test-equal '(#() #(1 4)) (list (vector-map square #()) (vector-map square #(1 2))))
(test-equal '(#(-9 -18) #(6)) (list (vector-map - #(1 2 3) #(10 20)) (vector-map + #(1) #(2) #(3 4))))
(define (visits . vectors)
  (let ((rows '()))
    (apply vector-for-each (lambda row (set! rows (cons row rows))) vectors)
    (reverse rows)))
(test-equal '(((1) (2)) ((1 a) (2 b))) (list (visits #(1 2)) (visits #(1 2 3) #(a b))))
(test-error "a list for a vector" "vector-map: expected a vector, got (1)" (vector-map car '(1)))
(test-equal '(#(1 new) #(1 old))
  (let* ((again #f)
         (results '())
         (result (vector-map (lambda (x) (or x (call/cc (lambda (k) (set! again k) 'old)))) #(1 #f))))
    (set! results (cons result results))
    (if (null? (cdr results)) (again 'new) results)))

;; Bytevectors
(test-equal '(#t #f) (map bytevector? '(#u8() #())))
(test-equal '(#u8(7 7) #u8(0 255) 3) (list (make-bytevector 2 7) (bytevector 0 255) (bytevector-length (make-bytevector 3))))
(test-equal 9 (let ((bytes (bytevector 1 2))) (bytevector-u8-set! bytes 1 9) (bytevector-u8-ref bytes 1)))
(test-equal '(#u8(2 3) #u8(1)) (list (bytevector-copy #u8(1 2 3) 1) (bytevector-copy #u8(1 2 3) 0 1)))
(test-equal '(#u8() #u8(1 2 3)) (list (bytevector-append) (bytevector-append #u8(1) #u8(2 3))))
(test-error "not a byte" "bytevector: expected an exact integer from 0 to 255, got 256" (bytevector 256))
(test-error "a fill that is no byte" "make-bytevector: expected an exact integer from 0 to 255, got -1"
            (make-bytevector 1 -1))
(test-error "too long" "make-bytevector: the result would be too large" (make-bytevector 1000000000000))
(test-error "an index past the end" "bytevector-u8-ref: expected an index from 0 to 0, got 1"
            (bytevector-u8-ref #u8(1) 1))

;; Overlapping copies that are too long to be made in one piece
(define long (apply bytevector-append (make-list 30000 #u8(1 2 3 4 5 6 7))))
(define (moved at start)
  (let ((bytes (bytevector-copy long)))
    (bytevector-copy! bytes at bytes start (+ start 200000))
    (bytevector-copy bytes at (+ at 200000))))
(test-assert (equal? (bytevector-copy long 0 200000) (moved 3 0)))
(test-assert (equal? (bytevector-copy long 3 200003) (moved 0 3)))

(test-equal '(#u8(97 206 187) #u8(206 187) #u8(97)) (list (string->utf8 "aλ") (string->utf8 "aλ" 1) (string->utf8 "aλ" 0 1)))
(test-equal '("aλ" "λ" "a") (list (utf8->string #u8(97 206 187)) (utf8->string #u8(97 206 187) 1) (utf8->string #u8(97 206) 0 1)))
(test-equal "😀\xfffd;" (utf8->string (string->utf8 "😀\xfffd;")))
(test-error "half a character" "utf8->string: expected valid UTF-8" (utf8->string #u8(97 206 187) 0 2))
(test-error "a surrogate" "utf8->string: expected valid UTF-8" (utf8->string #u8(237 160 128)))

(test-end)
