(load "streams.scm")

;;; Question 1
;; (head (cons-stream 1 (car '()))) => 1
(define-syntax cons-stream
  (syntax-rules ()
    ((_ first rest) 'your-answer-here)))

;;; Question 2
;; (nth (cons-stream 'a (cons-stream 'b '())) 1) => b
(define (nth stream index)
  'your-answer-here)
