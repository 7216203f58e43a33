;;; Random sources

;; The source behind random, random-integer and random-real.
(define default-random-source (%host-random-source))

;; Returns a procedure like random-integer that draws from source.
(define (random-source-make-integers source)
  (%check-random-source source)
  (lambda (limit) (%random-integer limit source)))

;; Returns a procedure like random-real that draws from source. With an exact
;; unit, its results are exact, and at most unit apart.
(define (random-source-make-reals source #!optional unit)
  (%check-random-source source)
  (unless (or (default-object? unit) (and (real? unit) (< 0 unit 1)))
    (%wrong-type "a unit between 0 and 1" unit))
  (if (or (default-object? unit) (inexact? unit))
      (lambda () (%random-real source))
      (let ((steps (ceiling (/ unit))))
        (lambda () (/ (+ 1 (%random-integer (- steps 1) source)) steps)))))

(define (%check-random-source source)
  (unless (random-source? source)
    (%wrong-type "a random source" source)))
