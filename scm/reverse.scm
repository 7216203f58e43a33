;;; Question 1: reverse the top level of a list, in two ways.
;;; To see the difference, (trace reverse1) and (trace reverse2), then call them.

(load "arguments.scm")

;; Reverses a list by a recursive process: each append waits for the rest to be
;; reversed. Since append copies its first list, the time is quadratic.
(define (reverse1 items)
  (check-argument "reverse1" list? "a list" items)
  (if (null? items)
      '()
      (append (reverse1 (cdr items)) (list (car items)))))

;; Reverses a list by an iterative process: nothing waits, because the answer so
;; far is passed along.
(define (reverse2 items)
  (check-argument "reverse2" list? "a list" items)
  (let loop ((rest items) (reversed '()))
    (if (null? rest)
        reversed
        (loop (cdr rest) (cons (car rest) reversed)))))
