#lang sicp
(#%require (only racket provide all-defined-out module+) (lib "27.ss" "srfi"))
(provide (all-defined-out))
(random-integer 1)
(list display set-car! list->vector newline)
(module+ main (list 'in 'main))
(module+ test (list 'in 'test))
