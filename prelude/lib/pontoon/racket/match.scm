;;; Matching

;; (match expression [pattern [#:when test] body ...] ...)
;; Evaluates the body of the first pattern that the value fits. A pattern is _, a name, a
;; constant, a quotation or quasiquotation, or starts with list, list-rest, list*,
;; list-no-order, cons, mcons, vector, box, hash-table, and, or, not, ?, app, ==, regexp or
;; the name of a structure. In a list or vector, ... or ..k repeats the pattern before it.
(define-syntax match
  (syntax-rules ()
    ((_ expression (pattern . body) ...) (%match match (expression) ((pattern) . body) ...))))

;; (match* (expression ...) [(pattern ...) body ...] ...)
;; Like match, for several values at once.
(define-syntax match*
  (syntax-rules ()
    ((_ (expression ...) clause ...) (%match match* (expression ...) clause ...))))

;; (match/values expression [(pattern ...) body ...] ...)
;; Like match*, for the values of one expression.
(define-syntax match/values
  (syntax-rules ()
    ((_ expression clause ...) (%apply-values (match-lambda** clause ...) expression))))

;; (match-lambda [pattern body ...] ...)
;; A procedure that matches its one argument.
(define-syntax match-lambda
  (syntax-rules ()
    ((_ (pattern . body) ...)
     (lambda (argument) (%match match-lambda (argument) ((pattern) . body) ...)))))

;; (match-lambda* [pattern body ...] ...)
;; A procedure that matches the list of its arguments.
(define-syntax match-lambda*
  (syntax-rules ()
    ((_ (pattern . body) ...)
     (lambda arguments (%match match-lambda* (arguments) ((pattern) . body) ...)))))

;; (match-lambda** [(pattern ...) body ...] ...)
;; A procedure that matches its arguments as match* does.
(define-syntax match-lambda**
  (syntax-rules ()
    ((_ ((pattern ...) . body) ...) (match-lambda* ((list pattern ...) . body) ...))))

;; (match-let ([pattern expression] ...) body ...)
;; Like let, with a pattern in place of each name.
(define-syntax match-let
  (syntax-rules ()
    ((_ ((pattern expression) ...) body1 body2 ...)
     (%match match-let (expression ...) ((pattern ...) body1 body2 ...)))))

;; (match-let* ([pattern expression] ...) body ...)
;; Like let*, with a pattern in place of each name.
(define-syntax match-let*
  (syntax-rules ()
    ((_ () body1 body2 ...) (let () body1 body2 ...))
    ((_ (first more ...) body1 body2 ...)
     (match-let (first) (match-let* (more ...) body1 body2 ...)))))

;; (match-let-values ([(pattern ...) expression] ...) body ...)
;; Like let-values, with a pattern in place of each name.
(define-syntax match-let-values
  (syntax-rules ()
    ((_ (((pattern ...) expression) ...) body1 body2 ...)
     (match-let (((list pattern ...) (%apply-values list expression)) ...) body1 body2 ...))))

;; (match-letrec ([pattern expression] ...) body ...)
;; Like letrec, with a pattern in place of each name.
(define-syntax match-letrec
  (syntax-rules ()
    ((_ ((pattern expression) ...) body1 body2 ...)
     (local ((match-define pattern expression) ...) body1 body2 ...))))

;; (match-define pattern expression)
;; Defines the names in pattern, which the value of expression must fit.
(define-syntax match-define
  (er-macro-transformer
   (lambda (use rename compare)
     (apply (lambda (pattern expression)
              (let ((names (%pattern-names pattern rename)))
                (%code rename
                  (define-values ,names
                    (%match match-define (,expression) ((,pattern) (values ,@names)))))))
            (cdr use)))))

;; (match-define-values (pattern ...) expression)
;; Like match-define, for several values.
(define-syntax match-define-values
  (syntax-rules ()
    ((_ (pattern ...) expression)
     (match-define (list pattern ...) (%apply-values list expression)))))

;; (define/match (name parameter ...) [(pattern ...) body ...] ...)
;; Defines a procedure that matches its arguments as match* does.
(define-syntax define/match
  (er-macro-transformer
   (lambda (use rename compare)
     (define (names-of parameters)
       (cond ((null? parameters) '())
             ((symbol? parameters) (list parameters))
             ((keyword? (car parameters)) (names-of (cdr parameters)))
             ((pair? (car parameters)) (cons (caar parameters) (names-of (cdr parameters))))
             (else (cons (car parameters) (names-of (cdr parameters))))))
     (define (all-names header)
       (append (if (pair? (car header)) (all-names (car header)) '()) (names-of (cdr header))))
     (%code rename
       (racket:define ,(cadr use) (%match define/match ,(all-names (cadr use)) ,@(cddr use)))))))

;; (%match who (expression ...) ((pattern ...) body ...) ...)
(define-syntax %match
  (er-macro-transformer
   (lambda (use rename compare)
     (let ((subjects (map (lambda (expression) (%fresh "subject")) (caddr use))))
       (%code rename
         (let ,(map list subjects (caddr use))
           ,(fold-right (lambda (clause otherwise)
                          (%clause-code clause subjects otherwise rename))
                        (%code rename (%no-match ',(cadr use) ,@subjects))
                        (cdddr use))))))))

(define (%clause-code clause subjects otherwise rename)
  (let* ((next (%fresh "next"))
         (fail (list next)))
    (define (body-code body)
      (cond ((null? body) (error "this clause has no body after its patterns:" (car clause)))
            ((eq? (car body) #:when) (%code rename (if ,(cadr body) ,(body-code (cddr body)) ,fail)))
            ((and (pair? (car body)) (eq? (%spelling (caar body)) '=>))
             (%code rename (let ((,(cadar body) ,next)) ,(body-code (cdr body)))))
            (else (%code rename (let () ,@body)))))
    (unless (= (length (car clause)) (length subjects))
      (error "this clause needs one pattern for each value:" (car clause)))
    (%code rename
      (let ((,next (lambda () ,otherwise)))
        ,(%patterns-code (car clause) subjects '() (lambda (bound) (body-code (cdr clause)))
                         fail rename)))))

(define (%no-match who . subjects)
  (raise (%make-exn 'match
                    (string who ": no matching clause for "
                            (%print-to-string (if (= (length subjects) 1) (car subjects) subjects)
                                              'print)))))
