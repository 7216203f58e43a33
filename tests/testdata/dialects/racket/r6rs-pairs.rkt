#lang racket
(require rnrs/base-6 rnrs/mutable-pairs-6)
(define queue (cons '() '()))
(set-car! queue (list 'a "b"))
queue
(display queue)
(write queue)
(printf "~a\n" queue)
