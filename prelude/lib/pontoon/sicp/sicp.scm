;;; The language sicp

;; #lang sicp is built on Racket, so it prints values and words errors as Racket does.
;; Its other names, such as inc, nil and cons-stream, are those of course code.

;; (amb expression ...)
;; The value of the first expression. When the program fails later, by (amb), it goes on
;; from here with the next. Assignments are not undone, and running out is an error.
(define-syntax amb amb:amb)

;; (#%require source ...)
;; Brings in what a file provides, or a library such as sicp-pict or racket/trace. A
;; source may be wrapped in only, all-except, rename or prefix.
(define-syntax sicp:#%require racket:require)

;; (require source ...)
;; The same as #%require.
(define-syntax sicp:require racket:require)

;; (display obj [port])
;; Prints obj for people: strings and characters have no quotation marks.
(define sicp:display racket:display)

;; (write obj [port])
;; Prints obj so that read can read it.
(define sicp:write racket:write)

;; (number->string number [radix])
;; The digits of number, in a radix that is 10 by default.
(define sicp:number->string racket:number->string)

;; (error message irritant ...)
;; Raises an error. Also written (error who template obj ...), where who is a symbol and
;; the rest are as for format.
(define sicp:error racket:error)

;; (expt base power)
;; Raises base to power. The exact power 0 gives the exact 1.
(define sicp:expt racket:expt)

;; A random number from 0 up to limit, which is exact only if limit is an exact integer.
(define (sicp:random limit . rest)
  (apply random (if (and (real? limit) (not (exact-integer? limit))) (inexact limit) limit) rest))

;; (atan y [x])
;; The arctangent of y, or the direction of the point (x, y). It is the exact 0 on the
;; positive x axis if y is exact.
(define sicp:atan racket:atan)

;; (angle number)
;; The direction of a complex number, from -pi to pi. It is the exact 0 for a positive real.
(define sicp:angle racket:angle)

;; (gcd number ...)
;; The greatest common divisor of rational numbers.
(define sicp:gcd racket:gcd)

;; (lcm number ...)
;; The least common multiple of rational numbers.
(define sicp:lcm racket:lcm)

;; (make-vector length [fill])
;; A new vector of length elements, all of which are fill, by default 0.
(define sicp:make-vector racket:make-vector)
