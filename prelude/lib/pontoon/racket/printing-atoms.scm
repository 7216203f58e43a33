;;; Printing

;; Prints a value that has no parts, for a reader if readably? is true.
(define (%print-atom obj port readably?)
  (display (cond ((number? obj) (racket:number->string obj))
                 ((string? obj) (if readably? (%string-text obj) obj))
                 ((symbol? obj) (if readably? (%symbol-text obj) obj))
                 ((char? obj) (if readably? (%char-text obj) obj))
                 ((void? obj) "#<void>")
                 ((procedure? obj) (%procedure-text obj))
                 ((promise? obj) (%promise-text (%working-promise obj)))
                 ((regexp? obj)
                  (string-append (if (pregexp? obj) "#px" "#rx") (%string-text (%regexp-source obj))))
                 ((%details-of (%record-type-of obj))
                  (format #f "#<~a>" (%type-name (%record-type-of obj))))
                 ((%details-of obj) (format #f "#<struct-type:~a>" (%type-name obj)))
                 (else obj))
           port))

;; The digits of number, in a radix that is 10 by default.
(define (racket:number->string number #!optional radix)
  (cond ((not (or (default-object? radix) (eqv? radix 10))) (number->string number radix))
        ((not (number? number)) (%wrong-type "a number" number))
        ((not (real? number)) (%complex-text number))
        ((or (exact? number) (not (finite? number))) (number->string number))
        (else (%float-text (number->string number)))))

;; Racket's complex numbers are exact in both parts or in neither.
(define (%complex-text number)
  (let* ((convert (if (exact? number) identity inexact))
         (imaginary (racket:number->string (convert (imag-part number)))))
    (string-append (racket:number->string (convert (real-part number)))
                   (if (memv (string-ref imaginary 0) '(#\+ #\-)) "" "+")
                   imaginary
                   "i")))

;; Racket has the same digits as Pontoon, and an exponent for other numbers: those from
;; 1e14 on, unless at most three zeros have to be added to the digits.
(define (%float-text text)
  (let* ((e-at (string-index text #\e))
         (mantissa (if e-at (string-head text e-at) text))
         (sign (if (char=? (string-ref text 0) #\-) "-" ""))
         (exponent (+ (if e-at (string->number (string-tail text (+ e-at 1))) 0)
                      (- (or (string-index mantissa #\.) (string-length mantissa))
                         (string-length sign)
                         1))))
    (if (or (< exponent 0) (and (< exponent 14) (not e-at)))
        text
        (let* ((all-digits (filter char-numeric? (string->list mantissa)))
               (digits (list->string
                        (reverse (drop-while (lambda (digit) (char=? digit #\0))
                                             (reverse all-digits)))))
               (zeros (- (+ exponent 1) (string-length digits))))
          (cond ((< zeros 0) text)
                ((or (< exponent 14) (<= zeros 3))
                 (string-append sign digits (make-string zeros #\0) ".0"))
                (else (string-append sign (string-head digits 1)
                                     (if (= (string-length digits) 1) "" ".")
                                     (string-tail digits 1)
                                     "e+" (number->string exponent))))))))

(define (%procedure-text procedure)
  (let ((name (or (and (not (%nameless-in-r5rs? procedure)) (object-name procedure))
                  (%place-text procedure 19))))
    (if name (string "#<procedure:" name ">") "#<procedure>")))

;; In sicp and r5rs, a definition inside a procedure gives its value no name.
(define (%nameless-in-r5rs? procedure)
  (and %main-module
       (%built-on-r5rs? (%module-source %main-module))
       (%defined-inside? procedure)))

;; The name of a procedure as a symbol, or #f if obj is none or has none.
(define (object-name obj)
  (let ((text (if (procedure? obj) (write-to-string obj) "")) (named "#<procedure "))
    (cond ((string-prefix? named text)
           (%name-in-racket
            (string->symbol (substring text (string-length named) (- (string-length text) 1)))
            obj))
          ((string=? text "#<parameter>") 'parameter-procedure)
          (else #f))))

;; The car of sicp and r5rs is Racket's mcar, and so on.
(define (%name-in-racket name procedure)
  (cond ((or (not %pairs-are-mutable?) (compound-procedure? procedure)) name)
        ((assq name '((set-car! . set-mcar!) (set-cdr! . set-mcdr!)
                      (vector->list . vector->mlist) (list->vector . mlist->vector)
                      (string->list . string->mlist) (list->string . mlist->string)))
         => cdr)
        ((memq name '(cons car cdr caar cadr cdar cddr caadr caddr cdadr cdddr cadddr pair? list?
                      list length append reverse list-ref list-tail map for-each apply memq memv
                      member assq assv assoc read display write eval))
         (symbol-append 'm name))
        (else name)))

;; Racket shows where a procedure without a name was written, and of a long path only
;; the last characters.
(define (%place-text procedure characters)
  (let ((place (%procedure-place procedure)))
    (and place
         (let* ((path (car place))
                (excess (- (string-length path) characters)))
           (string (if (> excess 0) (string-append "..." (string-tail path excess)) path)
                   ":" (cadr place) ":" (- (caddr place) 1))))))

;; The promises of sicp and r5rs show nothing. Racket's own show where they were made, until
;; they have a value to show.
(define (%promise-text promise)
  (let ((place (and (not %pairs-are-mutable?) (%place-text (%promise-content promise) 20))))
    (if place (string "#<promise:" place ">") "#<promise>")))

(define (%shows-value? obj)
  (and (promise? obj) (not %pairs-are-mutable?) (racket:promise-forced? obj)))

;; Pontoon's own write spells out the characters that a terminal would hide.
(define (%invisible? char)
  (or (char<? char #\space)
      (and (char>? char #\~) (> (string-length (write-to-string (string char))) 3))))

(define (%code-text char)
  (let ((code (string-upcase (number->string (char->integer char) 16))))
    (if (> (string-length code) 4)
        (string-append "U" (string-pad-left code 8 #\0))
        (string-append "u" (string-pad-left code 4 #\0)))))

(define %escapes
  '((#\" . "\"") (#\\ . "\\") (#\newline . "n") (#\tab . "t") (#\return . "r") (#\alarm . "a")
    (#\backspace . "b") (#\escape . "e") (#\xb . "v") (#\page . "f")))

(define (%string-text text)
  (call-with-output-string
   (lambda (port)
     (write-char #\" port)
     (string-for-each (lambda (char)
                        (cond ((assv char %escapes)
                               => (lambda (escape) (format port "\\~a" (cdr escape))))
                              ((%invisible? char) (format port "\\~a" (%code-text char)))
                              (else (write-char char port))))
                      text)
     (write-char #\" port))))

(define %char-names
  '((#\null . "nul") (#\backspace . "backspace") (#\tab . "tab") (#\newline . "newline")
    (#\xb . "vtab") (#\page . "page") (#\return . "return") (#\space . "space")
    (#\delete . "rubout")))

(define (%char-text char)
  (string-append "#\\" (cond ((assv char %char-names) => cdr)
                             ((%invisible? char) (%code-text char))
                             (else (string char)))))

(define (%symbol-text symbol)
  (define (special? char)
    (or (char-whitespace? char) (string-index "()[]{}\",'`;|\\" char)))
  (let* ((name (symbol->string symbol))
         (chars (string->list name)))
    (cond ((memv #\| chars)
           (list->string
            (append-map (lambda (char) (if (special? char) (list #\\ char) (list char))) chars)))
          ((or (member name '("" "."))
               (any special? chars)
               (string->number name)
               (and (char=? (car chars) #\#) (not (keyword? symbol)) (not (string-prefix? "#%" name))))
           (string-append "|" name "|"))
          (else name))))
