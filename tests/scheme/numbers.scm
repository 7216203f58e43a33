;;; Numbers, in the order of R7RS section 6.2, then the course's names.

;; Each row is an expression and its value, which must agree in exactness too.
(define-syntax test-values
  (syntax-rules ()
    ((_ (expression expected) ...)
     (begin (test-equal expected expression) ...))))

(define-syntax test-close
  (syntax-rules ()
    ((_ (expression expected) ...)
     (begin (test-assert (close? expression expected)) ...))))

(define (close? z expected)
  (and (inexact? z)
       (<= (magnitude (- z expected)) (* 1e-14 (magnitude expected)))))

(define-syntax all-values
  (syntax-rules ()
    ((_ expression) (call-with-values (lambda () expression) list))))

(define (message-of thunk)
  (guard (e ((error-object? e) (error-object-message e)))
    (thunk)))

(define pi 3.141592653589793)
(define largest-fixnum 9223372036854775807)
(define smallest-fixnum -9223372036854775808)
(define huge (expt 10 400))

(test-begin "numbers")

;; Types
(test-values
 ((map number? '(1 1/2 1.5 +i a "1")) '(#t #t #t #t #f #f))
 ((map complex? '(1 2+3i a)) '(#t #t #f))
 ((map real? '(1 1e10 +inf.0 +nan.0 4+0i 4+0.0i +i a)) '(#t #t #t #t #t #f #f #f))
 ((map rational? '(7/9 0.5 -inf.0 +nan.0 +i a)) '(#t #t #f #f #f #f))
 ((map integer? '(4 4.0 12/3 1e300 4.5 +inf.0 +nan.0 1/2 a)) '(#t #t #t #t #f #f #f #f #f))
 ((map exact? '(4 #e4.5 1/2+i 4.0 1+2.0i)) '(#t #t #t #f #f))
 ((map inexact? '(4 4. #i4)) '(#f #t #t))
 ((map exact-integer? (list 5 huge 5.0 5/2 'a)) '(#t #t #f #f #f))
 ((map finite? (list 5 huge +inf.0 +nan.0 1+inf.0i)) '(#t #t #f #f #f))
 ((map infinite? '(5 -inf.0 +nan.0 1+inf.0i)) '(#f #t #f #t))
 ((map nan? '(5 +inf.0 +nan.0 1+nan.0i)) '(#f #f #t #t))
 ((map zero? '(0 0.0 -0.0 0.0+0.0i 1/2 +i +nan.0)) '(#t #t #t #t #f #f #f))
 ((map positive? (list 1/2 huge 0 -0.5 +nan.0)) '(#t #t #f #f #f))
 ((map negative? (list -1/2 (- huge) -0.0 +nan.0)) '(#t #t #f #f))
 ((map odd? (list -3 3.0 0 huge (+ huge 1))) '(#t #t #f #f #t))
 ((map even? '(-3 4.0 1e300)) '(#f #t #t)))
(test-error "a symbol" "exact?: expected a number, got a" (exact? 'a))
(test-error "a string" "zero?: expected a number, got \"0\"" (zero? "0"))
(test-error "complex" "positive?: expected a real number, got +i" (positive? +i))
(test-error "a fraction" "odd?: expected an integer, got 1.5" (odd? 1.5))
(test-error "infinite" "even?: expected an integer, got +inf.0" (even? +inf.0))

;; Literals
(test-values
 ((list 5e-1 3e+2 -.25 7. 1s2 1f2 1d2 1L2) '(0.5 300.0 -0.25 7.0 100.0 100.0 100.0 100.0))
 ((list #xff #b-101 #o17 #d10 #e#x10 #x#e10 #e1.5 #i3/4) '(255 -5 15 10 16 16 3/2 0.75))
 ((map symbol? '(1+ -1+ -e5 + - ... +inf)) '(#t #t #t #t #t #t #t)))

;; Comparison
(test-values
 ((list (= 1 1.0 2/2) (= 1 1 2) (= 1+2i 1.0+2.0i) (= 0.0 -0.0) (= 1 1+0.0i)) '(#t #f #t #t #t))
 ((list (< 1 3/2 2.0 huge +inf.0) (< 1 2 2) (<= 1 2 2) (> 3 2 1) (>= 3 3 4)) '(#t #f #t #t #f))
 ((map (lambda (test) (test +nan.0 +nan.0)) (list = < > <= >=)) '(#f #f #f #f #f))
 ((list (= 9007199254740993 9007199254740992.0) (> 9007199254740993 9007199254740992.0)) '(#f #t))
 ((list (< largest-fixnum (inexact largest-fixnum)) (= 1/3 (inexact 1/3))) '(#t #f))
 ((list (max 1 5 2) (max 5 2.5) (min 1/2 1/3) (min 1 +inf.0)) '(5 5.0 1/3 1.0))
 ((nan? (max 1 +nan.0)) #t))
(test-error "complex" "<: expected a real number, got +i" (< 1 +i))
(test-error "checked after the answer is known" "<: expected a real number, got a" (< 2 1 'a))
(test-error "no arguments" "max: expected at least 1 argument, got 0" (max))

;; Arithmetic
(test-values
 ((list (+) (*) (+ 7) (- 7) (/ 7) (- 0.0) (+ -0.0)) '(0 1 7 -7 1/7 -0.0 -0.0))
 ((list (- 10 1 2) (/ 12 2 4) (/ 6 -4) (+ 1/2 1/2) (* 2/3 3/2) (+ 1/2 0.25)) '(7 3/2 -3/2 1 1 0.75))
 ((+ largest-fixnum 1) 9223372036854775808)
 ((- smallest-fixnum 1) -9223372036854775809)
 ((list (- smallest-fixnum) (abs smallest-fixnum) (* smallest-fixnum -1) (quotient smallest-fixnum -1))
  (make-list 4 9223372036854775808))
 ((- (+ largest-fixnum 1) 1) largest-fixnum)
 ((list (/ 1 0.0) (/ -1 0.0) (nan? (/ 0 0.0))) '(+inf.0 -inf.0 #t))
 ((list (* 1+2i 3-i) (/ 5+5i 3-i) (- 1+i +i) (* +i +i) (/ +i)) '(5+5i 1+2i 1 -1 -i))
 ((list (abs -7/2) (abs -0.0) (square -3/2) (square 1.5)) '(7/2 0.0 9/4 2.25)))
(test-close ((* huge 1e-300) 1e100) ((/ 1e300 huge) 1e-100) ((/ 1.0+2.0i 3-i) 0.1+0.7i))
(test-error "a symbol" "+: expected a number, got a" (+ 1 'a))
(test-error "a lone string" "*: expected a number, got \"2\"" (* "2"))
(test-error "complex" "abs: expected a real number, got +i" (abs +i))
(test-error "the reciprocal of zero" "/: division by zero" (/ 0))
(for-each (lambda (divide)
            (test-equal "division by zero" (message-of (lambda () (divide 1 0))))
            (test-equal "division by zero" (message-of (lambda () (divide 1.0 0))))
            (test-equal "division by zero" (message-of (lambda () (divide huge 0)))))
          (list / quotient remainder modulo floor/ truncate/ floor-quotient integer-round))

;; Integer division
(test-values
 ((map (lambda (n d) (all-values (floor/ n d))) '(7 -7 7 -7 7.0) '(3 3 -3 -3 -3))
  '((2 1) (-3 2) (-3 -2) (2 -1) (-3.0 -2.0)))
 ((map (lambda (n d) (all-values (truncate/ n d))) '(7 -7 7 -7 -7) '(3 3 -3 -3 3.0))
  '((2 1) (-2 -1) (-2 1) (2 -1) (-2.0 -1.0)))
 ((map (lambda (divide) (divide -7 3))
       (list floor-quotient floor-remainder truncate-quotient truncate-remainder quotient remainder modulo))
  '(-3 2 -2 -1 -2 -1 2))
 ((list (modulo -1 huge) (remainder huge 7) (modulo 1e22 7)) (list (- huge 1) 4 4.0))
 ((list (gcd) (gcd -4) (gcd 12 -18 8) (gcd 0 5) (gcd 12.0 18) (gcd huge 384)) '(0 4 2 5 6.0 128))
 ((list (lcm) (lcm -4) (lcm 4 -6 10) (lcm 0 0) (lcm 4.0 6)) '(1 4 60 0 12.0)))
(test-error "a float with a fraction" "quotient: expected an integer, got 1.5" (quotient 1.5 2))
(test-error "a ratio" "modulo: expected an integer, got 1/2" (modulo 1/2 2))
(test-error "an inexact zero" "remainder: division by zero" (remainder 1 0.0))
(test-error "a lone ratio" "gcd: expected an integer, got 1/2" (gcd 1/2))

;; Fractions and rounding
(test-values
 ((map numerator '(-10/4 5 0 0.75)) '(-5 5 0 3.0))
 ((map denominator '(-10/4 5 0 0.75)) '(2 1 1 4.0))
 ((map floor '(-2.5 2.5 -5/2 5/2 3 +inf.0)) '(-3.0 2.0 -3 2 3 +inf.0))
 ((map ceiling '(-2.5 2.5 -5/2 5/2 -0.5)) '(-2.0 3.0 -2 3 -0.0))
 ((map truncate '(-2.7 2.7 -8/3 8/3)) '(-2.0 2.0 -2 2))
 ((map round '(0.5 1.5 -2.5 0.49999999999999994 5/2 -7/2 8/3 -4/3)) '(0.0 2.0 -2.0 0.0 2 -4 3 -1))
 ((list (rationalize 314/100 1/100) (rationalize -1/4 1/10) (rationalize 1/4 -1) (rationalize 0.26 1/50))
  '(22/7 -1/3 0 0.25))
 ((list (rationalize +inf.0 1) (rationalize 1 +inf.0)) '(+inf.0 0.0)))
(test-error "infinite" "numerator: expected a finite number, got +inf.0" (numerator +inf.0))
(test-error "not a number" "denominator: expected a finite number, got +nan.0" (denominator +nan.0))
(test-error "complex" "floor: expected a real number, got +i" (floor +i))

;; Transcendental functions
(test-values
 ((list (exp 0) (log 1) (sin 0) (cos 0) (tan 0) (asin 0) (acos 1) (atan 0) (atan 0 2)) '(1 0 0 1 0 0 0 0 0))
 ((list (log 0) (log 0.0) (log 8 2) (exp -inf.0)) '(-inf.0 -inf.0 3.0 0.0))
 ((list (atan -0.0 1) (atan 0 -1) (atan -0.0 -1) (atan 1 0)) (list -0.0 pi (- pi) (/ pi 2))))
(test-close
 ((exp 1) 2.718281828459045) ((exp (* +i pi)) -1) ((exp 709.75) 1.7398368732641605e308)
 ((log -1) (* +i pi)) ((log +i) (* +1/2i pi)) ((log 5e-324) -744.4400719213812)
 ((log huge 10) 400) ((log (/ huge) 10) -400) ((real-part (log (* huge +i))) (log huge))
 ((sin (/ pi 6)) 1/2) ((cos (/ pi 3)) 1/2) ((tan (/ pi 4)) 1) ((sin +i) +1.1752011936438014i)
 ((asin 1/2) (/ pi 6)) ((acos -1) pi) ((acos 0.9999999999) 1.4142136208911564e-5)
 ((asin 2) 1.5707963267948966-1.3169578969248166i) ((acos 2) +1.3169578969248166i)
 ((asin -2) -1.5707963267948966+1.3169578969248166i) ((acos -2) (+ pi -1.3169578969248166i))
 ((sin (asin 1+2i)) 1+2i) ((cos (acos -1-2i)) -1-2i) ((tan (atan 1-2i)) 1-2i)
 ((atan 1) (/ pi 4)) ((atan +2i) 1.5707963267948966+0.5493061443340549i)
 ((atan huge (- huge)) (* 3/4 pi)))
(test-error "the origin" "atan: the point (0, 0) has no angle" (atan 0 0))
(test-error "complex with two arguments" "atan: expected a real number, got +i" (atan +i 1))
(test-error "a symbol" "sin: expected a number, got a" (sin 'a))

;; Roots and powers
(test-values
 ((map sqrt '(0 16 1/4 -4 -1/9 -3+4i -2i 2.25 -0.0 +inf.0)) '(0 4 1/2 +2i +1/3i 1+2i 1-i 1.5 -0.0 +inf.0))
 ((list (sqrt 2) (sqrt -4.0) (sqrt huge)) (list 1.4142135623730951 +2.0i (expt 10 200)))
 ((map (lambda (n) (all-values (exact-integer-sqrt n))) (list 0 24 25 (+ huge 1)))
  (list '(0 0) '(4 8) '(5 0) (list (expt 10 200) 1)))
 ((list (expt 2 -3) (expt 2/5 -2) (expt -2/3 -3) (expt (expt 10 20) -1))
  '(1/8 25/4 -27/8 1/100000000000000000000))
 ((list (expt 0 0) (expt 0 5) (expt 0 1+i) (expt 0 2.0) (expt 0.0 0.0) (expt 0.0 -1)) '(1 0 0 0.0 1.0 +inf.0))
 ((list (expt 2 62) (expt 2 63) (expt -2 63)) (list 4611686018427387904 (+ largest-fixnum 1) smallest-fixnum))
 ((list (expt 1 huge) (expt -1 (+ huge 1)) (expt -1.0 (+ huge 1)) (expt +i (+ huge 1))) '(1 -1 -1.0 +i))
 ((list (expt 8 2/3) (expt 4/9 -1/2) (expt -4 3/2) (expt 1+i 8) (expt 1+i -2)) '(4 3/2 -8i 16 -1/2i))
 ((list (expt 2.0 3) (expt 2 3.0) (expt -2 3.0) (expt 9 0.5) (expt 10.0 308) (expt 10.0 -5))
  '(8.0 8.0 -8.0 3.0 1e308 1e-5))
 ((list (expt 27 (/ 1.0 3)) (expt 2 0.5) (expt 16 -0.75) (expt 100 1.5) (expt +nan.0 0) (expt +inf.0 0.0))
  (list 3.0 (sqrt 2) 0.125 1000.0 1.0 1.0)))
(test-close
 ((sqrt (* 10 huge)) 3.1622776601683795e200) ((sqrt (/ 2 huge)) 1.4142135623730951e-200)
 ((sqrt +i) 0.7071067811865476+0.7071067811865476i) ((expt huge 0.25) 1e100)
 ((expt 2 1/3) 1.2599210498948732) ((expt -8 1/3) 1+1.7320508075688772i) ((expt +i +i) (exp (/ pi -2))))
(test-error "a negative power of zero" "expt: division by zero" (expt 0 -1))
(test-error "a huge power" "expt: the exact number would be too large" (expt 2 (expt 10 12)))
(test-error "negative" "exact-integer-sqrt: expected an exact integer that is not negative, got -1"
            (exact-integer-sqrt -1))
(test-error "inexact" "exact-integer-sqrt: expected an exact integer that is not negative, got 4.0"
            (exact-integer-sqrt 4.0))

;; Complex numbers
(test-values
 ((list (make-rectangular 1 2) (make-rectangular 1.5 0) (make-polar 2 0)) '(1+2i 1.5 2))
 ((list (real-part 1/2+3i) (imag-part 1/2+3i) (imag-part 2.5)) '(1/2 3 0))
 ((map magnitude '(3+4i -5 3.0+4.0i)) '(5 5 5.0))
 ((map angle '(1 -1 +i)) (list 0 pi (/ pi 2))))
(test-close ((make-polar 2 (/ pi 2)) +2i) (2@1 (* 2 (exp +i))))

;; Exactness
(test-values
 ((map exact '(2.0 0.125 -0.0 1e20 1.5+2.0i 1.0+0.0i)) '(2 1/8 0 100000000000000000000 3/2+2i 1))
 ((map inexact (list 2 1/8 huge (/ (+ huge 1) huge) 1+2i)) '(2.0 0.125 +inf.0 1.0 1.0+2.0i))
 ((list (inexact->exact 0.5) (exact->inexact 1/3)) '(1/2 0.3333333333333333)))
(test-error "infinite" "exact: expected a finite number, got +inf.0" (exact +inf.0))
(test-error "not a number" "exact: expected a finite number, got +nan.0" (exact +nan.0))
(test-error "an infinite part" "exact: expected a finite number, got 1+inf.0i" (exact 1+inf.0i))

;; Numbers as text
(test-values
 ((map number->string '(.5 100. 1e21 1.5e-7 +inf.0 -0.0 +nan.0 -1/2 1-i))
  '("0.5" "100.0" "1e21" "1.5e-7" "+inf.0" "-0.0" "+nan.0" "-1/2" "1-i"))
 ((list (number->string 255 16) (number->string -5/2 2) (number->string 0.75 2)) '("ff" "-101/10" "0.11"))
 ((list (string->number "Ff" 16) (string->number "#d10" 2) (string->number "1e2" 16)) '(255 10 482))
 ((map string->number '("" "-" "." "1/0" "1 " "abc" "1e" "#e+inf.0")) (make-list 8 #f))
 ((string-length (number->string (expt 2 1000000))) 301030))
(test-error "a radix too small" "number->string: expected a radix from 2 to 36, got 1" (number->string 1 1))
(test-error "a radix too large" "string->number: expected a radix from 2 to 36, got 37"
            (string->number "1" 37))
(test-error "not a string" "string->number: expected a string, got 1" (string->number 1))
(test-error "a huge exponent" "string->number: the exact number would be too large"
            (string->number "#e1e1000000000"))

;; The course's names
(test-values
 ((list (1+ 1) (-1+ 1/2) (inc largest-fixnum) (dec 1.5) (cube -3)) '(2 -1/2 9223372036854775808 0.5 -27))
 ((map exact-nonnegative-integer? (list 0 huge -1 1.0 'a)) '(#t #t #f #f #f))
 ((map exact-rational? '(1 1/2 0.5 +i a)) '(#t #t #f #f #f))
 ((map (lambda (to-integer) (to-integer -2.5)) (list floor->exact ceiling->exact round->exact truncate->exact))
  '(-3 -2 -2 -2))
 ((map (lambda (divide) (divide -7 2)) (list integer-floor integer-ceiling integer-round integer-truncate))
  '(-4 -3 -4 -3))
 ((list (bitwise-and) (bitwise-and 12 10) (bitwise-or 12 10 1) (bitwise-ior) (bitwise-xor 12 10) (bitwise-not 5))
  '(-1 8 15 0 6 -6))
 ((list (arithmetic-shift 1 64) (arithmetic-shift -5 -1) (arithmetic-shift -5 (- huge)) (shift-left 3 2) (shift-right 13 2))
  '(18446744073709551616 -3 -1 12 3)))
(test-error "inexact" "bitwise-and: expected an exact integer, got 1.0" (bitwise-and 1.0))
(test-error "a huge shift" "arithmetic-shift: the exact number would be too large"
            (arithmetic-shift 1 huge))
(test-error "a negative shift" "shift-left: expected an exact integer that is not negative, got -1"
            (shift-left 1 -1))
(test-error "infinite" "round->exact: expected a finite number, got +inf.0" (round->exact +inf.0))

(test-error "an inexact zero" "integer-ceiling: division by zero" (integer-ceiling 1 0.))
(test-error "an inexact zero" "integer-round: division by zero" (integer-round 1 0.))
(test-values ((integer-round 7. 2) 4.) ((integer-ceiling 1. (expt 10 400)) 1.))

(test-end "numbers")
