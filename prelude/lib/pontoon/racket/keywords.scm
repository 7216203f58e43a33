;;; Procedures and syntax

;; A keyword such as #:width is a symbol that evaluates to itself. A call passes it as
;; one more argument, and the procedure picks it out.

;; Whether obj is a keyword, such as #:width.
(define (keyword? obj) (and (%keyword-name obj) #t))

;; Whether obj is a symbol, and not a keyword.
(define (racket:symbol? obj) (and (symbol? obj) (not (%keyword-name obj))))

;; The name of keyword, without the #: in front.
(define (keyword->string keyword)
  (symbol->string (or (%keyword-name keyword) (%wrong-type "a keyword" keyword))))

;; The keyword of a name.
(define (string->keyword name) (string->symbol (string-append "#:" name)))

;; Whether obj is what void returns.
(define (void? obj) (eq? obj (void)))

;; Returns the arguments that are not for keywords, followed by the argument for each of
;; the keywords, or #!default.
(define (%split-arguments arguments keywords)
  (let split ((rest arguments) (positional '()) (given '()))
    (cond ((null? rest)
           (cons (reverse positional)
                 (map (lambda (keyword)
                        (let ((entry (assq keyword given)))
                          (if entry (cdr entry) #!default)))
                      keywords)))
          ((not (and (keyword? (car rest)) (pair? (cdr rest))))
           (split (cdr rest) (cons (car rest) positional) given))
          ((memq (car rest) keywords)
           (split (cddr rest) positional (cons (cons (car rest) (cadr rest)) given)))
          (else (%fail "this procedure does not take the keyword" (car rest))))))

(define-syntax %with-keywords
  (syntax-rules ()
    ((_ arguments (positional (keyword name default) ...) body ...)
     (apply (lambda (positional name ...)
              (let* ((name (if (default-object? name) default name)) ...)
                body ...))
            (%split-arguments arguments '(keyword ...))))))

;; (define (name parameter ...) body ...)
;; Binds a name to a value, or to a procedure whose parameters are as for lambda.
(define-syntax racket:define
  (er-macro-transformer
   (lambda (use rename compare)
     (define (plain? header)
       (or (not (pair? header))
           (and (plain? (car header)) (%plain-parameters? (cdr header)))))
     (if (or (not (pair? (cdr use))) (plain? (cadr use)))
         (cons (rename 'define) (cdr use))
         `(,(rename 'racket:define) ,(caadr use)
           ,(%procedure-code (caadr use) (cdadr use) (cddr use) rename))))))

;; (lambda (parameter ...) body ...)
;; Makes a procedure. A parameter is a name or [name default], and may have a keyword
;; before it, as in #:width [width 10]. One after a dot takes the rest.
(define-syntax racket:lambda
  (er-macro-transformer
   (lambda (use rename compare)
     (if (or (not (pair? (cdr use))) (%plain-parameters? (cadr use)))
         (cons (rename 'lambda) (cdr use))
         (%procedure-code #f (cadr use) (cddr use) rename)))))

;; (λ (parameter ...) body ...)
;; The same as lambda.
(define-syntax λ racket:lambda)

(define (%plain-parameters? parameters)
  (or (not (pair? parameters))
      (and (not (pair? (car parameters)))
           (not (keyword? (car parameters)))
           (%plain-parameters? (cdr parameters)))))

;; A default may use the parameters before it, but must not see those after it. So each
;; argument arrives in a stand-in, and a let* then binds the names in order.
(define (%procedure-code name parameters body rename)
  (define (stand-in name) (string->uninterned-symbol (symbol->string name)))
  (define (binding name argument default)
    `(,name (,(rename 'if) (,(rename 'default-object?) ,argument) ,default ,argument)))
  (define (finish positional keywords bindings)
    (let ((procedure `(,@(if (symbol? name)
                             (list (rename 'named-lambda) (cons name positional))
                             (list (rename 'lambda) positional))
                       (,(rename 'let*) ,bindings ,@body))))
      (if (null? keywords)
          procedure
          `(,(rename 'lambda) ,(rename 'arguments)
            (,(rename '%call-with-keywords) ,(rename 'arguments)
             (,(rename 'quote) ,(map car keywords))
             (,(rename 'lambda) ,(map cdr keywords) ,procedure))))))
  (let next ((rest parameters) (positional '()) (keywords '()) (bindings '()))
    (cond ((null? rest) (finish (reverse positional) keywords (reverse bindings)))
          ((symbol? rest)
           (let ((argument (stand-in rest)))
             (finish (append-reverse positional argument) keywords
                     (reverse (cons (list rest argument) bindings)))))
          ((keyword? (car rest))
           (let* ((parameter (cadr rest))
                  (name (if (pair? parameter) (car parameter) parameter))
                  (argument (stand-in name))
                  (default (if (pair? parameter)
                               (cadr parameter)
                               `(,(rename 'error) "this call lacks the keyword" ,(car rest)))))
             (next (cddr rest) positional (cons (cons (car rest) argument) keywords)
                   (cons (binding name argument default) bindings))))
          ((pair? (car rest))
           (let ((argument (stand-in (caar rest))))
             (next (cdr rest) (cons* argument '#!optional positional) keywords
                   (cons (binding (caar rest) argument (cadar rest)) bindings))))
          (else
           (let ((argument (stand-in (car rest))))
             (next (cdr rest) (cons argument positional) keywords
                   (cons (list (car rest) argument) bindings)))))))

(define (%call-with-keywords arguments keywords make-procedure)
  (let ((parts (%split-arguments arguments keywords)))
    (apply (apply make-procedure (cdr parts)) (car parts))))

;; (define-syntax-rule (keyword . pattern) template)
;; Defines a macro that has one rule.
(define-syntax define-syntax-rule
  (syntax-rules ()
    ((_ (keyword . pattern) template)
     (define-syntax keyword (syntax-rules () ((_ . pattern) template))))))

;; (case key ((datum ...) expression ...) ... [(else expression ...)])
;; Evaluates the first clause that lists a datum that is equal? to the value of key.
(define-syntax racket:case
  (er-macro-transformer
   (lambda (use rename compare)
     (define (lists-data? clause) (and (pair? clause) (list? (car clause))))
     (define (needs-equal? clause)
       (and (lists-data? clause)
            (any (lambda (datum) (or (string? datum) (pair? datum) (vector? datum))) (car clause))))
     (define (cond-clause clause)
       (if (lists-data? clause)
           `((,(rename 'member) ,(rename 'key) (,(rename 'quote) ,(car clause))) ,@(cdr clause))
           clause))
     (if (and (list? use) (pair? (cdr use)) (any needs-equal? (cddr use)))
         `(,(rename 'let) ((,(rename 'key) ,(cadr use)))
           (,(rename 'cond) ,@(map cond-clause (cddr use))))
         (cons (rename 'case) (cdr use))))))

;; The VM calls this when a parameter object is given an argument.
(define (%assign-parameter parameter value)
  (let ((converted (%convert-for parameter value))
        (binding (assq parameter (%parameters))))
    (if binding
        (set-cdr! binding converted)
        (%set-initial-value! parameter converted))))
