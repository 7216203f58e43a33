;;; Structures

;; A structure is a record. Its type is in the variable struct:NAME.

;; (struct name [parent] (field ...) option ...)
;; Defines a type with the constructor name, the predicate name?, and name-field for each
;; field. The options are #:transparent, #:mutable, #:prefab, #:guard, #:constructor-name,
;; #:extra-constructor-name, #:methods gen:custom-write and #:property prop:custom-write. A
;; field may be [field #:mutable].
(define-syntax struct
  (er-macro-transformer
   (lambda (use rename compare)
     (if (symbol? (caddr use))
         (%struct-code (cadr use) (caddr use) (cadddr use) (cddddr use) rename)
         (%struct-code (cadr use) #f (caddr use) (cdddr use) rename)))))

;; (define-struct name (field ...) option ...)
;; Like struct, and the constructor is also called make-name. With a parent, name is
;; written (name parent).
(define-syntax define-struct
  (er-macro-transformer
   (lambda (use rename compare)
     (let* ((names (if (pair? (cadr use)) (cadr use) (list (cadr use) #f)))
            (maker (symbol-append 'make- (car names))))
       (%struct-code (car names) (cadr names) (caddr use)
                     `(#:extra-constructor-name ,maker ,@(cdddr use))
                     rename)))))

;; The options as an association list.
(define (%struct-options options)
  (define (take-option key value rest) (cons (cons key value) (%struct-options rest)))
  (if (null? options)
      '()
      (case (car options)
        ((#:transparent #:mutable #:prefab #:authentic)
         (take-option (car options) #t (cdr options)))
        ((#:guard #:constructor-name #:extra-constructor-name)
         (take-option (car options) (cadr options) (cddr options)))
        ((#:inspector) (take-option #:transparent (not (cadr options)) (cddr options)))
        ((#:methods)
         (unless (eq? (cadr options) 'gen:custom-write)
           (error (%not-racket "generic interfaces other than gen:custom-write")))
         (take-option #:methods (caddr options) (cdddr options)))
        ((#:property)
         (unless (eq? (cadr options) 'prop:custom-write)
           (error (%not-racket "properties other than prop:custom-write")))
         (take-option #:property (caddr options) (cdddr options)))
        (else (error "Pontoon's structures do not have the option" (car options))))))

(define (%struct-code name parent fields written-options rename)
  (define options (%struct-options written-options))
  (define (option key) (let ((entry (assq key options))) (and entry (cdr entry))))
  (define (quoted datum) (list (rename 'quote) datum))
  (define type (symbol-append 'struct: name))
  (define (define-made name maker . arguments)
    `(,(rename 'define) ,name (,(rename maker) ,type ,(quoted name) ,@arguments)))
  (define (field-name field) (if (pair? field) (car field) field))
  (define (field-code field index)
    (let ((accessor (symbol-append name '- (field-name field))))
      (when (and (pair? field) (not (member (cdr field) '(() (#:mutable)))))
        (error "the only option that Pontoon has for a field is #:mutable, not" (cadr field)))
      (cons (define-made accessor '%struct-accessor index)
            (if (or (option #:mutable) (and (pair? field) (pair? (cdr field))))
                (list (define-made (symbol-append 'set- accessor '!) '%struct-modifier index))
                '()))))
  `(,(rename 'begin)
    (,(rename 'define) ,type
     (,(rename '%make-struct-type) ,(quoted name) ,(and parent (symbol-append 'struct: parent))
      ,(quoted (map field-name fields))
      ,(quoted (cond ((option #:prefab) 'prefab) ((option #:transparent) 'transparent) (else 'opaque)))
      ,(option #:guard)
      ,(if (option #:methods)
           `(,(rename 'let) () ,@(option #:methods) write-proc)
           (option #:property))))
    (,(rename 'define) (,(symbol-append name '?) ,(rename 'obj))
     (,(rename '%instance?) ,(rename 'obj) ,type))
    ,@(map (lambda (constructor) (define-made constructor '%struct-constructor))
           (filter identity (list (or (option #:constructor-name) name)
                                  (option #:extra-constructor-name))))
    ,@(append-map field-code fields (iota (length fields)))))

(define (%type-name type) (first (%record-type-facts type)))
(define (%type-parent type) (second (%record-type-facts type)))
(define (%type-fields type) (if type (cdddr (%record-type-facts type)) '()))

;; What a record type cannot hold. The visibility is opaque, transparent or prefab.
(define-record-type %details
  (%make-details visibility guard writer)
  %details?
  (visibility %details-visibility)
  (guard %details-guard)
  (writer %details-writer))

(define %struct-types (make-eq-hash-table))

;; The details of a structure type, or #f for anything else.
(define (%details-of type) (hash-table-ref/default %struct-types type #f))

(define (%make-struct-type name parent fields visibility guard writer)
  (let ((type (apply %record-type name #f (append (%type-fields parent) fields)))
        (inherited (and parent (%details-writer (%details-of parent)))))
    (when parent
      (%adopt-type! type parent))
    (hash-table-set! %struct-types type (%make-details visibility guard (or writer inherited)))
    (when (every %transparent? (%ancestry type))
      (%compare-by-fields! type))
    type))

;; A type, its parent, and so on.
(define (%ancestry type)
  (if type (cons type (%ancestry (%type-parent type))) '()))

(define (%transparent? type)
  (not (eq? (%details-visibility (%details-of type)) 'opaque)))

(define (%struct-constructor type name)
  (let ((construct (apply %record-constructor type name (iota (length (%type-fields type)))))
        (guarded (filter (lambda (type) (%details-guard (%details-of type))) (%ancestry type))))
    (define (apply-guard owner fields)
      (let ((count (length (%type-fields owner))))
        (call-with-values
            (lambda ()
              (apply (%details-guard (%details-of owner)) `(,@(list-head fields count) ,name)))
          (lambda checked (append checked (list-tail fields count))))))
    (if (null? guarded)
        construct
        (lambda fields (apply construct (fold apply-guard fields guarded))))))

(define (%field-index type own-index)
  (+ (length (%type-fields (%type-parent type))) own-index))

(define (%struct-accessor type name index) (%record-accessor type name (%field-index type index)))
(define (%struct-modifier type name index) (%record-modifier type name (%field-index type index)))

(define (%instance-fields obj)
  (list-tabulate (length (%type-fields (%record-type-of obj)))
                 (lambda (index) (%instance-ref obj index))))

;; The names that the definition of a structure may have made in an environment.
(define (%struct-names name environment)
  (let ((type (symbol-append 'struct: name)))
    (append (list name type (symbol-append name '?) (symbol-append 'make- name))
            (append-map (lambda (field)
                          (list (symbol-append name '- field)
                                (symbol-append 'set- name '- field '!)))
                        (%type-fields (eval type environment))))))

;; Whether obj is an instance of a transparent structure type.
(define (struct? obj)
  (let ((type (%record-type-of obj)))
    (and (%details-of type) (any %transparent? (%ancestry type)))))

;; (struct-copy name instance [field expression] ...)
;; A new instance of the structure type name, like instance but for the given fields.
(define-syntax struct-copy
  (er-macro-transformer
   (lambda (use rename compare)
     `(,(rename '%struct-copy) ,(symbol-append 'struct: (cadr use)) ,(caddr use)
       (,(rename 'quote) ,(map car (cdddr use)))
       ,@(map last (cdddr use))))))

(define (%struct-copy type instance names . new-values)
  (unless (%instance? instance type)
    (%wrong-type (format #f "a record of type ~a" (%type-name type)) instance))
  (let ((fields (%type-fields type))
        (changes (map cons names new-values)))
    (for-each (lambda (name)
                (unless (memq name fields) (%fail "the structure has no field" name)))
              names)
    (apply (%struct-constructor type (%type-name type))
           (map (lambda (field old) (cdr (or (assq field changes) (cons field old))))
                fields
                (%instance-fields instance)))))
