;;; Exceptions

;; Calls thunk. Whatever is raised in it is passed to handler.
(define (with-exception-handler handler thunk)
  (%check-procedure handler)
  (let ((outer (%handlers)))
    (%set-handlers! (cons handler outer))
    (let ((result (thunk)))
      (%set-handlers! outer)
      result)))

;; Calls the current handler with obj, under the handlers that were outside it.
(define (%call-handler obj)
  (let ((handlers (%handlers)))
    (when (null? handlers)
      (%uncaught obj))
    (%set-handlers! (cdr handlers))
    ((car handlers) obj)))

;; Passes obj to the current handler, which must not return.
(define (raise obj)
  (%call-handler obj)
  (%handler-returned obj))

;; Passes obj to the current handler, and returns what that returns.
(define (raise-continuable obj)
  (let* ((handlers (%handlers))
         (result (%call-handler obj)))
    (%set-handlers! handlers)
    result))

;; (error message irritant ...)
;; Raises a new error object. The name of a procedure may come before the message.
(define (error . parts)
  (raise (%make-error parts)))

;; Raises an error if obj is false.
(define (assert obj . irritants)
  (unless obj
    (apply error "assertion failed" irritants)))

;; (guard (variable clause ...) body ...)
;; Evaluates body. If that raises something, binds it to variable and tries the
;; clauses as cond does; if none fits, raises it again.
(define-syntax guard ; reserved
  (syntax-rules (else)
    ((_ (variable clause ... (else expression ...)) body1 body2 ...)
     (%guard (lambda () body1 body2 ...)
             (lambda (variable pass-on) (cond clause ... (else expression ...)))))
    ((_ (variable clause ...) body1 body2 ...)
     (%guard (lambda () body1 body2 ...)
             (lambda (variable pass-on) (cond clause ... (else (pass-on))))))))

;; The clauses run outside the body, but what they pass on is raised again inside
;; it. Each continuation is therefore given a thunk to call where it lands.
(define (%guard body clauses)
  (define (catch leave raised)
    (call/cc
     (lambda (re-enter)
       (define (pass-on)
         (re-enter (lambda () (raise-continuable raised))))
       (leave (lambda () (clauses raised pass-on))))))
  ((call/cc
    (lambda (leave)
      (let ((result (with-exception-handler
                     (lambda (raised) ((catch leave raised)))
                     body)))
        (lambda () result))))))
