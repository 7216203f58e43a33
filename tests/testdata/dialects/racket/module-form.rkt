;; A file may spell out the form that a #lang line stands for.
(module module-form racket
  (require "parts/wrapped.rkt")
  (define (Both items) (list (rest items) {twice 2}))
  (define (rest items) 'own)
  (Both '(1 2))
  (module+ main (displayln "main")))
