;;; Question 2: map as an iterative process.

(load "reverse.scm")

;; The list of proc's results on the items. They pile up backwards and are reversed
;; once, at the end. Appending each one in its place would take quadratic time.
(define (mapi proc items)
  (let loop ((rest items) (results '()))
    (if (null? rest)
        (reverse2 results)
        (loop (cdr rest) (cons (proc (car rest)) results)))))
