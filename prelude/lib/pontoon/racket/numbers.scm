;;; Numbers

;; The ratio of a circle's circumference to its diameter.
(define pi 3.141592653589793)

;; One more than number.
(define (racket:add1 number) (+ number 1))

;; One less than number.
(define (racket:sub1 number) (- number 1))

;; The square of number.
(define (sqr number) (* number number))

;; The sign of a real number: -1, 0 or 1, inexact if the number is.
(define (sgn x)
  (cond ((positive? x) (if (exact? x) 1 1.0))
        ((negative? x) (if (exact? x) -1 -1.0))
        (else x)))

;; The complex conjugate of number.
(define (conjugate number) (make-rectangular (real-part number) (- (imag-part number))))

;; The exact integer nearest to x. A tie goes to the even one.
(define (exact-round x) (round->exact x))

;; The greatest exact integer that is not above x.
(define (exact-floor x) (floor->exact x))

;; The least exact integer that is not below x.
(define (exact-ceiling x) (ceiling->exact x))

;; The whole part of x, as an exact integer.
(define (exact-truncate x) (truncate->exact x))

;; The same as exact->inexact.
(define (real->double-flonum x) (inexact x))

;; Whether obj is an exact integer that is not negative.
(define (natural? obj) (exact-nonnegative-integer? obj))

;; Whether obj is an integer above 0.
(define (positive-integer? obj) (and (integer? obj) (> obj 0)))

;; Whether obj is an integer below 0.
(define (negative-integer? obj) (and (integer? obj) (< obj 0)))

;; Whether obj is an integer that is not negative.
(define (nonnegative-integer? obj) (and (integer? obj) (>= obj 0)))

;; Whether obj is an integer that is not positive.
(define (nonpositive-integer? obj) (and (integer? obj) (<= obj 0)))

;; Whether obj is an inexact real number.
(define (inexact-real? obj) (and (real? obj) (inexact? obj)))

;; The same as inexact-real?.
(define (racket:flonum? obj) (inexact-real? obj))

;; Whether obj is an exact integer that fits in 61 bits.
(define (racket:fixnum? obj) (and (exact-integer? obj) (<= (integer-length obj) 60)))

;; Whether obj is an exact integer from 0 to 255.
(define (byte? obj) (and (exact-integer? obj) (<= 0 obj 255)))

;; Two values: the quotient and the remainder.
(define (quotient/remainder dividend divisor) (truncate/ dividend divisor))

;; The whole part of the square root of n.
(define (integer-sqrt n)
  (cond ((negative? n) (make-rectangular 0 (integer-sqrt (- n))))
        ((inexact? n) (inexact (integer-sqrt (exact n))))
        (else (let-values (((root excess) (exact-integer-sqrt n))) root))))

;; Two values: the integer-sqrt of n, and what is left of n after its square.
(define (integer-sqrt/remainder n)
  (let ((root (integer-sqrt n)))
    (values root (- n (* root root)))))

;; The number of bits in an exact integer, without its sign.
(define (integer-length n)
  (cond ((negative? n) (integer-length (bitwise-not n)))
        ((eq? n 0) 0)
        (else (string-length (number->string n 2)))))

;; Whether the bit of n at index is 1.
(define (bitwise-bit-set? n index) (odd? (arithmetic-shift n (- index))))

;; The exponent of the greatest power of 10 that is not above x.
(define (order-of-magnitude x)
  (unless (and (rational? x) (positive? x))
    (%wrong-type "a finite number above 0" x))
  (let* ((x (exact x))
         (guess (- (string-length (number->string (numerator x)))
                   (string-length (number->string (denominator x))))))
    (if (< x (expt 10 guess)) (- guess 1) guess)))

;; The greatest common divisor of rational numbers.
(define (racket:gcd . numbers)
  (if (every integer? numbers)
      (apply gcd numbers)
      (/ (apply gcd (map numerator numbers)) (apply lcm (map denominator numbers)))))

;; The least common multiple of rational numbers.
(define (racket:lcm . numbers)
  (if (every integer? numbers)
      (apply lcm numbers)
      (/ (apply lcm (map numerator numbers)) (apply gcd (map denominator numbers)))))

;; Raises base to power. A fractional power other than 1/2 gives an inexact result.
(define (racket:expt base power)
  (cond ((eq? power 0) (expt (if (number? base) 1 base) 0))
        ((exact-integer? power) (expt base power))
        ((not (and (number? base) (number? power))) (expt base power))
        ((eq? base 1) 1)
        ((and (eq? base 0) (real? power) (positive? power)) 0)
        ((eqv? power 1/2) (sqrt base))
        (else (expt (inexact base) (inexact power)))))

;; The arctangent of y, or the direction of the point (x, y). It is the exact 0 on the
;; positive x axis if y is exact.
(define (racket:atan y #!optional x)
  (if (and (eq? y 0) (real? x) (positive? x)) 0 (atan y x)))

;; The direction of a complex number, from -pi to pi. It is the exact 0 for a positive real.
(define (racket:angle number)
  (if (and (real? number) (positive? number)) 0 (angle number)))

;; An angle in degrees, in radians.
(define (degrees->radians degrees) (if (eq? degrees 0) 0 (* degrees (/ pi 180))))

;; An angle in radians, in degrees.
(define (radians->degrees radians) (if (eq? radians 0) 0 (* radians (/ 180 pi))))

;; The hyperbolic sine of number.
(define (racket:sinh number)
  (if (< (magnitude number) 1e-8)
      number
      (/ (- (exp number) (exp (- number))) 2)))

;; The hyperbolic cosine of number.
(define (racket:cosh number) (/ (+ (exp number) (exp (- number))) 2.0))

;; The hyperbolic tangent of number.
(define (racket:tanh number)
  (cond ((eq? number 0) 0)
        ((and (real? number) (> (abs number) 20)) (inexact (sgn number)))
        (else (/ (racket:sinh number) (racket:cosh number)))))

;; (random [[least] limit])
;; A random number from least, by default 0, to just below limit. With no arguments, a
;; float between 0 and 1.
(define (racket:random #!optional first second)
  (cond ((default-object? first) (random-real))
        ((default-object? second) (random first))
        ((< first second) (+ first (random (- second first))))
        (else (%wrong-type "a limit above the least number" second))))

;; Makes the random numbers that follow depend only on seed. They are not Racket's.
(define (random-seed seed) (random-source-pseudo-randomize! default-random-source seed 0))
