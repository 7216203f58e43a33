;;; Evaluation

;; The environment of course code, for eval.
(define system-global-environment (%course-environment))

;; The same as system-global-environment.
(define user-initial-environment system-global-environment)

;; Returns system-global-environment.
(define (nearest-repl/environment) system-global-environment)

;; An environment with the names of the fifth report. The version must be 5.
(define (scheme-report-environment version)
  (%check-report-version version)
  (environment '(scheme r5rs)))

;; An environment with only the syntax of the fifth report. The version must be 5.
(define (null-environment version)
  (%check-report-version version)
  (environment
   '(only (scheme r5rs)
          and begin case cond define define-syntax delay do if lambda let let*
          let-syntax letrec letrec-syntax or quasiquote quote set! syntax-rules)
   '(only (scheme base) ... => _ else unquote unquote-splicing)))

(define (%check-report-version version)
  (unless (eqv? version 5)
    (%wrong-type "the version 5" version)))

;; Evaluates a file. It is looked for beside the file that asks for it, then in
;; the working directory, and ".scm" may be left out.
(define (load file #!optional environment)
  (%load-source (%open-source file environment) environment))

(define (%load-bundle name)
  (%load-source (%open-bundle name) system-global-environment)
  (%warn-of-replaced (list name)))

(define %loads-in-progress (make-parameter 0))

(define (%load-source source environment)
  (when (= (%loads-in-progress) 200)
    (%fail "200 files are being loaded inside each other; does one load itself?"))
  (parameterize ((%loads-in-progress (+ (%loads-in-progress) 1)))
    (do ((form (%read-form source) (%read-form source)))
        ((not form))
      ((%compile-form form environment)))))

;; (require feature ...)
;; Loads a file, or brings in a library such as rackunit or sicp-pict. Does nothing for
;; a feature, named as for scm or Racket, that is there already.
(define-syntax require
  (syntax-rules ()
    ((_ feature ...) (for-each %require '(feature ...)))))

;; (#%require feature ...)
;; The same as require.
(define-syntax #%require ; reserved
  (syntax-rules ()
    ((_ feature ...) (require feature ...))))

;; (provide name ...)
;; Says what a file with a #lang line offers to another that requires it. Any other
;; file shares all its definitions.
(define-syntax provide
  (syntax-rules ()
    ((_ name ...) (begin))))

;; (#%provide name ...)
;; The same as provide.
(define-syntax #%provide ; reserved
  (syntax-rules ()
    ((_ name ...) (begin))))

;; (declare declaration ...)
;; Does nothing: it is advice to MIT Scheme's compiler.
(define-syntax declare
  (syntax-rules ()
    ((_ declaration ...) (begin))))

;; Does nothing if the option, named as for MIT Scheme, is there already.
(define (load-option option)
  (%require option))

(define %built-in-features
  '(random format sort pretty-print hash-table hash string-port values dynamic-wind
    promise delay macro syntax-rules record eval time trace fluid-let rev2-procedures
    rev4-optional-procedures multiarg/and- multiarg-apply rationalize char-ready?
    srfi-0 srfi-1 srfi-2 srfi-6 srfi-8 srfi-9 srfi-11 srfi-23 srfi-26 srfi-27 srfi-28
    srfi-64 srfi-69 srfi/1 srfi/2 srfi/8 srfi/9 srfi/26 srfi/27 srfi/28 srfi/64 srfi/69
    srfi-216 srfi/216
    sicp r5rs racket racket/base racket/list racket/math racket/trace racket/pretty
    scheme scheme/base (planet neil/sicp)))

(define (%require feature)
  (cond ((%built-in? feature) (void))
        ((string? feature) (load feature))
        ((and (%filtered? feature) (string? (cadr feature))) (load (cadr feature)))
        (else (racket:%require feature))))

(define (%built-in? feature)
  (or (member feature %built-in-features)
      (and (%filtered? feature) (%built-in? (cadr feature)))))

(define (%filtered? feature)
  (and (list? feature)
       (>= (length feature) 2)
       (memq (car feature) '(quote only only-in))))
