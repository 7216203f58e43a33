;;; A small homework to copy. After any change: pontoon grade --spec FOLDER --self-test

(grading-spec 1
  (title "Streams")
  (homework 1)
  (support "streams.scm"))

(question 1 "cons-stream"
  (macros cons-stream)
  (check "makes a stream" (points 2)
    (expect (first-items (cons-stream 1 (cons-stream 2 '())) 2) '(1 2)))
  (check "delays the rest" (points 2)
    (hint "A procedure's arguments are evaluated before the call. A macro's need not be.")
    (expect (head (cons-stream 1 (car '()))) 1)))

;; The student's own cons-stream is not used here, so a mistake in it counts only once.
(define (count-from n) (cons n (delay (count-from (+ n 1)))))

(question 2 "nth"
  (answers nth)
  (check "finds an item" (points 3)
    (hint "The first item is number 0.")
    (expect (nth (count-from 10) 0) 10)
    (expect (nth (count-from 10) 5) 15))
  (check "refuses a negative index" (points 1)
    (expect-error (nth (count-from 10) -1) "negative"))
  (check "goes far without a deep stack" (points 2) (hidden)
    (hint "Make the recursive call the last thing that nth does.")
    (limits (depth 100))
    (expect (nth (count-from 0) 5000) 5000)))
