;;; Modules

;; (require source ...)
;; Brings in what a file such as "lists.rkt" provides, or a library such as rackunit. A
;; source may be wrapped in only-in, except-in, rename-in or prefix-in.
(define-syntax racket:require
  (syntax-rules ()
    ((_ source ...) (for-each %require '(source ...)))))

;; (#%require source ...)
;; The same as require, whose wrappers are also called only, all-except, rename and prefix.
(define-syntax racket:#%require racket:require)

;; (local-require source ...)
;; Like require, in a body. What it brings in stays for the rest of the file.
(define-syntax local-require
  (er-macro-transformer
   (lambda (use rename compare)
     (for-each %require (strip-syntactic-closures (cdr use)))
     (list (rename 'begin)))))

;; An offer is a name that can be imported, and where it comes from. Its rank says what
;; it may replace: a strong one replaces other imports, a weak one only fills a gap, and
;; a silent one is imported only when it is asked for by name.
(define-record-type %offer
  (%make-offer name environment original rank)
  %offer?
  (name %offer-name)
  (environment %offer-environment)
  (original %offer-original)
  (rank %offer-rank))

(define (%offer-as name offer)
  (%make-offer name (%offer-environment offer) (%offer-original offer) 'strong))

(define (%offers-of environment rank)
  (map (lambda (name) (%make-offer name environment name rank))
       (%offered-names environment)))

;; What require/expose of rackunit calls.
(define (%require-exposed source names)
  (let ((module (and (string? source) (%file-module source))))
    (unless module
      (%fail "expected a file with a #lang line, got" source))
    (%instantiate! module)
    (for-each %accept! (%pick (%offers-of (%module-environment module) 'strong) names #f))))

(define (%require source)
  (let ((offers (%offers source)))
    (for-each %accept! (reverse offers))
    (when (any (lambda (offer)
                 (and (eq? (%offer-name offer) 'cons) (eq? (%offer-environment offer) %r5rs)))
               offers)
      (set! %pairs-are-mutable? #t))))

(define (%accept! offer)
  (unless (or (eq? (%offer-rank offer) 'silent)
              (%import! (%current-environment) (%offer-name offer)
                        (%offer-environment offer) (%offer-original offer)
                        (cond ((eq? (%offer-rank offer) 'weak) 'unbound)
                              ((%current-module) 'imported)
                              (else 'all))))
    (%fail "the file provides a name that it does not define:" (%offer-original offer))))

;; This is called before the module's first form, with a way to give up. What cannot be
;; found is left for when its require is reached, so that the error points there.
(define %give-up (make-parameter #f))

(define (%require-early source)
  (call/cc (lambda (give-up) (parameterize ((%give-up give-up)) (%require source)))))

(define (%refuse message irritant)
  (if (%give-up) ((%give-up) #f) (%fail message irritant)))

;; The offers of a source. Of two with one name, the first counts.
(define (%offers source)
  (cond ((string? source) (%file-offers source))
        ((symbol? source) (%library-offers source))
        ((not (and (list? source) (> (length source) 1)))
         (%refuse "expected a file or a library to require, got" source))
        (else (%wrapped-offers (car source) (cadr source) (cddr source) source))))

(define (%wrapped-offers wrapper first rest source)
  (case wrapper
    ((only-in only) (%pick (%offers first) rest (symbol? first)))
    ((except-in all-except) (%omit (%offers first) rest))
    ((rename-in)
     (let ((offers (%offers first)))
       (append (%pick offers rest (symbol? first)) (%omit offers (map car rest)))))
    ((rename) (%pick (%offers first) (list (reverse rest)) (symbol? first)))
    ((prefix-in prefix) (%prefixed first (append-map %offers rest)))
    ((combine-in) (append-map %offers (cdr source)))
    ((file) (%offers first))
    ((lib) (%offers (%library-called first rest)))
    ((for-syntax) '()) ; The procedures of macros already see the language's names.
    ((quote) (%submodule-offers (%this-file) first source))
    ((submod)
     (%submodule-offers (if (member first '("." "..")) (%this-file) (%file-module first))
                        (and (pair? rest) (car rest))
                        source))
    ((planet)
     (cond ((%mentions? "soegaard" first) (%offers 'sicp-pict))
           ((%mentions? "simply-scheme" first) (%offers 'simply-scheme))
           ((%mentions? "neil" first) (%offers 'sicp))
           (else (%refuse-library source))))
    (else (%refuse-library source))))

(define (%mentions? text obj) (substring? text (write-to-string obj)))

;; The name of (lib "27.ss" "srfi") is srfi/27, and that of (lib "trace.ss") mzlib/trace.
(define (%library-called file folders)
  (unless (every string? (cons file folders))
    (%refuse "expected strings after lib, got" (cons file folders)))
  (let ((path (string-append (directory-namestring file) (or (pathname-name file) ""))))
    (string->symbol
     (cond ((pair? folders) (string-join (append folders (list path)) "/"))
           ((or (string-index path #\/) (not (pathname-type file))) path)
           (else (string-append "mzlib/" path))))))

;; A choice is a name, or a list of a name and the new one that it is to have. Pontoon has
;; only a part of each library, and needs no import for words such as all-defined-out. So a
;; name that a library lacks is an error only where it is used.
(define (%pick offers choices library?)
  (filter-map (lambda (choice)
                (let* ((old (if (pair? choice) (car choice) choice))
                       (new (if (pair? choice) (cadr choice) choice))
                       (offer (find (lambda (offer) (eq? (%offer-name offer) old)) offers)))
                  (cond (offer (%offer-as new offer))
                        (library? #f)
                        (else (%refuse "what is required does not provide" old)))))
              choices))

(define (%omit offers names)
  (remove (lambda (offer) (memq (%offer-name offer) names)) offers))

(define (%prefixed prefix offers)
  (map (lambda (offer) (%offer-as (symbol-append prefix (%offer-name offer)) offer))
       offers))

(define (%this-file)
  (let ((module (or (%current-module) %main-module)))
    (and module (hash-table-ref/default %modules (%source-name (%module-source module)) #f))))

(define (%submodule-offers parent name source)
  (let ((module (and parent (%submodule parent name))))
    (cond (module (%module-offers module))
          ((%built-in? source) '())
          ((eq? (car source) 'quote) (%refuse-library name))
          (else (%refuse "there is no such submodule:" source)))))

;; The module of a file, or #f if it has no #lang line.
(define (%file-module name)
  (let* ((environment (%new-course-environment))
         (source (if (%give-up)
                     (guard (problem ((file-error? problem) ((%give-up) #f)))
                       (%open-source name environment (%module-source (%current-module))))
                     (%open-required name environment))))
    (and (%source-language source)
         (or (hash-table-ref/default %modules (%source-name source) #f)
             (%read-module source environment)))))

(define (%open-required name environment)
  (if (%current-module)
      (%open-source name environment (%module-source (%current-module)))
      (%open-source name environment)))

(define (%file-offers name)
  (let ((module (%file-module name)))
    (cond (module (%module-offers module))
          ((%give-up) ((%give-up) #f))
          (else (load name (%current-environment))
                (%offers-of (%current-environment) 'silent)))))

;; A file with no provide at all fills the gaps of the one that requires it.
(define (%module-offers module)
  (when (and (%give-up) (eq? (%module-state module) 'running))
    ((%give-up) #f))
  (parameterize ((%give-up #f))
    (%instantiate! module)
    (let ((exports (%declarations module 'provide '#%provide)))
      (if (null? exports)
          (%offers-of (%module-environment module) 'weak)
          (parameterize ((%current-module module))
            (append-map %provided exports))))))

;; The offers that one operand of a provide stands for.
(define (%provided export)
  (define (offer name original)
    (%make-offer name (%current-environment) original 'strong))
  (case (if (list? export) (and (pair? export) (car export)) 'name)
    ((name) (list (offer export export)))
    ((all-defined-out all-defined) (%offers-of (%current-environment) 'strong))
    ((all-defined-except) (%omit (%provided '(all-defined)) (cdr export)))
    ((all-from-out all-from) (append-map %offers (cdr export)))
    ((rename-out) (map (lambda (names) (offer (cadr names) (car names))) (cdr export)))
    ((rename) (list (offer (caddr export) (cadr export))))
    ((except-out)
     (%omit (%provided (cadr export)) (map %offer-name (append-map %provided (cddr export)))))
    ((prefix-out) (%prefixed (cadr export) (%provided (caddr export))))
    ((combine-out) (append-map %provided (cdr export)))
    ((struct-out)
     (let ((names (%struct-names (cadr export) (%current-environment))))
       (filter (lambda (offer) (memq (%offer-name offer) names)) (%provided '(all-defined)))))
    ((protect-out protect) (append-map %provided (cdr export)))
    ((contract-out) (append-map %provided (map %without-contract (cdr export))))
    (else (%fail "Pontoon does not know this kind of provide:" export))))

;; The operand of provide that offers the same as a clause of contract-out.
(define (%without-contract clause)
  (unless (and (list? clause) (>= (length clause) 2))
    (%fail "expected a name and its contract in contract-out, got" clause))
  (case (car clause)
    ((struct) (list 'struct-out (if (pair? (cadr clause)) (caadr clause) (cadr clause))))
    ((rename) (list 'rename-out (list (cadr clause) (caddr clause))))
    (else (car clause))))

;; These parts of Racket's library are in #lang racket.
(define %parts-of-racket
  '(racket/bool racket/contract racket/contract/base racket/dict racket/file racket/format
    racket/function racket/include racket/list racket/local racket/match racket/math
    racket/port racket/pretty racket/promise racket/sequence racket/set racket/stream
    racket/string racket/vector scheme/bool scheme/function scheme/list scheme/local
    scheme/match scheme/math scheme/port scheme/pretty scheme/promise scheme/string
    mzlib/list mzlib/math mzlib/pretty))

(define %r5rs (environment '(scheme r5rs)))

(define (%library-offers name)
  (define (own library rank) (%offers-of (%prelude-environment library) rank))
  (define (standard rank) (%offers-of (%prelude-environment) rank))
  (define (private-after prefix names)
    (map (lambda (name)
           (%make-offer name (%prelude-environment 'racket) (symbol-append prefix name) 'strong))
         names))
  (define (private . names) (private-after '% names))
  (define text (symbol->string name))
  (case name
    ((racket racket/base scheme scheme/base mzscheme)
     (append (own 'racket 'strong) (standard 'silent)))
    ((sicp)
     (append (list (%make-offer 'runtime (%prelude-environment) 'current-jiffy 'strong))
             (private-after '%r5rs- '(display write))
             (own 'sicp 'strong)
             (%library-offers 'rnrs/base-6)))
    ((r5rs) (append (private-after '%r5rs- '(display write)) (%library-offers 'rnrs/base-6)))
    ((r5rs/init) (print-mpair-curly-braces #f) (%library-offers 'r5rs))
    ((rnrs/base-6)
     (append (%omit (%offers-of %r5rs 'strong) %racket-in-r5rs) (standard 'silent)))
    ((sicp-pict) (append (own 'pictures 'strong) (standard 'silent)))
    ((simply-scheme) (append (own 'simply 'strong) (standard 'silent)))
    ((rackunit rackunit/text-ui) (own 'rackunit 'strong))
    ((compatibility/mlist racket/mpair scheme/mpair)
     (append (own 'mlist 'strong) (own 'racket 'silent)))
    ((rnrs/mutable-pairs-6) (private 'set-car! 'set-cdr!))
    ((racket/trace mzlib/trace) (private 'trace 'untrace 'trace-define 'trace-let))
    ((racket/generator) (apply private %generator-names))
    ((data/queue) (private-after '%data- %queue-names))
    ((racket/flonum) (apply private %flonum-names))
    ((test-engine/racket-tests) (private-after '%engine- %test-engine-names))
    ((srfi/13)
     (append (private-after '%srfi-13- %srfi-13-names)
             (%pick (standard 'strong) %srfi-13-names-in-course-code #t)))
    ((srfi/41)
     (append (private-after '%srfi-41- %srfi-41-names)
             (%pick (own 'racket 'strong) %srfi-41-names-in-racket #t)))
    ((math/number-theory) (apply private %number-theory-names))
    ((math/base) (append (apply private %math-base-names) (%library-offers 'racket/math)))
    ((math) (append-map %library-offers '(math/base math/number-theory)))
    ((compatibility/defmacro mzlib/defmacro) (standard 'silent))
    ((srfi/1 srfi/27 srfi/69 srfi/216)
     (%offers-of (environment `(srfi ,(string->number (string-tail text 5)))) 'strong))
    (else
     (cond ((memq name %parts-of-racket) (append (own 'racket 'weak) (standard 'silent)))
           ((%built-in? name) (standard 'silent))
           (else (%refuse-library name))))))

;; For these, r5rs has what Racket has, or less.
(define %racket-in-r5rs '(define lambda case display write number->string symbol? equal? eval))

(define (%refuse-library name)
  (%refuse (string-append "Pontoon does not have the feature " (write-to-string name)
                          "; it has a first course's part of Racket, with rackunit and")
           'sicp-pict))
