;;; Output

;; (pretty-print-columns)
;; The width that pretty-print keeps to, or the symbol infinity. It is a parameter object.
(define pretty-print-columns (make-parameter 79))

;; Like println, with a list that is too long for a line broken over several.
(define (racket:pretty-print obj #!optional port)
  (%print-prettily obj (%port-or-current port) (%top-level-mode) 0)
  (newline port))

;; Like pretty-print, for write.
(define (pretty-write obj #!optional port)
  (%print-prettily obj (%port-or-current port) 'write 0)
  (newline port))

;; Like pretty-print, for display.
(define (pretty-display obj #!optional port)
  (%print-prettily obj (%port-or-current port) 'display 0)
  (newline port))

;; What pretty-print would print, as a string with no end to its last line.
(define (pretty-format obj #!optional columns)
  (parameterize ((pretty-print-columns (if (default-object? columns) (pretty-print-columns) columns)))
    (call-with-output-string (lambda (port) (%print-prettily obj port (%top-level-mode) 0)))))

(define (%top-level-mode) (if (print-as-expression) 'print 'write))

;; A call of a traced procedure, whose name is printed as it is and its arguments as values.
(define-record-type %shown-call
  (%make-shown-call name arguments)
  %shown-call?
  (name %shown-name)
  (arguments %shown-arguments))

;; How a list is broken: the number of elements that stay beside the first, and how far
;; the others are indented from the opening parenthesis.
(define (%layout-of items)
  (case (car items)
    ((lambda λ define define-syntax define-macro syntax-rules when unless if set! case)
     (values 1 2))
    ((let let* letrec let-values let*-values letrec-values let-syntax letrec-syntax)
     (values (if (and (pair? (cdr items)) (symbol? (cadr items))) 2 1) 2))
    ((begin begin0) (values 0 2))
    ((and or require provide import export)
     (values 1 (+ (string-length (symbol->string (car items))) 2)))
    (else (values 0 1))))

;; Prints obj, which starts in column.
(define (%print-prettily obj port mode column)
  (define (text-of obj mode)
    (if (%shown-call? obj)
        (string-append "(" (symbol->string (%shown-name obj))
                       (apply string-append
                              (map (lambda (argument) (string-append " " (text-of argument mode)))
                                   (%shown-arguments obj)))
                       ")")
        (%print-to-string obj mode)))

  (define (fits? text column closers)
    (or (eq? (pretty-print-columns) 'infinity)
        (<= (+ column (string-length text) closers) (pretty-print-columns))))

  ;; Each of these returns the column in which it ends.
  (define (say text column)
    (display text port)
    (+ column (string-length text)))

  (define (show obj mode column closers)
    (let ((text (text-of obj mode)))
      (cond ((fits? text column closers) (say text column))
            ((%shown-call? obj)
             (show-call (%shown-name obj) (%shown-arguments obj) mode column closers))
            ((or (not (pair? obj)) (not (list? obj)) (%find-labels obj)) (say text column))
            ((not (eq? mode 'print)) (show-list obj mode column closers))
            ((%quotable? obj) (show obj 'quoted (say "'" column) closers))
            (else (show-call 'list obj mode column closers)))))

  (define (show-call name arguments mode column closers)
    (show-rest arguments mode (say (string "(" name) column) 0 (+ column 1) closers))

  (define (show-list items mode column closers)
    (let-values (((beside indent) (%layout-of items)))
      (show-rest (cdr items) mode
                 (show (car items) mode (say "(" column) (if (null? (cdr items)) (+ closers 1) 0))
                 beside (+ column indent) closers)))

  (define (show-rest items mode column beside margin closers)
    (if (null? items)
        (say ")" column)
        (let ((start (if (> beside 0)
                         (say " " column)
                         (begin (newline port) (say (make-string margin #\space) 0)))))
          (show-rest (cdr items) mode
                     (show (car items) mode start (if (null? (cdr items)) (+ closers 1) 0))
                     (- beside 1) margin closers))))

  (parameterize ((print-reader-abbreviations #t))
    (show obj mode column 0)))
