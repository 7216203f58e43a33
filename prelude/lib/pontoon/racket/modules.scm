;;; Modules

;; A file with a #lang line is a module. The one that is run shares the environment of
;; the prompt, and each that is required gets an environment of its own.
(define-record-type %module
  (%make-module source environment forms state)
  %module?
  (source %module-source)
  (environment %module-environment)
  (forms %module-forms)
  ;; The state is new, running or done.
  (state %module-state %set-module-state!))

;; The module whose forms are being evaluated, or #f at the prompt.
(define %current-module (make-parameter #f))

(define %main-module #f)

;; The modules that have been met, by the name of their file. For a submodule the
;; key is a pair of that and its own name.
(define %modules (make-equal-hash-table))

(define (%current-environment)
  (if (%current-module)
      (%module-environment (%current-module))
      (interaction-environment)))

;; The interpreter calls this to run a file with a #lang line.
(define (%run-file source)
  (when (hash-table-exists? %modules (%source-name source))
    (hash-table-clear! %modules)) ; Running it again should read what it requires again.
  (print-as-expression (and (memq (%source-language source) '(racket racket/base)) #t))
  (set! %pairs-are-mutable? (%built-on-r5rs? source))
  (print-mpair-curly-braces (not %pairs-are-mutable?))
  (let ((module (%read-module source (interaction-environment))))
    (set! %main-module module)
    (let* ((result (%instantiate! module))
           (main (%submodule module 'main)))
      (if main (%instantiate! main) result))))

(define (%built-on-r5rs? source)
  (and (memq (%source-language source) '(sicp r5rs |planet neil/sicp|)) #t))

(define (%read-module source environment)
  (let read-forms ((forms '()))
    (let ((form (%read-form source)))
      (if form
          (begin (for-each %share-string! (%form-pairs form))
                 (read-forms (cons form forms)))
          (%register! (%source-name source) source environment (reverse forms))))))

;; In Racket, strings that are written alike are eq?, and programs come to rely on it.
(define %written-strings (make-equal-hash-table))

(define (%share-string! pair)
  (when (string? (car pair))
    (let ((text (string-copy (car pair))))
      (unless (equal? (hash-table-ref/default %written-strings text #f) text)
        (hash-table-set! %written-strings text (car pair)))
      (set-car! pair (hash-table-ref %written-strings text)))))

(define (%register! key source environment forms)
  (let ((module (%make-module source environment (%without-begin forms) 'new)))
    (hash-table-set! %modules key module)
    module))

;; Whether form is a list that starts with one of the keywords.
(define (%starts-with? form . keywords)
  (let ((datum (%form-datum form)))
    (and (pair? datum) (memq (car datum) keywords) (list? datum))))

;; The parts of a begin are top-level forms themselves, and each prints its value.
(define (%without-begin forms)
  (append-map (lambda (form)
                (if (%starts-with? form 'begin)
                    (%without-begin (cdr (%form-parts form)))
                    (list form)))
              forms))

;; The operands, as data, of the module's forms that start with one of the keywords.
(define (%declarations module . keywords)
  (append-map (lambda (form)
                (if (apply %starts-with? form keywords) (cdr (%form-datum form)) '()))
              (%module-forms module)))

;; Runs a module unless it has run, and returns its last value.
(define (%instantiate! module)
  (case (%module-state module)
    ((running)
     (%fail "this file requires itself, directly or through others:"
            (%source-name (%module-source module))))
    ((new)
     (dynamic-wind
      (lambda () (%set-module-state! module 'running))
      (lambda ()
        (parameterize ((%current-module module))
          (%prepare module)
          (let ((result (%evaluate-forms module)))
            (%set-module-state! module 'done)
            result)))
      (lambda ()
        (when (eq? (%module-state module) 'running)
          (%set-module-state! module 'new)))))))

;; What a module requires, and its macros, hold in all of it, wherever they are written.
(define (%prepare module)
  (when (any (lambda (export) (and (pair? export) (eq? (car export) 'contract-out)))
             (%declarations module 'provide))
    (%warn (string-append (%source-name (%module-source module))
                          " uses contract-out, which checks nothing here: "
                          (%not-racket "contracts"))))
  (for-each %require-early (%declarations module 'require '#%require))
  (for-each (lambda (form)
              (when (%starts-with? form 'define-syntax 'define-syntax-rule)
                (%compile-form form (%module-environment module))))
            (%module-forms module)))

;; The forms that are left are kept in a variable. So when a continuation goes back into
;; an earlier form, as amb's do, the forms between are not evaluated again.
(define (%evaluate-forms module)
  (let ((left (%module-forms module))
        (prints? (not (eq? (%source-language (%module-source module)) 'r5rs))))
    (let next ((result (void)))
      (if (null? left)
          result
          (let ((form (car left)))
            (set! left (cdr left))
            (let ((result ((%compile-form form (%module-environment module)))))
              (when prints?
                (call-with-values (lambda () result) %print-results))
              (next result)))))))

(define (%print-results . results)
  (for-each (current-print) results))

;; (current-print)
;; The procedure that prints each top-level value of a file. It is a parameter object.
(define current-print
  (make-parameter (lambda (result) (unless (void? result) (println result)))))

;; The grader calls this to reach an answer that a required file defines, in any case,
;; but does not provide.
(define (%reveal! name)
  (any (lambda (module)
         (let* ((environment (%module-environment module))
                (spelling (find (lambda (offered) (string-ci=? (symbol->string offered) name))
                                (%offered-names environment))))
           (and spelling
                (%import! (interaction-environment) spelling environment spelling 'imported))))
       (hash-table-values %modules)))

;; The submodule of a name, or #f. One that may use its file's definitions shares the
;; file's environment.
(define (%submodule module name)
  (let* ((source (%module-source module))
         (key (cons (%source-name source) name))
         (pieces (filter (lambda (form)
                           (and (%starts-with? form 'module+ 'module* 'module)
                                (> (length (%form-datum form)) 2)
                                (eq? (cadr (%form-datum form)) name)))
                         (%module-forms module))))
    (define (body piece)
      (list-tail (%form-parts piece) (if (%starts-with? piece 'module+) 2 3)))
    (cond ((null? pieces) #f)
          ((hash-table-ref/default %modules key #f))
          (else (%register! key source
                            (if (%starts-with? (car pieces) 'module)
                                (%new-course-environment)
                                (%module-environment module))
                            (append-map body pieces))))))

;; (module+ name form ...)
;; Forms that run after the rest of the file: those called main when the file is run, and
;; others, such as test, only on (require (submod "." test)).
(define-syntax module+
  (syntax-rules ()
    ((_ name form ...) (begin))))

;; (module* name #f form ...)
;; The same as module+.
(define-syntax module*
  (syntax-rules ()
    ((_ name language form ...) (begin))))

;; (module name language form ...)
;; A module inside a file, for (require 'name). It is in the file's own language.
(define-syntax module
  (syntax-rules ()
    ((_ name language form ...) (begin))))

;; A new environment for eval, with the names of the language and none of the program's.
(define (make-base-namespace) (%new-course-environment))

;; (current-namespace)
;; The environment that eval uses if it is given none. It is a parameter object.
(define current-namespace (make-parameter (interaction-environment)))

;; Evaluates a datum as code.
(define (racket:eval expression #!optional namespace)
  (eval expression (if (default-object? namespace) (current-namespace) namespace)))

;; (define-namespace-anchor name)
;; Defines name as the way to this file's environment.
(define-syntax define-namespace-anchor
  (syntax-rules ()
    ((_ name) (define name (%current-environment)))))

;; The environment of the file in which anchor was defined.
(define (namespace-anchor->namespace anchor) anchor)
