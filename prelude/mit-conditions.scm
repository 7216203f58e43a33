;;; Conditions

;; Whether obj is a condition, which is MIT Scheme's word for an error object.
(define (condition? obj) (error-object? obj))

;; The same as condition?, since every condition is an error.
(define (condition/error? obj) (error-object? obj))

;; The same as error-object-message.
(define (error-message condition) (error-object-message condition))

;; The same as error-object-irritants.
(define (error-irritants condition) (error-object-irritants condition))

;; The same as condition/report-string.
(define (error-reason condition) (condition/report-string condition))

;; Prints the text of condition/report-string to port.
(define (write-condition-report condition port)
  (write-string (condition/report-string condition) port))

;; A part of condition. All have the fields message and irritants. A bad argument has
;; datum, operator and operand, a bad call datum, an unbound variable name, and a
;; file's error filename.
(define (access-condition condition field)
  (let ((fields (%condition-fields condition)))
    (cdr (or (assq field fields)
             (%wrong-type (string "one of the fields " (map car fields)) field)))))

;; Calls thunk and returns its value, or what it raises.
(define (ignore-errors thunk)
  (call/cc (lambda (return) (with-exception-handler return thunk))))

;; Calls thunk. A condition of one of the listed types, or of any if the list is empty, is
;; passed to handler. If that returns, the handlers further out get it.
(define (bind-condition-handler types handler thunk)
  (for-each %check-condition-type types)
  (%check-procedure handler)
  (with-exception-handler
   (lambda (raised)
     (when (or (null? types) (any (lambda (type) (%raised-as? raised type)) types))
       (handler raised))
     (raise-continuable raised))
   thunk))

;; As in MIT Scheme, anything else that is raised counts as an error too.
(define (%raised-as? raised type)
  (if (condition? raised)
      (condition-of-type? raised type)
      (%specialises? condition-type:error type)))

;; Prints a line of the message and the irritants after ";Warning:", and goes on.
(define (warn message . irritants)
  (fresh-line)
  (display ";Warning: ")
  (display message)
  (for-each (lambda (irritant) (display " ") (write irritant)) irritants)
  (newline))

;; (error:wrong-type-argument obj [expected] caller)
;; Raises the error that obj is the wrong type of argument for the procedure named caller.
(define (error:wrong-type-argument obj expected #!optional caller)
  (cond ((default-object? caller) (%refuse-argument #f expected "another type of argument" obj))
        ((string? expected) (%refuse-argument #f caller (string "a value of the type " expected) obj))
        (else (error:wrong-type-argument obj caller))))

;; Raises the error that obj is out of range for the procedure named caller.
(define (error:bad-range-argument obj caller)
  (%refuse-argument #t caller "an argument in its range" obj))

;; Raises the error that obj, an argument of the procedure named caller, fails test.
(define (error:not-a test obj #!optional caller)
  (%refuse-argument #f caller (string "a value that satisfies " test) obj))

;; Returns obj if it satisfies test, and is otherwise the same as error:not-a.
(define (guarantee test obj #!optional caller)
  (if (test obj) obj (error:not-a test obj caller)))

(define-record-type %condition-type
  (%make-condition-type name parent)
  %condition-type?
  (name %condition-type-name)
  (parent %condition-type-parent))

(define (%check-condition-type type)
  (unless (%condition-type? type)
    (%wrong-type "a condition type, such as condition-type:error" type)))

(define (%specialises? type general)
  (and type
       (or (eq? type general) (%specialises? (%condition-type-parent type) general))))

;; The most specific of the condition types that condition has.
(define (condition/type condition)
  (case (car (%error-facts condition))
    ((user) condition-type:simple-error)
    ((type) condition-type:wrong-type-argument)
    ((range) (if (string=? (error-message condition) "division by zero")
                 condition-type:divide-by-zero
                 condition-type:bad-range-argument))
    ((variable) (if (assq 'name (%condition-fields condition))
                    condition-type:unbound-variable
                    condition-type:unassigned-variable))
    ((arity) condition-type:wrong-number-of-arguments)
    ((call) condition-type:inapplicable-object)
    ((file) condition-type:file-operation-error)
    (else condition-type:error)))

;; Whether obj is a condition of type, or of a more specific one.
(define (condition-of-type? obj type)
  (%check-condition-type type)
  (and (condition? obj) (%specialises? (condition/type obj) type)))

;; Returns a procedure that tells whether its argument is a condition of type.
(define (condition-predicate type)
  (%check-condition-type type)
  (lambda (obj) (condition-of-type? obj type)))

;; The name of a condition type, as a string.
(define (condition-type/name type)
  (%check-condition-type type)
  (string-copy (%condition-type-name type)))

;; The type that every condition has.
(define condition-type:serious-condition (%make-condition-type "serious-condition" #f))

;; The type that every error has.
(define condition-type:error (%make-condition-type "error" condition-type:serious-condition))

;; The type of what the procedure error raises.
(define condition-type:simple-error (%make-condition-type "simple-error" condition-type:error))

;; The type of the errors of arithmetic.
(define condition-type:arithmetic-error (%make-condition-type "arithmetic-error" condition-type:error))

;; The type of the error of (/ 1 0).
(define condition-type:divide-by-zero (%make-condition-type "divide-by-zero" condition-type:arithmetic-error))

;; The type of the errors that blame a value: its type, its range, or a call of it.
(define condition-type:illegal-datum (%make-condition-type "illegal-datum" condition-type:error))

;; The type of the error of (car 1).
(define condition-type:wrong-type-argument (%make-condition-type "wrong-type-argument" condition-type:illegal-datum))

;; The type of the error of (vector-ref (vector) 1).
(define condition-type:bad-range-argument (%make-condition-type "bad-range-argument" condition-type:illegal-datum))

;; The type of the error of (5 3).
(define condition-type:inapplicable-object (%make-condition-type "inapplicable-object" condition-type:illegal-datum))

;; The type of the error of (cons 1).
(define condition-type:wrong-number-of-arguments (%make-condition-type "wrong-number-of-arguments" condition-type:illegal-datum))

;; The type of the errors of a variable that has no value.
(define condition-type:variable-error (%make-condition-type "variable-error" condition-type:error))

;; The type of the error of a name that nothing defines.
(define condition-type:unbound-variable (%make-condition-type "unbound-variable" condition-type:variable-error))

;; The type of the error of a variable that is used before its definition.
(define condition-type:unassigned-variable (%make-condition-type "unassigned-variable" condition-type:variable-error))

;; The type of the error of a file that cannot be used.
(define condition-type:file-operation-error (%make-condition-type "file-operation-error" condition-type:error))
