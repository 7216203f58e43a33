;;; Numbers

;; This is what math/number-theory and math/base provide, without the % in front. They are
;; no names of the language, since the book has its readers write most of them.
(define %number-theory-names
  '(prime? next-prime divides? coprime? factorial fibonacci modular-expt
    binomial divisors factorize prime-divisors nth-prime))

(define %math-base-names '(sum phi.0 euler.0 random-natural random-integer))

(define (%divides? divisor n)
  (if (zero? divisor) (zero? n) (zero? (remainder n divisor))))

(define (%coprime? . numbers) (= (apply gcd numbers) 1))

(define (%factorial n)
  (%check-count n)
  (do ((factor 2 (+ factor 1)) (product 1 (* product factor)))
      ((> factor n) product)))

(define (%fibonacci n)
  (%check-count n)
  (do ((left n (- left 1)) (this 0 next) (next 1 (+ this next)))
      ((= left 0) this)))

(define (%modular-expt base power modulus)
  (%check-count power)
  (cond ((= power 0) (modulo 1 modulus))
        ((even? power) (modulo (square (%modular-expt base (/ power 2) modulus)) modulus))
        (else (modulo (* base (%modular-expt base (- power 1) modulus)) modulus))))

;; The test of Miller and Rabin, as in exercise 1.28. With these bases it is certain for
;; numbers of up to 24 digits.
(define (%prime? number)
  (define bases '(2 3 5 7 11 13 17 19 23 29 31 37 41))
  (define n (if (exact-integer? number) (abs number) (%wrong-type "an exact integer" number)))
  (define (passes? base)
    (let halve ((power (- n 1)))
      (let ((result (%modular-expt base power n)))
        (cond ((not (= result 1)) (and (< power (- n 1)) (= result (- n 1))))
              ((odd? power) #t)
              (else (halve (/ power 2)))))))
  (if (<= n (last bases))
      (and (memv n bases) #t)
      (every passes? bases)))

(define (%next-prime n)
  (if (%prime? (+ n 1)) (+ n 1) (%next-prime (+ n 1))))

;; The first prime has the index 0.
(define (%nth-prime index)
  (%check-count index)
  (do ((left index (- left 1)) (prime 2 (%next-prime prime)))
      ((= left 0) prime)))

(define (%binomial n k)
  (%check-count n)
  (%check-count k)
  (do ((taken 0 (+ taken 1)) (ways 1 (/ (* ways (- n taken)) (+ taken 1))))
      ((or (= taken k) (= ways 0)) ways)))

;; A list of (prime exponent) for each prime factor, found by trial division.
(define (%factorize n)
  (unless (exact-positive-integer? n)
    (%wrong-type "an exact positive integer" n))
  (let search ((n n) (divisor 2) (exponent 0))
    (cond ((%divides? divisor n) (search (/ n divisor) divisor (+ exponent 1)))
          ((> exponent 0) (cons (list divisor exponent) (search n (+ divisor 1) 0)))
          ((= n 1) '())
          ((> (square divisor) n) (list (list n 1)))
          (else (search n (+ divisor 1) 0)))))

(define (%prime-divisors n) (map car (%factorize n)))

(define (%divisors n)
  (define (times-powers factor divisors)
    (for*/list ((exponent (+ (cadr factor) 1)) (divisor divisors))
      (* divisor (expt (car factor) exponent))))
  (if (eqv? n 0) '() (sort (fold times-powers '(1) (%factorize (abs n))) <)))

(define (%sum numbers)
  (let ((exact-sum (and (every rational? numbers) (fold + 0 (map exact numbers)))))
    (cond ((not exact-sum) (fold + 0 numbers))
          ((every exact? numbers) exact-sum)
          (else (inexact exact-sum)))))

(define %phi.0 1.618033988749895)
(define %euler.0 2.718281828459045)
(define (%random-natural limit) (random limit))
(define (%random-integer least limit) (racket:random least limit))
