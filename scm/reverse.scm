;;; Question 1: reverse the top level of a list, in two ways.
;;; To see the difference, type ,step --short (reverse1 '(1 2 3)) and the same for reverse2.

;; Reverses a list by a recursive process: each append waits for the rest to be
;; reversed. Since append copies its first list, the time is quadratic.
(define (reverse1 items)
  (if (null? items)
      '()
      (append (reverse1 (cdr items)) (list (car items)))))

;; Reverses a list by an iterative process: nothing waits, because the answer so
;; far is passed along.
(define (reverse2 items)
  (let loop ((rest items) (reversed '()))
    (if (null? rest)
        reversed
        (loop (cdr rest) (cons (car rest) reversed)))))
