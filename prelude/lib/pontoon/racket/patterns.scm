;;; The code for the patterns of match

;; (%code rename template)
;; Like quasiquote, but the names in the template mean what they do in this library.
(define-syntax %code
  (syntax-rules (unquote unquote-splicing)
    ((_ rename (unquote expression)) expression)
    ((_ rename ((unquote-splicing expression) . more)) (append expression (%code rename more)))
    ((_ rename (first . more)) (cons (%code rename first) (%code rename more)))
    ((_ rename atom) (%renamed rename 'atom))))

(define (%renamed rename atom) (if (racket:symbol? atom) (rename atom) atom))

(define (%fresh name) (string->uninterned-symbol name))

;; The words of patterns go by their spelling, so a variable called list does not hide one.
(define (%spelling form) (and (symbol? form) (string->symbol (symbol->string form))))

;; Returns code that matches the value of subject, which is a name, against pattern. The
;; list bound has the names that are bound so far. (succeed bound) gives the code for a
;; match, and is called once; fail is the code for a failure, and is short.
(define (%pattern-code pattern subject bound succeed fail rename)
  (define (provided test code) (%code rename (if ,test ,code ,fail)))
  (define (same-as expression)
    (provided (%code rename (equal? ,subject ,expression)) (succeed bound)))
  (cond ((eq? (%spelling pattern) '_) (succeed bound))
        ((%least-repeats pattern) (error "an ellipsis must follow a pattern in a list or a vector"))
        ((memq pattern bound) (same-as pattern))
        ((racket:symbol? pattern)
         (%code rename (let ((,pattern ,subject)) ,(succeed (cons pattern bound)))))
        ((vector? pattern)
         (%pattern-code (cons 'vector (vector->list pattern)) subject bound succeed fail rename))
        ((null? pattern) (error "write the pattern for the empty list as '() or (list)"))
        ((not (pair? pattern)) (same-as pattern))
        ((not (and (list? pattern) (symbol? (car pattern))))
         (error "this is not a pattern:" pattern))
        ((eq? (%spelling (car pattern)) 'quote) (same-as (%code rename ',(cadr pattern))))
        ((%simpler-pattern pattern rename)
         => (lambda (simpler) (%pattern-code (car simpler) subject bound succeed fail rename)))
        (else
         (let ((operands (cdr pattern)))
           (define (all patterns)
             (%patterns-code patterns (map (const subject) patterns) bound succeed fail rename))
           (case (%spelling (car pattern))
             ((and) (all operands))
             ((?) (provided (list (car operands) subject) (all (cdr operands))))
             ((app) (let ((results (map (lambda (operand) (%fresh "result")) (cdr operands))))
                      (%code rename
                        (%bind-each ((,results (,(car operands) ,subject)))
                                    ,(%patterns-code (cdr operands) results bound succeed fail
                                                     rename)))))
             ((or) (%alternatives-code operands subject bound succeed fail rename))
             ((not) (provided (%pattern-code (cons 'or operands) subject bound (const #f) #t rename)
                              (succeed bound)))
             (else (%list-code operands subject bound succeed fail rename)))))))

(define (%patterns-code patterns subjects bound succeed fail rename)
  (if (null? patterns)
      (succeed bound)
      (%pattern-code (car patterns) (car subjects) bound
                     (lambda (bound)
                       (%patterns-code (cdr patterns) (cdr subjects) bound succeed fail rename))
                     fail rename)))

;; The names that pattern binds.
(define (%pattern-names pattern rename)
  (let ((names '()))
    (%pattern-code pattern 'subject '() (lambda (bound) (set! names (reverse bound))) #f rename)
    names))

;; Most patterns stand for others. Returns a list of the one that pattern stands for, or #f
;; if it is of a basic kind: and, or, not, ?, app or list-rest.
(define (%simpler-pattern pattern rename)
  (let ((operands (cdr pattern)))
    (define (with-parts test . selectors)
      (unless (= (length operands) (length selectors))
        (error "this pattern has the wrong number of parts:" pattern))
      (%code rename
        ((? ,(rename test) ,@(map (lambda (selector part) (list 'app (rename selector) part))
                                  selectors
                                  operands)))))
    (case (%spelling (car pattern))
      ((and or not ? app list-rest) #f)
      ((var) operands)
      ((quasiquote) (list (%quasi-pattern (car operands))))
      ((list) (list `(list-rest ,@operands (? ,(rename 'null?)))))
      ((list*) (list `(list-rest ,@operands)))
      ((cons) (with-parts 'pair? 'car 'cdr))
      ((mcons) (with-parts 'mpair? 'mcar 'mcdr))
      ((box) (with-parts 'box? 'unbox))
      ((vector) (%code rename ((? vector? (app vector->list (list ,@operands))))))
      ((==) (%code rename
              ((? (lambda (obj)
                    (,(if (null? (cdr operands)) (rename 'equal?) (cadr operands))
                     ,(car operands)
                     obj))))))
      ((regexp pregexp)
       (%code rename
         ((? string? (app (lambda (text)
                            (regexp-match (%pattern-regexp ,(rename (%spelling (car pattern)))
                                                           ,(car operands))
                                          text))
                          (? pair? ,@(cdr operands)))))))
      ((list-no-order) (list (%any-order-pattern operands rename)))
      ((hash-table)
       (%code rename
         ((? hash? (app hash->list
                        ,(%any-order-pattern
                          (append (map (lambda (row) (if (pair? row) (cons 'cons row) row)) operands)
                                  (if (any %least-repeats operands) '() '(_ ___)))
                          rename))))))
      ((struct) (list (%structure-pattern (car operands) (cadr operands) rename)))
      (else (list (%structure-pattern (car pattern) operands rename))))))

(define (%pattern-regexp make obj) (if (string? obj) (make obj) obj))

(define (%structure-pattern name fields rename)
  (let ((type (string->symbol (string-append "struct:" (symbol->string name))))
        (fields (if (list? fields) fields '())))
    (%code rename
      (? (lambda (obj) (%instance? obj ,type))
         ,@(map (lambda (field index)
                  (%code rename (app (lambda (obj) (%instance-ref obj ,index)) ,field)))
                fields
                (iota (length fields)))))))

(define (%quasi-pattern template)
  (define (starts-with? word form) (and (pair? form) (eq? (%spelling (car form)) word)))
  (cond ((vector? template)
         `(vector ,@(drop-right (cdr (%quasi-pattern (vector->list template))) 1)))
        ((not (pair? template)) (list 'quote template))
        ((starts-with? 'unquote template) (cadr template))
        (else
         (let collect ((template template) (parts '()))
           (define (finish last) `(list-rest ,@(reverse parts) ,last))
           (cond ((or (not (pair? template)) (starts-with? 'unquote template))
                  (finish (%quasi-pattern template)))
                 ((%least-repeats (car template)) (collect (cdr template) (cons (car template) parts)))
                 ((not (starts-with? 'unquote-splicing (car template)))
                  (collect (cdr template) (cons (%quasi-pattern (car template)) parts)))
                 ((starts-with? 'list (cadar template))
                  (collect (cdr template) (append-reverse (cdr (cadar template)) parts)))
                 ((null? (cdr template)) (finish (cadar template)))
                 (else (collect (cdr template) (cons* '___ (cadar template) parts))))))))

;; Matches a list of the ways to pick one element, each a pair of it and the others. The
;; first way in which the element fits the first pattern, and the others the rest, is taken.
(define (%any-order-pattern patterns rename)
  (if (or (null? patterns) (and (pair? (cdr patterns)) (%least-repeats (cadr patterns))))
      (cons 'list patterns)
      (%code rename
        (? list? (app (lambda (items) (reverse (%picks items)))
                      (list-rest _ ___
                                 (cons ,(car patterns) ,(%any-order-pattern (cdr patterns) rename))
                                 _))))))

(define (%picks items)
  (for/list ((item items) (index (in-naturals)))
    (cons item (append (take items index) (drop items (+ index 1))))))

(define (%alternatives-code patterns subject bound succeed fail rename)
  (let* ((names (if (null? patterns)
                    '()
                    (lset-difference eq? (%pattern-names (car patterns) rename) bound)))
         (matched (%fresh "matched")))
    (define (arrive now-bound)
      (unless (lset= eq? now-bound (append names bound))
        (error "the patterns of an or must bind the same names:" patterns))
      (cons matched names))
    (%code rename
      (let ((,matched (lambda ,names ,(succeed (append names bound)))))
        ,(fold-right (lambda (pattern otherwise)
                       (let ((next (%fresh "next")))
                         (%code rename
                           (let ((,next (lambda () ,otherwise)))
                             ,(%pattern-code pattern subject bound arrive (list next) rename)))))
                     fail
                     patterns)))))

;; For an ellipsis, how often it must repeat the pattern before it. Otherwise #f.
(define (%least-repeats form)
  (let ((name (if (symbol? form) (symbol->string form) "")))
    (cond ((member name '("..." "___")) 0)
          ((or (string-prefix? ".." name) (string-prefix? "__" name))
           (string->number (string-tail name 2)))
          (else #f))))

;; The last of the patterns is for the tail of the list.
(define (%list-code patterns subject bound succeed fail rename)
  (cond ((null? (cdr patterns)) (%pattern-code (car patterns) subject bound succeed fail rename))
        ((%least-repeats (cadr patterns))
         => (lambda (least)
              (%repetition-code (car patterns) least (cddr patterns)
                                subject bound succeed fail rename)))
        (else (%pattern-code `(cons ,(car patterns) (list-rest ,@(cdr patterns)))
                             subject bound succeed fail rename))))

;; The loop takes as many elements as fit pattern, and gathers a list for each of its names.
;; If what is left does not fit the later patterns, it goes back and takes one fewer.
(define (%repetition-code pattern least later subject bound succeed fail rename)
  (let* ((names (%pattern-names pattern rename))
         (lists (map (lambda (name) (%fresh "gathered")) names))
         (loop (%fresh "loop")) (items (%fresh "items")) (item (%fresh "item"))
         (taken (%fresh "taken")) (stop (%fresh "stop")) (back (%fresh "back")))
    (define (take-another ignored)
      (%code rename
        (,loop (cdr ,items) (+ ,taken 1) ,stop
               ,@(map (lambda (name list) (%code rename (cons ,name ,list))) names lists))))
    (define (finish bound)
      (%patterns-code (map (lambda (name) (%code rename (app reverse ,name))) names)
                      lists bound succeed (list back) rename))
    (%code rename
      (let ,loop ((,items ,subject) (,taken 0) (,back (lambda () ,fail))
                  ,@(map (lambda (list) (%code rename (,list '()))) lists))
        (let ((,stop (lambda ()
                       (if (< ,taken ,least)
                           ,fail
                           ,(%list-code later items bound finish (list back) rename)))))
          (if (pair? ,items)
              (let ((,item (car ,items)))
                ,(%pattern-code pattern item '() take-another (list stop) rename))
              (,stop)))))))
