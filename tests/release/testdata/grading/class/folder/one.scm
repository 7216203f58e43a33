;; This student has no square and no bonus, and passes all that is required.
(define (ROOT x) (expt x 1/2))
(define (backwards items) (fold cons '() items))
