#lang racket
(require rackunit math/number-theory)
(require/expose "parts/secretive.rkt" (hidden))
(hidden 2)
(list (binomial 10 3) (binomial 2 5) (nth-prime 0) (nth-prime 10))
(list (factorize 1) (factorize 360) (prime-divisors 9991) (divisors 28) (divisors -4) (divisors 0))
