;;; Tracing and timing

;; (time body ...)
;; Evaluates body, and prints the milliseconds that it took.
(define-syntax racket:time
  (syntax-rules ()
    ((_ body1 body2 ...)
     (with-timings (lambda () body1 body2 ...)
       (lambda (run gc real) (printf "cpu time: ~a real time: ~a gc time: ~a\n" run real gc))))))

;; The rest is what racket/trace provides, without the % in front.

(define-syntax %trace
  (syntax-rules ()
    ((_ name ...) (begin (set! name (%remember name (%tracing name))) ... (void)))))

(define-syntax %untrace
  (syntax-rules ()
    ((_ name ...) (begin (set! name (%original-of name)) ... (void)))))

(define-syntax %trace-define
  (syntax-rules ()
    ((_ (name . parameters) body ...) (%trace-define name (racket:lambda parameters body ...)))
    ((_ name procedure) (define name (let ((name* procedure)) (%tracing-as name name*))))))

(define-syntax %trace-let
  (syntax-rules ()
    ((_ name ((variable init) ...) body ...)
     ((letrec ((name (%tracing-as name (lambda (variable ...) body ...)))) name) init ...))))

(define-syntax %tracing
  (syntax-rules ()
    ((_ name) (%tracing-as name (%original-of name)))))

;; The wrapper is the user's code, so a tail call of it takes its caller's frame, and
;; the depth of the stack there tells a tail call from another.
(define-syntax %tracing-as
  (syntax-rules ()
    ((_ name procedure)
     (let ((original procedure))
       (named-lambda (name . arguments)
         (%call-traced 'name original arguments (%call-depth)))))))

(define %originals (make-eq-hash-table))

(define (%original-of procedure)
  (%check-procedure procedure)
  (hash-table-ref/default %originals procedure procedure))

(define (%remember procedure wrapper)
  (hash-table-set! %originals wrapper (%original-of procedure))
  wrapper)

;; The innermost traced call: its level of indentation, and the depth of its frame.
(define %traced-call (make-parameter (cons -1 #f)))

(define (%call-traced name procedure arguments depth)
  (let* ((tail-call? (eqv? depth (cdr (%traced-call))))
         (level (+ (car (%traced-call)) (if tail-call? 0 1))))
    (%trace-line (%trace-margin ">" level) (%make-shown-call name arguments))
    (if tail-call?
        (apply procedure arguments)
        (call-with-values
            (lambda ()
              (parameterize ((%traced-call (cons level #f)))
                (set-cdr! (%traced-call) (%call-depth))
                (apply procedure arguments)))
          (lambda results
            (fold (lambda (result margin)
                    (%trace-line margin result)
                    (make-string (string-length margin) #\space))
                  (%trace-margin "<" level)
                  results)
            (apply values results))))))

(define (%trace-line margin obj)
  (display margin)
  (%print-prettily obj (current-output-port) (%top-level-mode) (string-length margin))
  (newline))

(define (%trace-margin arrow level)
  (define (alternating count)
    (apply string-append (list-tabulate count (lambda (at) (if (even? at) arrow " ")))))
  (if (< level 10)
      (alternating (+ level 1))
      (format #f "~a[~a] " (alternating 7) level)))
