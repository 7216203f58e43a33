;;; Arithmetic on words

;; (butfirst 1007) is the string "007", and programs go on to calculate with it.
(define (%as-number obj)
  (or (and (string? obj) (string->number obj)) obj))

;; The two commonest cases are written out, so that they make no list.
(define (%on-words operation)
  (case-lambda
    ((a b) (operation (%as-number a) (%as-number b)))
    ((a) (operation (%as-number a)))
    (words (apply operation (map %as-number words)))))

;; Whether obj is a number, or a string that spells one, such as "007".
(define (simply:number? obj) (number? (%as-number obj)))

;; Whether obj is an integer, or a string that spells one.
(define (simply:integer? obj) (integer? (%as-number obj)))

;; (+ number ...)
;; The standard +, which also takes strings that spell numbers.
(define simply:+ (%on-words +))

;; (- number ...)
;; The standard -, which also takes strings that spell numbers.
(define simply:- (%on-words -))

;; (* number ...)
;; The standard *, which also takes strings that spell numbers.
(define simply:* (%on-words *))

;; (/ number ...)
;; The standard /, which also takes strings that spell numbers.
(define simply:/ (%on-words /))

;; (= number ...)
;; The standard =, which also takes strings that spell numbers.
(define simply:= (%on-words =))

;; (< number ...)
;; The standard <, which also takes strings that spell numbers.
(define simply:< (%on-words <))

;; (> number ...)
;; The standard >, which also takes strings that spell numbers.
(define simply:> (%on-words >))

;; (<= number ...)
;; The standard <=, which also takes strings that spell numbers.
(define simply:<= (%on-words <=))

;; (>= number ...)
;; The standard >=, which also takes strings that spell numbers.
(define simply:>= (%on-words >=))

;; (max number ...)
;; The standard max, which also takes strings that spell numbers.
(define simply:max (%on-words max))

;; (min number ...)
;; The standard min, which also takes strings that spell numbers.
(define simply:min (%on-words min))

;; (gcd number ...)
;; The standard gcd, which also takes strings that spell numbers.
(define simply:gcd (%on-words gcd))

;; (lcm number ...)
;; The standard lcm, which also takes strings that spell numbers.
(define simply:lcm (%on-words lcm))

;; The standard quotient, which also takes strings that spell numbers.
(define (simply:quotient a b) (quotient (%as-number a) (%as-number b)))

;; The standard remainder, which also takes strings that spell numbers.
(define (simply:remainder a b) (remainder (%as-number a) (%as-number b)))

;; The standard modulo, which also takes strings that spell numbers.
(define (simply:modulo a b) (modulo (%as-number a) (%as-number b)))

;; The standard expt, which also takes strings that spell numbers.
(define (simply:expt a b) (expt (%as-number a) (%as-number b)))

;; The standard zero?, which also takes a string that spells a number.
(define (simply:zero? number) (zero? (%as-number number)))

;; The standard positive?, which also takes a string that spells a number.
(define (simply:positive? number) (positive? (%as-number number)))

;; The standard negative?, which also takes a string that spells a number.
(define (simply:negative? number) (negative? (%as-number number)))

;; The standard even?, which also takes a string that spells a number.
(define (simply:even? number) (even? (%as-number number)))

;; The standard odd?, which also takes a string that spells a number.
(define (simply:odd? number) (odd? (%as-number number)))

;; The standard abs, which also takes a string that spells a number.
(define (simply:abs number) (abs (%as-number number)))

;; The standard floor, which also takes a string that spells a number.
(define (simply:floor number) (floor (%as-number number)))

;; The standard ceiling, which also takes a string that spells a number.
(define (simply:ceiling number) (ceiling (%as-number number)))

;; The standard round, which also takes a string that spells a number.
(define (simply:round number) (round (%as-number number)))

;; The standard truncate, which also takes a string that spells a number.
(define (simply:truncate number) (truncate (%as-number number)))

;; The standard sqrt, which also takes a string that spells a number.
(define (simply:sqrt number) (sqrt (%as-number number)))
