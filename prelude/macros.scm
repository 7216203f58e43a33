;;; Macros that are procedures

;; These are all built on er-macro-transformer.

;; (define-macro (keyword parameter ...) body ...)
;; Defines a macro that is not hygienic. Its parameters get the operands of a use, not
;; evaluated, and body returns the code that the use stands for. Also written
;; (define-macro keyword procedure).
(define-syntax define-macro
  (syntax-rules ()
    ((_ (keyword . parameters) body1 body2 ...)
     (define-syntax keyword
       (er-macro-transformer
        (lambda (use rename compare)
          (%destructure parameters (%check-operands use 'parameters) body1 body2 ...)))))
    ((_ keyword procedure)
     (define-syntax keyword
       (er-macro-transformer
        (let ((keyword procedure))
          (lambda (use rename compare) (apply keyword (cdr use)))))))))

;; (defmacro keyword (parameter ...) body ...)
;; The same as define-macro, as scm writes it.
(define-syntax defmacro
  (syntax-rules ()
    ((_ keyword parameters body1 body2 ...)
     (define-macro (keyword . parameters) body1 body2 ...))))

;; The same as gensym, as scm calls it.
(define (gentemp) (gensym))

(define-syntax %destructure
  (syntax-rules ()
    ((_ () operands body ...)
     (let ((ignored operands)) body ...))
    ((_ (first . rest) operands body ...)
     (let ((pair operands))
       (%destructure first (car pair) (%destructure rest (cdr pair) body ...))))
    ((_ name operands body ...)
     (let ((name operands)) body ...))))

;; Returns the operands of use, if they have the shape of the parameters.
(define (%check-operands use parameters)
  (define (fits? operands parameters)
    (cond ((pair? parameters)
           (and (pair? operands)
                (fits? (car operands) (car parameters))
                (fits? (cdr operands) (cdr parameters))))
          ((null? parameters) (null? operands))
          (else #t)))
  (if (fits? (cdr use) parameters)
      (cdr use)
      (error "this use does not have the shape" (cons (car use) parameters))))

;; (sc-macro-transformer (lambda (form environment) ...))
;; A macro whose procedure returns code in which names mean what they do where the macro
;; is defined. close-syntax with environment keeps a part of form as its user meant it.
(define-syntax sc-macro-transformer
  (syntax-rules ()
    ((_ procedure) (er-macro-transformer (%with-closures procedure #t)))))

;; (rsc-macro-transformer (lambda (form environment) ...))
;; A macro whose procedure returns code in which names mean what they do where the macro
;; is used. close-syntax with environment gives a name as it is where the macro is defined.
(define-syntax rsc-macro-transformer
  (syntax-rules ()
    ((_ procedure) (er-macro-transformer (%with-closures procedure #f)))))

;; An environment is the way to rename a symbol so that it means what it does there.
(define-record-type %syntactic-environment
  (%make-syntactic-environment rename compare)
  %syntactic-environment?
  (rename %environment-rename)
  (compare %environment-compare))

(define-record-type %syntactic-closure
  (%make-syntactic-closure environment free form)
  %syntactic-closure?
  (environment %closure-environment)
  (free %closure-free)
  (form %closure-form))

(define (%with-closures procedure result-is-macros?)
  (lambda (use rename compare)
    (let ((of-macro (%make-syntactic-environment rename compare))
          (of-use (%make-syntactic-environment identity compare)))
      (if result-is-macros?
          (%open-closures (procedure use of-use) rename)
          (%open-closures (procedure use of-macro) identity)))))

;; What does not change is not copied, so that it keeps its place for error messages.
(define (%open-closures form rename)
  (cond ((%keyword-name form) form)
        ((symbol? form) (rename form))
        ((pair? form)
         (let* ((first (%open-closures (car form) rename))
                (rest (%open-closures (cdr form) rename)))
           (if (and (eq? first (car form)) (eq? rest (cdr form)))
               form
               (cons first rest))))
        ((vector? form)
         (list->vector (%open-closures (vector->list form) rename)))
        ((%syntactic-closure? form)
         (%open-closures (%closure-form form)
                         (lambda (symbol)
                           (if (memq symbol (%closure-free form))
                               (rename symbol)
                               ((%environment-rename (%closure-environment form)) symbol)))))
        (else form)))

;; Closes form, so that its names mean what they do in environment. Those in the list
;; free are left to mean what they do where the closure is put.
(define (make-syntactic-closure environment free form)
  (%check-syntactic-environment environment)
  (if (or (symbol? form) (pair? form) (vector? form))
      (%make-syntactic-closure environment free form)
      form))

(define (%check-syntactic-environment environment)
  (unless (%syntactic-environment? environment)
    (%wrong-type "the environment that a macro's procedure is given" environment)))

;; The same as make-syntactic-closure, with no free names.
(define (close-syntax form environment)
  (make-syntactic-closure environment '() form))

;; Returns form with each syntactic closure replaced by what it closes.
(define (strip-syntactic-closures form)
  (cond ((%syntactic-closure? form) (strip-syntactic-closures (%closure-form form)))
        ((symbol? form) (string->symbol (symbol->string form)))
        ((pair? form)
         (cons (strip-syntactic-closures (car form)) (strip-syntactic-closures (cdr form))))
        ((vector? form) (vector-map strip-syntactic-closures form))
        (else form)))

;; Whether obj is a symbol, or a syntactic closure of one.
(define (identifier? obj)
  (or (symbol? obj)
      (and (%syntactic-closure? obj) (identifier? (%closure-form obj)))))

;; Whether two identifiers mean the same, each in its environment.
(define (identifier=? environment1 identifier1 environment2 identifier2)
  (for-each %check-syntactic-environment (list environment1 environment2))
  ((%environment-compare environment1)
   (%open-closures identifier1 (%environment-rename environment1))
   (%open-closures identifier2 (%environment-rename environment2))))
