;;; Macros that are procedures

;; These are all built on er-macro-transformer.

;; (define-macro (keyword parameter ...) body ...)
;; Defines a macro that is not hygienic. Its parameters get the operands of a use, not
;; evaluated, and body returns the code that the use stands for. Also written
;; (define-macro keyword procedure). Parameters after #!optional may be left out.
(define-syntax define-macro
  (syntax-rules ()
    ((_ (keyword . parameters) body1 body2 ...)
     (define-syntax keyword
       (er-macro-transformer
        (%with-plain-symbols
         (lambda (use)
           (%destructure parameters (%check-operands use 'parameters) body1 body2 ...))))))
    ((_ keyword procedure)
     (define-syntax keyword
       (er-macro-transformer
        (let ((keyword procedure))
          (%with-plain-symbols (lambda (use) (apply keyword (cdr use))))))))))

;; A name from another macro's template comes as an uninterned symbol. The procedure
;; gets the plain symbol, which is turned back in its result. That cannot be done for
;; a name which the use has in two meanings.
(define (%with-plain-symbols procedure)
  (lambda (use rename compare)
    (let ((meanings (%make-table 'eq #f)) ; from a plain symbol to its one meaning, or #f
          (any-renamed? #f))
      (define (note! symbol)
        (let ((plain (%plain-symbol symbol)))
          (unless (eq? plain symbol) (set! any-renamed? #t))
          (%table-set! meanings plain (and (eq? (%table-ref meanings plain symbol) symbol) symbol))
          symbol))
      (define (to-plain symbol)
        (let ((plain (%plain-symbol symbol)))
          (if (%table-ref meanings plain #f) plain symbol)))
      (define (from-plain symbol)
        (or (%table-ref meanings symbol #f) symbol))
      (%replace-symbols (cdr use) note! identity)
      (if any-renamed?
          (let ((plain-use (cons (car use) (%replace-symbols (cdr use) to-plain identity))))
            (%replace-symbols (procedure plain-use) from-plain identity))
          (procedure use)))))

(define (%plain-symbol symbol) (string->symbol (symbol->string symbol)))

;; Returns form with each symbol replaced by (on-symbol symbol), and each syntactic closure
;; by (on-closure closure). Sharing and cycles are kept. What does not change is not copied,
;; so that it keeps its place for error messages.
(define (%replace-symbols form on-symbol on-closure)
  (define done (%make-table 'eq #f))
  (define (remember! form replacement)
    (%table-set! done form replacement)
    replacement)
  (let replace ((form form))
    (cond ((%keyword-name form) form)
          ((symbol? form) (on-symbol form))
          ((%table-ref done form #f))
          ((pair? form)
           (let ((copy (remember! form (cons #f #f))))
             (set-car! copy (replace (car form)))
             (set-cdr! copy (replace (cdr form)))
             (if (and (eq? (car copy) (car form)) (eq? (cdr copy) (cdr form)))
                 (remember! form form)
                 copy)))
          ((vector? form)
           (let ((copy (remember! form (vector-copy form))))
             (vector-copy! copy 0 (vector-map replace form))
             copy))
          ((%syntactic-closure? form) (remember! form (on-closure form)))
          (else form))))

;; (defmacro keyword (parameter ...) body ...)
;; The same as define-macro, as scm writes it.
(define-syntax defmacro
  (syntax-rules ()
    ((_ keyword parameters body1 body2 ...)
     (define-macro (keyword . parameters) body1 body2 ...))))

;; The same as gensym, as scm calls it.
(define (gentemp) (gensym))

(define-syntax %destructure
  (syntax-rules (#!optional)
    ((_ () operands body ...)
     (let ((ignored operands)) body ...))
    ((_ (#!optional . optionals) operands body ...)
     (apply (lambda (#!optional . optionals) body ...) operands))
    ((_ (first . rest) operands body ...)
     (let ((pair operands))
       (%destructure first (car pair) (%destructure rest (cdr pair) body ...))))
    ((_ name operands body ...)
     (let ((name operands)) body ...))))

;; Returns the operands of use, if they have the shape of the parameters.
(define (%check-operands use parameters)
  (define (fits? operands parameters)
    (cond ((and (pair? parameters) (eq? (car parameters) '#!optional))
           (and (list? operands)
                (or (not (list? parameters)) (< (length operands) (length parameters)))))
          ((pair? parameters)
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

(define (%open-closures form rename)
  (define (open closure)
    (%open-closures (%closure-form closure)
                    (lambda (symbol)
                      (if (memq symbol (%closure-free closure))
                          (rename symbol)
                          ((%environment-rename (%closure-environment closure)) symbol)))))
  (%replace-symbols form rename open))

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
  (%replace-symbols form %plain-symbol
                    (lambda (closure) (strip-syntactic-closures (%closure-form closure)))))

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
