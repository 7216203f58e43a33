#lang scheme
(require rnrs/mutable-pairs-6)
(define m (mcons 1 2))
(set-car! m "a")
(list 'a m ''b)
