;;; Numbers in MIT Scheme's words

;; Whether obj is an exact integer above 0.
(define (exact-positive-integer? obj) (and (exact-integer? obj) (> obj 0)))

;; The logarithm of number to the base 2.
(define (log2 number) (log number 2))

;; The logarithm of number to the base 10.
(define (log10 number) (log number 10))

;; The quotient and the remainder together, for the two procedures that take them out.
(define (integer-divide dividend divisor)
  (cons (quotient dividend divisor) (remainder dividend divisor)))

;; The quotient in a result of integer-divide.
(define (integer-divide-quotient result) (car result))

;; The remainder in a result of integer-divide.
(define (integer-divide-remainder result) (cdr result))

;; A new state for random's second argument. It is a copy of state, or of random's own if
;; that is #f or left out. For #t it is chosen at random.
(define (make-random-state #!optional state)
  (let ((source (make-random-source)))
    (cond ((eq? state #t) (random-source-randomize! source))
          ((or (default-object? state) (not state))
           (random-source-state-set! source (random-source-state-ref default-random-source)))
          (else (random-source-state-set! source (random-source-state-ref state))))
    source))

;; The same as random-source?.
(define (random-state? obj) (random-source? obj))

;; The same as +, where MIT Scheme takes only two small integers.
(define (fix:+ a b) (+ a b))

;; The same as -, where MIT Scheme takes only two small integers.
(define (fix:- a b) (- a b))

;; The same as *, where MIT Scheme takes only two small integers.
(define (fix:* a b) (* a b))

;; The same as quotient, where MIT Scheme takes only two small integers.
(define (fix:quotient a b) (quotient a b))

;; The same as remainder, where MIT Scheme takes only two small integers.
(define (fix:remainder a b) (remainder a b))

;; The same as =, where MIT Scheme takes only two small integers.
(define (fix:= a b) (= a b))

;; The same as <, where MIT Scheme takes only two small integers.
(define (fix:< a b) (< a b))

;; The same as >, where MIT Scheme takes only two small integers.
(define (fix:> a b) (> a b))

;; The same as <=, where MIT Scheme takes only two small integers.
(define (fix:<= a b) (<= a b))

;; The same as >=, where MIT Scheme takes only two small integers.
(define (fix:>= a b) (>= a b))

;; The same as +, where MIT Scheme takes only two floats.
(define (flo:+ a b) (+ a b))

;; The same as -, where MIT Scheme takes only two floats.
(define (flo:- a b) (- a b))

;; The same as *, where MIT Scheme takes only two floats.
(define (flo:* a b) (* a b))

;; The same as /, where MIT Scheme takes only two floats.
(define (flo:/ a b) (/ a b))

;; The same as =, where MIT Scheme takes only two floats.
(define (flo:= a b) (= a b))

;; The same as <, where MIT Scheme takes only two floats.
(define (flo:< a b) (< a b))

;; The same as >, where MIT Scheme takes only two floats.
(define (flo:> a b) (> a b))

;; The same as bitwise-and, as scm calls it.
(define (logand . integers) (apply bitwise-and integers))

;; The same as bitwise-ior, as scm calls it.
(define (logior . integers) (apply bitwise-ior integers))

;; The same as bitwise-xor, as scm calls it.
(define (logxor . integers) (apply bitwise-xor integers))

;; The same as arithmetic-shift, as scm calls it.
(define (ash integer count) (arithmetic-shift integer count))
