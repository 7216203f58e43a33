;;; Structures

;; (define-structure (name option ...) field ...)
;; Defines make-name, name?, name-field and set-name-field!, as MIT Scheme does. name may
;; stand alone. A field is a name or (name default [read-only #t]). The options are
;; (constructor name [parameters]), (keyword-constructor name), (copier name),
;; (predicate name), (conc-name prefix), (type vector), (type list), named, (named tag)
;; and (initial-offset count).
(define-syntax define-structure
  (er-macro-transformer
   (lambda (use rename compare)
     (%structure-definitions (%parse-structure (cadr use) (cddr use)) rename))))

;; What a use of define-structure says. Options and fields are all lists here, even
;; those that were written as a name alone.
(define-record-type %structure
  (%make-structure name options fields)
  %structure?
  (name %structure-name)
  (options %structure-options)
  (fields %structure-fields))

(define (%parse-structure head fields)
  (define (as-list part)
    (cond ((symbol? part) (list part))
          ((and (list? part) (pair? part) (symbol? (car part))) part)
          (else (error "expected a name, or a list that starts with one, got" part))))
  (let ((options (map as-list (cdr (as-list head))))
        (fields (map as-list fields)))
    (for-each %check-structure-option options)
    (for-each %check-structure-field fields)
    (%make-structure (car (as-list head)) options fields)))

(define (%check-structure-option option)
  (let ((count (length (cdr option))))
    (unless (case (strip-syntactic-closures (car option))
              ((constructor) (<= count 2))
              ((keyword-constructor copier predicate conc-name named safe-accessors) (<= count 1))
              ((print-procedure type-descriptor) (= count 1))
              ((type) (member (strip-syntactic-closures (cdr option)) '((vector) (list))))
              ((initial-offset) (and (= count 1) (exact-nonnegative-integer? (cadr option))))
              (else #f))
      (error "define-structure does not have the option" option))))

(define (%check-structure-field field)
  (unless (or (null? (cdr field)) (even? (length field)))
    (error "expected (name default option value ...), got" field)))

(define (%options-called keyword structure)
  (filter (lambda (option) (eq? (strip-syntactic-closures (car option)) keyword))
          (%structure-options structure)))

;; The operand of an option. It is bare if the option has none, and absent if the option
;; is not there. MIT Scheme takes the names false and nil for #f.
(define (%option-value keyword structure bare absent)
  (let ((options (%options-called keyword structure)))
    (cond ((null? options) absent)
          ((null? (cdar options)) bare)
          ((memq (cadar options) '(false nil)) #f)
          (else (cadar options)))))

(define (%field-default field)
  (and (pair? (cdr field)) (cadr field)))

(define (%read-only-field? field)
  (and (pair? (cdr field))
       (let ((option (memq 'read-only (strip-syntactic-closures (cddr field)))))
         (and option (not (memq (cadr option) '(#f false nil)))))))

(define (%predicate-name structure)
  (let ((usual (symbol (%structure-name structure) '?)))
    (%option-value 'predicate structure usual usual)))

(define (%accessor-name field structure)
  (let ((usual (symbol (%structure-name structure) '-)))
    (symbol (or (%option-value 'conc-name structure usual usual) "") (car field))))

;; The name of a field's modifier, or #f.
(define (%modifier-name field structure)
  (and (not (%read-only-field? field))
       (symbol 'set- (%accessor-name field structure) '!)))

;; build is the hidden name of a procedure that takes every field in order.
(define (%structure-definitions structure rename)
  (let ((build (gensym (symbol 'make- (%structure-name structure))))
        (type (strip-syntactic-closures (%option-value 'type structure #f #f)))
        (copier (%option-value 'copier structure (symbol 'copy- (%structure-name structure)) #f)))
    `(,(rename 'begin)
      ,@(if type
            (%sequence-definitions structure type build rename)
            (%record-definitions structure build rename))
      ,@(%constructor-definitions structure build rename)
      ,@(if copier
            `((,(rename 'define) (,copier ,(rename 'original))
               (,build ,@(map (lambda (field) (list (%accessor-name field structure) (rename 'original)))
                              (%structure-fields structure)))))
            '()))))

(define (%descriptor-name structure)
  (%option-value 'type-descriptor structure #f (symbol 'rtd: (%structure-name structure))))

;; The record type gets a hidden name with the structure's spelling, to be written by.
(define (%record-definitions structure build rename)
  (let ((type (string->uninterned-symbol (symbol->string (%structure-name structure)))))
    `((,(rename 'define-record-type) ,type ,build ,(%predicate-name structure)
       ,@(map (lambda (field)
                (filter identity
                        (list (car field) (%accessor-name field structure) (%modifier-name field structure))))
              (%structure-fields structure)))
      (,(rename 'define) ,(%descriptor-name structure) ,type))))

;; A list or a vector holds the tag if it is named, then any offset, and then the fields.
(define (%sequence-definitions structure type build rename)
  (let* ((fields (%structure-fields structure))
         (named? (pair? (%options-called 'named structure)))
         (tag (%descriptor-name structure))
         (leading (append (if named? (list tag) '())
                          (make-list (%option-value 'initial-offset structure 0 0) #f)))
         (size (+ (length leading) (length fields)))
         (parameters (map (lambda (field) (gensym (car field))) fields))
         (object (rename 'structure))
         (new-value (rename 'value)))
    (define (definition name parameters body)
      (and name `(,(rename 'define) (,name ,@parameters) ,body)))
    (define (accessor field index)
      (definition (%accessor-name field structure) (list object)
                  (list (rename (symbol type '-ref)) object index)))
    (define (modifier field index)
      (definition (%modifier-name field structure) (list object new-value)
                  (list (rename (symbol type '-set!)) object index new-value)))
    (filter identity
            `(,(and named?
                    `(,(rename 'define) ,tag
                      ,(%option-value 'named structure `(,(rename 'quote) ,(%structure-name structure)) #f)))
              ,(definition build parameters `(,(rename type) ,@leading ,@parameters))
              ,(definition (and named? (%predicate-name structure)) (list object)
                           (list (rename (symbol '%tagged- type '?)) object tag size))
              ,@(map accessor fields (iota (length fields) (length leading)))
              ,@(map modifier fields (iota (length fields) (length leading)))))))

(define (%tagged-list? obj tag size)
  (and (list? obj) (= (length obj) size) (eq? (car obj) tag)))

(define (%tagged-vector? obj tag size)
  (and (vector? obj) (= (vector-length obj) size) (eq? (vector-ref obj 0) tag)))

(define (%constructor-definitions structure build rename)
  (let* ((fields (%structure-fields structure))
         (positional (%options-called 'constructor structure))
         (by-keyword (%options-called 'keyword-constructor structure)))
    (define (name-in option)
      (if (pair? (cdr option)) (cadr option) (symbol 'make- (%structure-name structure))))
    (define (parameters-in option)
      (if (= (length option) 3) (caddr option) (map car fields)))
    (append (map (lambda (option)
                   (%positional-constructor (name-in option) (parameters-in option) fields build rename))
                 (if (and (null? positional) (null? by-keyword)) '((constructor)) positional))
            (map (lambda (option) (%keyword-constructor (name-in option) fields build rename))
                 by-keyword))))

;; A field that is no parameter, or an optional one that was left out, gets its default.
(define (%positional-constructor name parameters fields build rename)
  (define names
    (let flatten ((rest parameters))
      (cond ((pair? rest) (cons (car rest) (flatten (cdr rest))))
            ((null? rest) '())
            (else (list rest)))))
  (define optional (or (memq '#!optional names) '()))
  (define (initial-value field)
    (cond ((memq (car field) optional)
           `(,(rename 'if) (,(rename 'default-object?) ,(car field)) ,(%field-default field) ,(car field)))
          ((memq (car field) names) (car field))
          (else (%field-default field))))
  (for-each (lambda (name)
              (unless (or (memq name '(#!optional #!rest)) (assq name fields))
                (error "the structure does not have the field" name)))
            names)
  `(,(rename 'define) (,name . ,parameters) (,build ,@(map initial-value fields))))

(define (%keyword-constructor name fields build rename)
  (define (quoted datum) (list (rename 'quote) datum))
  `(,(rename 'define) (,name . ,(rename 'arguments))
    (,(rename '%check-keywords) ,(rename 'arguments) ,(quoted (map car fields)))
    (,build ,@(map (lambda (field)
                     `(,(rename '%keyword-value) ,(rename 'arguments) ,(quoted (car field))
                       (,(rename 'lambda) () ,(%field-default field))))
                   fields))))

;; arguments must be names from keywords, each followed by a value.
(define (%check-keywords arguments keywords)
  (cond ((null? arguments))
        ((not (memq (car arguments) keywords))
         (%wrong-type (string "one of the keywords " keywords) (car arguments)))
        ((null? (cdr arguments)) (error "expected a value after" (car arguments)))
        (else (%check-keywords (cddr arguments) keywords))))

(define (%keyword-value arguments keyword default)
  (cond ((null? arguments) (default))
        ((eq? (car arguments) keyword) (cadr arguments))
        (else (%keyword-value (cddr arguments) keyword default))))
