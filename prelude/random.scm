;;; Random sources

;; The source behind random, random-integer and random-real.
(define default-random-source (%host-random-source))

;; Returns a procedure like random-integer that draws from source.
(define (random-source-make-integers source)
  (%check-random-source source)
  (lambda (limit) (%random-integer limit source)))

;; Returns a procedure like random-real that draws from source. With a unit,
;; it chooses among evenly spaced numbers at most unit apart, exact if unit is.
(define (random-source-make-reals source #!optional unit)
  (%check-random-source source)
  (cond ((default-object? unit) (lambda () (%random-real source)))
        ((not (and (real? unit) (< 0 unit 1))) (%wrong-type "a unit between 0 and 1" unit))
        ((exact? unit) (%exact-fractions source unit))
        (else (%inexact-fractions source unit))))

(define (%exact-fractions source unit)
  (let ((steps (ceiling (/ unit))))
    (lambda () (/ (+ 1 (%random-integer (- steps 1) source)) steps))))

;; The float 1e-6 is a little less than the millionth that it stands for, and
;; rationalize recovers that. With a tiny unit, a fraction can round up to 1.
(define (%inexact-fractions source unit)
  (let* ((rounding-error (/ (exact unit) (expt 2 53)))
         (next-fraction (%exact-fractions source (rationalize (exact unit) rounding-error))))
    (lambda ()
      (let draw ()
        (let ((x (inexact (next-fraction))))
          (if (< x 1) x (draw)))))))

(define (%check-random-source source)
  (unless (random-source? source)
    (%wrong-type "a random source" source)))
