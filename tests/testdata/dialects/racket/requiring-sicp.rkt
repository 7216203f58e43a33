#lang racket
(require sicp)
(define tree (list 1 (list "two")))
(display tree)
(write tree)
(displayln tree)
(printf "~s\n" tree)
(exact-integer? (runtime))
