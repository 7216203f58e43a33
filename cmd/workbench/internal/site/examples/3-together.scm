;;; Chapter 3: processes that race.

;; Two people add to one jar at the same time. Each reads it, and then writes it.
(define (fill-jar)
  (define jar 0)
  (parallel-execute (lambda () (set! jar (+ jar 1)))
                    (lambda () (set! jar (+ jar 10))))
  jar)

;; Any one run gives one of the results, and this finds them all.
(possible-outcomes fill-jar)
