;;; Syntax

;; (receive formals expression body ...)
;; Binds the values of expression to formals, then evaluates body.
(define-syntax receive
  (syntax-rules ()
    ((_ formals expression body1 body2 ...)
     (let-values ((formals expression)) body1 body2 ...))))

;; (let-values ((formals expression) ...) body ...)
;; Like let, for expressions that return several values.
(define-syntax let-values ; reserved
  (syntax-rules ()
    ((_ ((formals expression)) body1 body2 ...)
     (%bind-values (lambda formals body1 body2 ...) expression))
    ((_ ((formals expression) ...) body1 body2 ...)
     (%let-values ((formals expression) ...) () (let () body1 body2 ...)))))

;; Every expression is evaluated before any of the formals is bound.
(define-syntax %let-values
  (syntax-rules ()
    ((_ () ((formals results expression) ...) body)
     (let ((results expression) ...)
       (let*-values ((formals results) ...) body)))
    ((_ ((formals expression) more ...) (named ...) body)
     (%let-values (more ...) (named ... (formals results expression)) body))))

;; (let*-values ((formals expression) ...) body ...)
;; Like let*, for expressions that return several values.
(define-syntax let*-values ; reserved
  (syntax-rules ()
    ((_ () body1 body2 ...) (let () body1 body2 ...))
    ((_ ((formals expression) more ...) body1 body2 ...)
     (let-values ((formals expression))
       (let*-values (more ...) body1 body2 ...)))))

;; (define-values formals expression)
;; Defines a variable for each value of expression.
(define-syntax define-values ; reserved
  (syntax-rules ()
    ((_ formals expression)
     (begin
       (define results (let-values ((formals expression)) (list (%formals->list formals))))
       (%define-each formals results)))))

(define-syntax %formals->list
  (syntax-rules ()
    ((_ ()) '())
    ((_ (first . rest)) (cons first (%formals->list rest)))
    ((_ rest) rest)))

(define-syntax %define-each
  (syntax-rules ()
    ((_ () results) (begin))
    ((_ (first . rest) results)
     (begin (define first (%take-first! results))
            (%define-each rest results)))
    ((_ rest results) (define rest (%take-rest! results)))))

;; The values are taken out of their holder, so that it keeps none of them alive.
(define (%take-first! holder)
  (let ((results (car holder)))
    (set-car! holder (cdr results))
    (car results)))

(define (%take-rest! holder)
  (let ((results (car holder)))
    (set-car! holder '())
    results))

;; (case-lambda (formals body ...) ...)
;; Makes a procedure that runs the first clause that takes its number of arguments.
(define-syntax case-lambda ; reserved
  (syntax-rules ()
    ((_ (formals body1 body2 ...) ...)
     (%case-lambda (lambda formals body1 body2 ...) ...))))

;; (fluid-let ((variable expression) ...) body ...)
;; Assigns the variables for as long as body runs.
(define-syntax fluid-let ; reserved
  (syntax-rules ()
    ((_ ((variable expression) ...) body1 body2 ...)
     (%fluid-let ((variable expression) ...) () (lambda () body1 body2 ...)))))

(define-syntax %fluid-let
  (syntax-rules ()
    ((_ () ((variable other expression) ...) body)
     (let ((other expression) ...)
       (define (swap!)
         (let ((current variable))
           (set! variable other)
           (set! other current))
         ...
         #t)
       (dynamic-wind swap! body swap!)))
    ((_ ((variable expression) more ...) (named ...) body)
     (%fluid-let (more ...) (named ... (variable other expression)) body))))

;; (define-integrable (name parameter ...) body ...)
;; The same as define.
(define-syntax define-integrable ; reserved
  (syntax-rules ()
    ((_ target body ...) (define target body ...))))
