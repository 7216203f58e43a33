;;; Signed zeros, infinities and branch cuts, by R7RS sections 6.2.4 and 6.2.6.

(define pi (acos -1))
(define half-pi (/ pi 2))
(define huge (expt 10 400))
(define z make-rectangular)

;; Zeros, infinities and exact numbers must be the same, sign included.
(define (same-part? expected actual)
  (if (and (inexact? expected) (finite? expected) (not (zero? expected)))
      (<= (abs (- expected actual)) (* 1e-14 (abs expected)))
      (eqv? expected actual)))

(define (same-parts? expected actual)
  (and (same-part? (real-part expected) (real-part actual))
       (same-part? (imag-part expected) (imag-part actual))))

;; Each row is an expression and its value.
(define-syntax test-parts
  (syntax-rules ()
    ((_ (expression expected) ...)
     (begin (test-assert (write-to-string 'expression) (same-parts? expected expression)) ...))))

(test-begin "branch-cuts")

(test-group "log"
  (test-parts
   ((log 0.0) -inf.0) ((log -0.0) (z -inf.0 pi)) ((log -0.0 2) (z -inf.0 (/ pi (log 2))))
   ((log -inf.0) (z +inf.0 pi)) ((log -1.0+0.0i) (z 0.0 pi)) ((log -1.0-0.0i) (z 0.0 (- pi)))
   ((log -0.0-0.0i) (z -inf.0 (- pi))) ((log +inf.0+inf.0i) (z +inf.0 (/ pi 4)))
   ((log 1.7e308+1.7e308i) (z (+ (log 1.7e308) (/ (log 2) 2)) (/ pi 4)))
   ((log 5e-324+5e-324i) (z (+ (log 5e-324) (/ (log 2) 2)) (/ pi 4)))
   ((log (z 1.0 huge)) (z (log huge) half-pi))
   ((log -1e300-1e-300i) (z (log 1e300) (- pi)))))

(test-group "the report's table for atan"
  (test-parts
   ((atan 0 1) 0) ((atan 0.0 1.0) 0.0) ((atan -0.0 1.0) -0.0)
   ((atan 1.0 0.0) half-pi) ((atan -1.0 0.0) (- half-pi))
   ((atan 0 -1.0) pi) ((atan 0.0 -1.0) pi) ((atan -0.0 -1.0) (- pi))
   ((atan 0.0 0.0) 0.0) ((atan -0.0 0.0) -0.0) ((atan 0.0 -0.0) pi) ((atan -0.0 -0.0) (- pi))
   ((atan 0.0 0) half-pi) ((atan -0.0 0) (- half-pi))))

(test-group "angles"
  (test-parts
   ((angle 0.0) 0.0) ((angle -0.0) pi) ((angle -inf.0) pi) ((angle -1.0-0.0i) (- pi))
   ((atan -1e-300 -1e300) (- pi)) ((atan (/ -1 huge) (- huge)) (- pi))
   ((atan (/ huge) 0.0) half-pi) ((atan huge +inf.0) 0.0) ((atan 1e308 huge) 1e-92)
   ((make-polar +inf.0 0.0) +inf.0+0.0i) ((make-polar +inf.0 -0.0) +inf.0-0.0i)))

(test-group "atan of a complex number"
  (define height (/ (log 3) 2))
  (test-parts
   ((atan +2i) (z half-pi height)) ((atan -2i) (z (- half-pi) (- height)))
   ((atan -0.0+2.0i) (z (- half-pi) height)) ((atan 0.0-2.0i) (z half-pi (- height)))
   ((atan +inf.0i) (z half-pi 0.0)) ((atan -inf.0i) (z (- half-pi) -0.0))
   ((atan -1.0+inf.0i) (z (- half-pi) 0.0)) ((atan +inf.0-inf.0i) (z half-pi -0.0))))

(test-group "asin and acos"
  (define height (log (+ 2 (sqrt 3))))
  (test-parts
   ((asin -0.0) -0.0) ((asin 2.0+0.0i) (z half-pi height)) ((asin 2.0-0.0i) (z half-pi (- height)))
   ((acos 2.0+0.0i) (z 0.0 (- height))) ((acos -2.0-0.0i) (z pi height))
   ((asin +inf.0) (z half-pi -inf.0)) ((asin -inf.0) (z (- half-pi) +inf.0))
   ((acos +inf.0) 0.0+inf.0i) ((acos -inf.0) (z pi -inf.0))
   ((asin +inf.0+1.0i) (z half-pi +inf.0)) ((acos +inf.0+inf.0i) (z (/ pi 4) -inf.0))
   ((asin huge) (z half-pi (- (log (* 2 huge)))))
   ((acos 1.7e308+1.7e308i) (z (/ pi 4) (- (+ (log 1.7e308) (* 3/2 (log 2))))))))

(test-group "sqrt, exp and expt"
  (test-parts
   ((sqrt -0.0) -0.0) ((sqrt -inf.0) +inf.0i) ((sqrt -4.0+0.0i) 0.0+2.0i) ((sqrt -4.0-0.0i) 0.0-2.0i)
   ((sqrt (z huge huge)) (* 1e200 (sqrt 1+i))) ((sqrt (z 0 (/ 3 huge))) (* 1e-200 (sqrt +3i)))
   ((exp 710.0+0.0i) +inf.0+0.0i) ((exp 710.0-0.0i) +inf.0-0.0i) ((exp (log -0.0)) -0.0+0.0i)
   ((exp 710.0+1.5i) (z (* (cos 1.5) (exp 700) (exp 10)) +inf.0))
   ((expt -0.0 3) -0.0) ((expt -0.0 -3) -inf.0) ((expt -0.0 0.5) 0.0) ((expt -0.0 1+i) 0.0)
   ((expt -8.0-0.0i 1/3) (z 1.0 (- (sqrt 3))))))

(test-group "adding a real keeps the side of the cut"
  (test-parts ((+ -4.0-0.0i 1) -3.0-0.0i) ((+ 1 -4.0-0.0i) -3.0-0.0i) ((- -4.0-0.0i 1) -5.0-0.0i)))

(test-end "branch-cuts")
