;;; Streams, as in SICP 3.5.
(test-begin "streams")

(define (from n) (cons-stream n (from (+ n 1))))

(test-equal '(#t #f #f) (map stream-pair? (list (from 1) '(1 2) the-empty-stream)))
(test-equal '(#t #t #f) (list (stream-null? stream-nil) (empty-stream? (stream)) (stream-null? (from 1))))
(test-equal '(2 2) (list (stream-car (stream-cdr (from 1))) (stream-first (stream-rest (from 1)))))
(test-equal '((1 2 3) ()) (list (stream-head (from 1) 3) (stream-head (from 1) 0)))
(test-equal '(4 4) (list (stream-ref (from 1) 3) (stream-car (stream-tail (from 1) 3))))
(test-equal '() (stream-tail (stream 1 2) 2))
(test-equal '((1 2) (1 2) (1) ())
  (list (stream->list (stream 1 2)) (stream->list (from 1) 2) (stream->list (stream 1) 5) (stream->list (from 1) 0)))
(test-equal '(1 2) (stream->list (stream-head (from 1) 2)))
(test-equal '(1 2 1) (stream-head (list->stream (circular-list 1 2)) 3))
(test-equal '(3 c) (list (stream-length (stream 'a 'b 'c)) (stream-car (stream-last-pair (stream 'a 'b 'c)))))
(test-equal '(1 2 7 8) (stream-head (stream-append (stream 1) (stream) (stream 2) (from 7)) 4))
(test-equal '() (stream-append))
(test-equal '(1 4) (stream->list (stream-map square (stream 1 2))))
(test-equal '(-9 -18) (stream->list (stream-map - (from 1) (stream 10 20))))
(test-equal '((1 a 5)) (stream->list (stream-map list (from 1) (stream 'a) (from 5))))
(test-equal '(2 4) (stream->list (stream-filter even? (stream 1 2 3 4 5))))

(define (visits . streams)
  (let ((rows '()))
    (apply stream-for-each (lambda row (set! rows (cons row rows))) streams)
    (reverse rows)))
(test-equal '(((a) (b)) ((a 1) (b 2))) (list (visits (stream 'a 'b)) (visits (stream 'a 'b) (from 1))))

(test-error "empty" "stream-car: expected a stream that is not empty, got ()" (stream-car '()))
(test-error "a list for a stream" "stream-cdr: expected a stream that is not empty, got (1 2)"
            (stream-cdr '(1 2)))
(test-error "a head past the end" "stream-head: the stream is too short; its length is 1"
            (stream-head (stream 1) 2))
(test-error "an index past the end" "stream-ref: the stream is too short; its length is 1"
            (stream-ref (stream 1) 1))
(test-error "a tail past the end" "stream-tail: the stream is too short; its length is 1"
            (stream-tail (stream 1) 2))
(test-error "a negative index" "stream-ref: expected an exact integer that is not negative, got -1"
            (stream-ref (from 1) -1))
(test-error "mapping a list" "stream-map: expected a stream, got (1 2)" (stream-map - '(1 2)))
(test-error "not a list" "list->stream: expected a list, got 5" (list->stream 5))

;; Each element is computed once, and no sooner than it is needed.
(define computed 0)
(define counted (stream-map (lambda (n) (set! computed (+ computed 1)) n) (from 0)))
(test-equal 1 computed)
(stream-head counted 3)
(stream->list counted 3)
(stream-ref counted 2)
(test-equal 3 computed)
(stream-ref (stream-filter odd? counted) 2)
(test-equal 6 computed)

;; Streams that are defined by themselves
(define fibonacci (cons-stream 0 (cons-stream 1 (stream-map + fibonacci (stream-cdr fibonacci)))))
(test-equal 354224848179261915075 (stream-ref fibonacci 100))
(define (sieve numbers)
  (let ((prime (stream-car numbers)))
    (cons-stream prime (sieve (stream-filter (lambda (n) (> (remainder n prime) 0)) (stream-cdr numbers))))))
(test-equal 541 (stream-ref (sieve (from 2)) 99))
(test-equal 100000 (stream-ref (stream-filter (lambda (n) (= 0 (remainder n 100000))) (from 0)) 1))

(test-equal "stream-append-map passes empty streams, and is lazy" '(1 1 3 3)
  (stream-head (stream-append-map (lambda (n) (if (odd? n) (stream n n) (stream)))
                                  (let from ((n 0)) (cons-stream n (from (+ n 1)))))
               4))
(test-equal '(1 a 2 b) (stream->list (stream-append-map stream (stream 1 2 3) (stream 'a 'b))))

(test-end)
