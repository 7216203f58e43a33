;;; Control

;; (let/cc name body ...)
;; Evaluates body, with name bound to the continuation of this expression.
(define-syntax let/cc
  (syntax-rules ()
    ((_ name body1 body2 ...) (call/cc (lambda (name) body1 body2 ...)))))

;; (let/ec name body ...)
;; The same as let/cc.
(define-syntax let/ec let/cc)

;; The same as call/cc.
(define (call/ec procedure) (call/cc procedure))

;; The same as call/cc.
(define (racket:call-with-escape-continuation procedure) (call/cc procedure))

;; (begin0 first expression ...)
;; Evaluates the expressions in order, and returns what the first gave.
(define-syntax begin0
  (syntax-rules ()
    ((_ first expression ...) (let ((result first)) expression ... result))))

;; (local (definition ...) body ...)
;; Evaluates body in the scope of the definitions.
(define-syntax local
  (syntax-rules ()
    ((_ (definition ...) body1 body2 ...) (let () definition ... (let () body1 body2 ...)))))

;; (letrec-values (((name ...) expression) ...) body ...)
;; Like letrec, for expressions that return several values.
(define-syntax letrec-values
  (syntax-rules ()
    ((_ ((names expression) ...) body1 body2 ...)
     (local ((define-values names expression) ...) body1 body2 ...))))

;; (set!-values (name ...) expression)
;; Assigns the values of expression to the variables.
(define-syntax set!-values
  (syntax-rules ()
    ((_ (name ...) expression) (%set!-values (name ...) () expression))))

(define-syntax %set!-values
  (syntax-rules ()
    ((_ () ((name value) ...) expression)
     (let-values (((value ...) expression)) (set! name value) ... (void)))
    ((_ (name more ...) (named ...) expression)
     (%set!-values (more ...) (named ... (name value)) expression))))

;; (parameterize* ((parameter expression) ...) body ...)
;; Like parameterize, one parameter after another.
(define-syntax parameterize*
  (syntax-rules ()
    ((_ () body1 body2 ...) (let () body1 body2 ...))
    ((_ (first more ...) body1 body2 ...)
     (parameterize (first) (parameterize* (more ...) body1 body2 ...)))))

;; Makes a parameter object. Its later values, but not the first, pass through converter.
(define (racket:make-parameter value #!optional converter name)
  (%make-parameter value (and (procedure? converter) converter)))

;; (nand test ...)
;; The same as (not (and test ...)).
(define-syntax nand
  (syntax-rules ()
    ((_ test ...) (not (and test ...)))))

;; (nor test ...)
;; The same as (not (or test ...)).
(define-syntax nor
  (syntax-rules ()
    ((_ test ...) (not (or test ...)))))

;; (implies test consequent)
;; The value of consequent if test is true, and otherwise #t.
(define-syntax implies
  (syntax-rules ()
    ((_ test consequent) (if test consequent #t))))

;; The one of the two that is true, or #f if both are or neither is.
(define (xor obj1 obj2) (if obj1 (and (not obj2) obj1) obj2))

;; (delay body ...)
;; A promise to evaluate body when it is first forced.
(define-syntax racket:delay
  (syntax-rules ()
    ((_ expression) (delay expression))
    ((_ body1 body2 ...) (delay (let () body1 body2 ...)))))

;; (lazy body ...)
;; Like delay, but if body gives a promise, forcing this one forces that too.
(define-syntax lazy
  (syntax-rules ()
    ((_ body1 body2 ...) (delay-force (make-promise (let () body1 body2 ...))))))

;; Whether promise has its value.
(define (racket:promise-forced? promise) (eq? (%promise-state (%working-promise promise)) 'done))
