;;; Formatting

;; (~a obj ... [#:separator text] [#:width n] [#:min-width n] [#:max-width n] [#:align side])
;; A string of the arguments as display shows them. The side is left, center or right. It
;; also takes #:pad-string, #:left-pad-string, #:right-pad-string, #:limit-marker and
;; #:limit-prefix?.
(define (~a . arguments) (%format-values arguments 'display "" ""))

;; Like ~a, as write shows the arguments, with spaces between.
(define (~s . arguments) (%format-values arguments 'write " " "..."))

;; Like ~a, as print shows the arguments, with spaces between.
(define (~v . arguments) (%format-values arguments 'print " " "..."))

;; The same as ~v.
(define (~e . arguments) (apply ~v arguments))

(define (%format-values arguments mode usual-separator usual-marker)
  (%with-keywords arguments
      (items (#:separator separator usual-separator)
             (#:width width #f) (#:min-width min-width #f) (#:max-width max-width #f)
             (#:limit-marker marker usual-marker) (#:limit-prefix? cut-start? #f)
             (#:align side 'left) (#:pad-string padding " ")
             (#:left-pad-string left #f) (#:right-pad-string right #f))
    (let ((text (%join (map (lambda (item) (%print-to-string item mode)) items) separator)))
      (%pad-text (%limit-text text (or max-width width +inf.0) marker cut-start?)
                 (or min-width width 0) side (or left padding) (or right padding)))))

(define (%limit-text text width marker cut-start?)
  (let ((kept (- width (string-length marker))))
    (cond ((<= (string-length text) width) text)
          ((< kept 0) (%wrong-type "a width that has room for the limit marker" width))
          (cut-start? (string-append marker (string-tail text (- (string-length text) kept))))
          (else (string-append (string-head text kept) marker)))))

;; The left padding starts with the start of its string, and the right ends with the end.
(define (%pad-text text width side left right)
  (let* ((missing (max 0 (- width (string-length text))))
         (before (case side
                   ((left) 0)
                   ((right) missing)
                   ((center) (quotient missing 2))
                   (else (%wrong-type "left, center or right to align by" side))))
         (after (- missing before)))
    (string-append (%repeat-text left 0 before) text (%repeat-text right (- after) after))))

(define (%repeat-text text start length)
  (build-string length
                (lambda (index) (string-ref text (modulo (+ start index) (string-length text))))))

;; (~r x [#:precision digits] [#:min-width n] [#:pad-string text] [#:notation notation])
;; A string of x with at most so many digits after the point, by default 6, or just so many
;; for '(= digits). The notation is positional or exponential. It also takes #:base, #:sign,
;; #:groups, #:group-sep and #:decimal-sep.
(define (~r . arguments)
  (%taking arguments (~r x)
           ((#:precision precision 6) (#:notation notation 'positional) (#:base base 10)
            (#:min-width width 1) (#:pad-string padding " ") (#:sign sign #f)
            (#:groups groups '(3)) (#:group-sep separator "") (#:decimal-sep point "."))
    (unless (rational? x)
      (%wrong-type "a finite real number" x))
    (let* ((radix (if (pair? base) (cadr base) base))
           (size (abs (exact x)))
           (positional (lambda (size) (%positional size radix precision groups separator point)))
           (digits (if (eq? (if (procedure? notation) (notation x) notation) 'exponential)
                       (%exponential size radix precision positional)
                       (positional size))))
      (%with-sign x sign (%pad-text (if (pair? base) (string-upcase digits) digits)
                                    width 'right padding padding)))))

(define (%places precision) (if (pair? precision) (cadr precision) precision))

(define (%round-half-up x) (floor (+ x 1/2)))

(define (%positional size radix precision groups separator point)
  (let*-values (((scale) (expt radix (%places precision)))
                ((whole part) (floor/ (%round-half-up (* size scale)) scale)))
    (let* ((all-digits (string-tail (number->string (+ scale part) radix) 1))
           (digits (if (pair? precision)
                       all-digits
                       (string-trim-right all-digits (lambda (char) (not (char=? char #\0)))))))
      (string-append (%group-digits (number->string whole radix) (reverse groups) separator)
                     (if (or (pair? precision) (> part 0)) point "")
                     digits))))

;; The sizes are those of the groups from the right, and the last one repeats.
(define (%group-digits digits sizes separator)
  (let ((split (- (string-length digits) (car sizes))))
    (if (and (> split 0) (non-empty-string? separator))
        (string-append (%group-digits (string-head digits split)
                                      (if (null? (cdr sizes)) sizes (cdr sizes))
                                      separator)
                       separator
                       (string-tail digits split))
        digits)))

(define (%exponential size radix precision positional)
  (let ((scale (expt radix (%places precision))))
    (let loop ((size size) (exponent 0))
      (cond ((< 0 size 1) (loop (* size radix) (- exponent 1)))
            ((>= size radix) (loop (/ size radix) (+ exponent 1)))
            ((= (%round-half-up (* size scale)) (* radix scale)) (loop 1 (+ exponent 1)))
            (else (string (positional size)
                          (if (= radix 10) "e" (string "×" radix "^"))
                          (if (< exponent 0) "-" "+")
                          (if (< (abs exponent) 10) "0" "")
                          (abs exponent)))))))

(define (%minus? x) (or (negative? x) (eqv? x -0.0)))

(define (%with-sign x sign digits)
  (let* ((marks (case sign
                  ((#f) '("" "" "-"))
                  ((+) '("+" "" "-"))
                  ((++) '("+" "+" "-"))
                  ((parens) '("" "" ("(" ")")))
                  (else sign)))
         (mark (list-ref marks (cond ((%minus? x) 2) ((zero? x) 1) (else 0)))))
    (if (pair? mark)
        (string-append (car mark) digits (cadr mark))
        (string-append mark digits))))

;; A string of x with just so many digits after the point, by default 2.
(define (real->decimal-string x #!optional places)
  (let* ((places (if (default-object? places) 2 places))
         (scale (expt 10 places)))
    (string-append (if (%minus? x) "-" "")
                   (~r (/ (round (* (abs (exact x)) scale)) scale) #:precision (list '= places)))))
