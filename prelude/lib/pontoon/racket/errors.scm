;;; Raising and handling

;; (error message irritant ...)
;; Raises an exn:fail. Also written (error who template obj ...), where who is a symbol
;; and the rest are as for format.
(define (racket:error . parts)
  (let ((message (%formatted-message parts)))
    (if message (error message) (apply error parts))))

;; The message for the arguments of error, if they start with a symbol. Otherwise #f.
(define (%formatted-message parts)
  (cond ((not (and (pair? parts) (symbol? (car parts)))) #f)
        ((null? (cdr parts)) (racket:format "error: ~a" (car parts)))
        (else (and (string? (cadr parts))
                   (%fill-in (string-append "~a: " (cadr parts)) (cons (car parts) (cddr parts)))))))

;; Passes obj, which may be any value, to the current handler.
(define (racket:raise obj #!optional barrier?)
  (if (and (null? (%handlers)) (%instance? obj struct:exn))
      (error (exn-message obj)) ; Only an error of Pontoon's own is reported by its message.
      (raise obj)))

;; An exception for raise, of the kind fail, contract, match or divide-by-zero.
(define (%make-exn kind message)
  (if (null? (%handlers))
      (%make-error (list message))
      (%new-exn (case kind
                  ((contract) struct:exn:fail:contract)
                  ((match) %exn:misc:match)
                  ((divide-by-zero) %exn:fail:contract:divide-by-zero)
                  (else struct:exn:fail))
                message)))

;; Like error, and raises an exn:fail:user.
(define (raise-user-error . parts)
  (racket:raise (%new-exn struct:exn:fail:user
                          (or (%formatted-message parts) (exn-message (%make-error parts))))))

;; (raise-argument-error who expected obj)
;; Says that the procedure who was given obj, which is not what the string expected describes.
(define (raise-argument-error who expected obj . arguments)
  (let ((given (if (null? arguments) obj (list-ref arguments obj))))
    (raise (%make-exn 'contract (%violation who expected given)))))

;; An older form of raise-argument-error, with other wording.
(define (raise-type-error who expected obj)
  (raise (%make-exn 'contract
                    (racket:format "~a: expected argument of type <~a>; given: ~v"
                                   who expected obj))))

;; (raise-arguments-error who message label obj ...)
;; Raises an exn:fail:contract whose message has a line for each label and its value.
(define (raise-arguments-error who message . details)
  (let add ((text (racket:format "~a: ~a" who message)) (details details))
    (if (null? details)
        (raise (%make-exn 'contract text))
        (add (racket:format "~a\n  ~a: ~v" text (car details) (cadr details)) (cddr details)))))

;; (with-handlers ([predicate handler] ...) body ...)
;; Evaluates body. If that raises something, the result is that of the first handler
;; whose predicate is true of it.
(define-syntax with-handlers
  (syntax-rules ()
    ((_ ((predicate handler) ...) body1 body2 ...)
     (%with-handlers (list (cons predicate handler) ...) (lambda () body1 body2 ...)))))

;; (with-handlers* ([predicate handler] ...) body ...)
;; The same as with-handlers.
(define-syntax with-handlers* with-handlers)

(define (%with-handlers clauses body)
  (guard (raised ((find (lambda (clause) ((car clause) raised)) clauses)
                  => (lambda (clause) ((cdr clause) raised)))
                 ((%instance? raised struct:exn) (racket:raise raised)))
    (body)))
