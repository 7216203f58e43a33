;;; Output

(define (%port-or-current port)
  (cond ((default-object? port) (current-output-port))
        ((output-port? port) port)
        (else (%wrong-type "an output port" port))))

;; Prints obj for people: strings and characters have no quotation marks.
(define (racket:display obj #!optional port)
  (if (%displays-alike? obj)
      (display obj port)
      (%print-value obj (%port-or-current port) 'display)))

;; Whether Pontoon's own display, which is much quicker, prints obj as Racket does. The
;; search gives up after some pairs, since obj may have a cycle.
(define (%displays-alike? obj)
  (let search ((obj obj) (pairs-left (if (and (pair? obj) (%pairs-look-different?)) 0 10000)))
    (cond ((pair? obj)
           (let ((left (and (> pairs-left 0) (search (car obj) (- pairs-left 1)))))
             (and left (search (cdr obj) left))))
          ((or (string? obj) (symbol? obj) (null? obj) (boolean? obj) (char? obj)
               (and (real? obj) (or (exact? obj) (< (abs obj) 1e6))))
           pairs-left)
          (else #f))))

;; Whether even a plain list may be printed with braces or labels.
(define (%pairs-look-different?)
  (or (print-graph) (and %pairs-are-mutable? (print-mpair-curly-braces))))

;; The display and write of r5rs and sicp never use braces.
(define (%r5rs-display obj #!optional port)
  (if (print-mpair-curly-braces)
      (parameterize ((print-mpair-curly-braces #f)) (racket:display obj port))
      (racket:display obj port)))

(define (%r5rs-write obj #!optional port)
  (parameterize ((print-mpair-curly-braces #f)) (racket:write obj port)))

;; Prints obj so that read can read it.
(define (racket:write obj #!optional port)
  (%print-value obj (%port-or-current port) 'write))

;; (print obj [port])
;; Prints an expression for obj, as the top level does: '(1 2) for a list.
(define (racket:print . arguments)
  (if (or (= (length arguments) 1)
          (and (> (length arguments) 1) (output-port? (cadr arguments))))
      (%print-value (car arguments)
                    (if (null? (cdr arguments)) (current-output-port) (cadr arguments))
                    'print)
      (apply print arguments)))

;; Like display, and ends the line.
(define (displayln obj #!optional port)
  (racket:display obj port)
  (newline port))

;; Like write, and ends the line.
(define (writeln obj #!optional port)
  (%print-value obj (%port-or-current port) 'write)
  (newline port))

;; Like print, and ends the line.
(define (println obj #!optional port)
  (%print-value obj (%port-or-current port) 'print)
  (newline port))

;; Prints template with the objects in place of ~a (as by display), ~s (write), ~v and ~e
;; (print), ~c (a character), and ~b, ~o and ~x (a number in radix 2, 8 or 16). ~n and ~%
;; end a line, and ~~ is a tilde.
(define (printf template . objects)
  (display (%format template objects)))

;; Like printf, to a port.
(define (fprintf port template . objects)
  (display (%format template objects) port))

;; Like printf, to the port for errors.
(define (eprintf template . objects)
  (display (%format template objects) (current-error-port)))

;; Like printf, and returns the text as a string.
(define (racket:format template . objects)
  (if (string? template)
      (%format template objects)
      (apply format template objects)))

;; What is not in Racket's format, such as a width, is left to Pontoon's own.
(define (%format template objects)
  (or (%fill-in template objects) (apply format #f template objects)))

;; The text of a template, or #f if it does not fit the objects.
(define (%fill-in template objects)
  (let ((port (open-output-string)))
    (let next ((chars (string->list template)) (objects objects))
      (define (insert text-of)
        (and (pair? objects)
             (begin (display (text-of (car objects)) port)
                    (next (cddr chars) (cdr objects)))))
      (define (in-mode mode)
        (insert (lambda (obj)
                  (if (and (eq? mode 'display) (%displays-alike? obj))
                      obj
                      (%print-to-string obj mode)))))
      (define (in-radix radix) (insert (lambda (number) (number->string number radix))))
      (cond ((null? chars) (and (null? objects) (get-output-string port)))
            ((not (char=? (car chars) #\~))
             (write-char (car chars) port)
             (next (cdr chars) objects))
            ((null? (cdr chars)) #f)
            ((char-whitespace? (cadr chars)) (next (drop-while char-whitespace? (cdr chars)) objects))
            ((and (char=? (cadr chars) #\.) (pair? (cddr chars)) (pair? objects))
             (let ((text (%fill-in (string #\~ (caddr chars)) (list (car objects)))))
               (and text
                    (begin (display (%limit-text text (error-print-width) "..." #f) port)
                           (next (cdddr chars) (cdr objects))))))
            (else
             (case (char-downcase (cadr chars))
               ((#\a #\c) (in-mode 'display))
               ((#\s) (in-mode 'write))
               ((#\v #\e) (in-mode 'print))
               ((#\b) (in-radix 2))
               ((#\o) (in-radix 8))
               ((#\x) (in-radix 16))
               ((#\n #\%) (newline port) (next (cddr chars) objects))
               ((#\~) (write-char #\~ port) (next (cddr chars) objects))
               (else #f)))))))

;; (error-print-width)
;; The most characters that ~.a, ~.s and ~.v put in a formatted string. It is a parameter object.
(define error-print-width (make-parameter 256))
