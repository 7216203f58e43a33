;;; Nondeterministic choice (SICP 4.3)

;; The choices that are left to try, latest first. Each is a continuation.
(define %choices '())

;; (amb expression ...)
;; The value of the first expression. When the program fails later, by (amb), it goes on
;; from here with the next. Assignments are not undone, and running out is an error.
(define-syntax amb
  (syntax-rules ()
    ((_ expression ...) (%choose (list (lambda () expression) ...)))))

(define (%choose thunks)
  (cond ((null? thunks) (%backtrack))
        ((null? (cdr thunks)) ((car thunks)))
        ((%first-time?) ((car thunks)))
        (else (%choose (cdr thunks)))))

;; Returns #t, and then #f when the program backtracks to it.
(define (%first-time?)
  (call/cc
   (lambda (choice)
     (set! %choices (cons choice %choices))
     #t)))

(define (%backtrack)
  (when (null? %choices)
    (error "amb tree exhausted"))
  (let ((latest (car %choices)))
    (set! %choices (cdr %choices))
    (latest #f)))
