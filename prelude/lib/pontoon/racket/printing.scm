;;; Printing

;; A value is printed in one of four modes. They are display, write, print, which
;; gives an expression for it, and quoted, which is print after a quotation mark.

;; (print-as-expression)
;; Whether print writes an expression for a value, and not what write does. It is a
;; parameter object.
(define print-as-expression (make-parameter #t))

;; (print-mpair-curly-braces)
;; Whether write and display put mutable pairs in braces. It is a parameter object.
(define print-mpair-curly-braces (make-parameter #t))

;; (print-reader-abbreviations)
;; Whether write prints (quote a) as 'a. It is a parameter object.
(define print-reader-abbreviations (make-parameter #f))

;; (print-graph)
;; Whether printing labels all that is shared, even if there is no cycle. It is a parameter
;; object.
(define print-graph (make-parameter #f))

;; This becomes true in a program that has the pairs of sicp or r5rs, which are Racket's
;; mutable ones.
(define %pairs-are-mutable? #f)

(define (%mutable-pair? obj) (or (mpair? obj) (and %pairs-are-mutable? (pair? obj))))
(define (%first-part pair) (if (pair? pair) (car pair) (mcar pair)))
(define (%second-part pair) (if (pair? pair) (cdr pair) (mcdr pair)))

(define (%custom-writer obj)
  (let ((details (%details-of (%record-type-of obj))))
    (and details (%details-writer details))))

(define (%prefab? obj)
  (eq? (%details-visibility (%details-of (%record-type-of obj))) 'prefab))

;; The fields of a structure that may be seen, with the symbol ... for each run of others.
(define (%visible-fields obj)
  (define (own-count type)
    (- (length (%type-fields type)) (length (%type-fields (%type-parent type)))))
  (let next ((types (reverse (%ancestry (%record-type-of obj))))
             (fields (%instance-fields obj)))
    (if (null? types)
        '()
        (let* ((count (own-count (car types)))
               (rest (next (cdr types) (list-tail fields count))))
          (cond ((%transparent? (car types)) (append (list-head fields count) rest))
                ((and (pair? rest) (eq? (car rest) %hidden)) rest)
                (else (cons %hidden rest)))))))

(define %hidden (string->uninterned-symbol "..."))

;; The values that are printed inside obj, or #f if it is printed whole.
(define (%printed-parts obj)
  (cond ((pair? obj) (list (car obj) (cdr obj)))
        ((or (number? obj) (symbol? obj) (string? obj) (null? obj)) #f)
        ((mpair? obj) (list (mcar obj) (mcdr obj)))
        ((vector? obj) (vector->list obj))
        ((box? obj) (list (unbox obj)))
        ((%shows-value? obj) (list (force obj)))
        ((%racket-set? obj) (%set-elements obj))
        ((hash? obj) (append-map (lambda (entry) (list (car entry) (cdr entry))) (hash->list obj)))
        ((struct? obj) (%visible-fields obj))
        (else #f)))

(define (%racket-set? obj) (or (set? obj) (set-mutable? obj)))

;; If obj has a cycle, or print-graph is on, returns a table that gives a number to each
;; part that is reached twice, in the order of those second visits. Otherwise returns #f.
(define (%find-labels obj)
  (let ((states (make-eq-hash-table)) (labels (make-eq-hash-table)) (cyclic? #f))
    (let visit ((obj obj))
      (let ((parts (%printed-parts obj)))
        (cond ((not parts))
              ((hash-table-ref/default states obj #f)
               => (lambda (state)
                    (when (eq? state 'open) (set! cyclic? #t))
                    (unless (hash-table-exists? labels obj)
                      (hash-table-set! labels obj (hash-table-size labels)))))
              (else (hash-table-set! states obj 'open)
                    (for-each visit parts)
                    (hash-table-set! states obj 'closed)))))
    (and (or cyclic? (print-graph)) (> (hash-table-size labels) 0) labels)))

;; Whether a quotation mark is enough to make an expression for obj.
(define (%quotable? obj)
  (let ((seen (make-eq-hash-table)))
    (let quotable? ((obj obj))
      (let ((parts (%printed-parts obj)))
        (cond ((or (%custom-writer obj) (promise? obj)) #t)
              ((error-object? obj) #f)
              ((or (not parts) (hash-table-exists? seen obj)) #t)
              ((or (%mutable-pair? obj) (%racket-set? obj)) #f)
              ((and (struct? obj) (not (%prefab? obj))) #f)
              (else (hash-table-set! seen obj #t)
                    (every quotable? parts)))))))

(define %abbreviations
  '((quote . "'") (quasiquote . "`") (unquote . ",") (unquote-splicing . ",@")))

(define (%abbreviation-of obj mode)
  (and (or (eq? mode 'quoted) (print-reader-abbreviations))
       (pair? obj) (pair? (cdr obj)) (null? (cddr obj))
       (assq (car obj) %abbreviations)))

(define (%print-value obj port mode)
  (define labels (and (%printed-parts obj) (%find-labels obj)))
  (define printed (and labels (make-eq-hash-table)))
  (define (label-of obj) (and labels (hash-table-ref/default labels obj #f)))
  (define (say . texts) (for-each (lambda (text) (display text port)) texts))

  (define (show obj mode)
    (cond ((not (label-of obj)) (show-unlabelled obj mode))
          ((hash-table-exists? printed obj) (say "#" (label-of obj) "#"))
          (else (hash-table-set! printed obj #t)
                (say "#" (label-of obj) "=")
                (show-unlabelled obj mode))))

  (define (show-unlabelled obj mode)
    (cond ((%custom-writer obj)
           => (lambda (writer)
                (writer obj port (case mode ((display) #f) ((write) #t) ((print) 0) (else 1)))))
          ((error-object? obj) (show-unlabelled (%as-exn obj) mode))
          ((eq? obj %hidden) (say "..."))
          ((%shows-value? obj)
           (say "#<promise!")
           (show (force obj) (if (eq? mode 'display) 'display 'write))
           (say ">"))
          ((not (eq? mode 'print)) (show-datum obj mode))
          ((not (or (%printed-parts obj) (symbol? obj) (null? obj))) (%print-atom obj port #t))
          ((%quotable? obj) (say "'") (show-datum obj 'quoted))
          (else (show-construction obj))))

  (define (show-all opener objects closer mode)
    (say opener)
    (pair-for-each (lambda (rest)
                     (unless (eq? rest objects) (say " "))
                     (show (car rest) mode))
                   objects)
    (say closer))

  ;; Calls receiver with the elements of a chain of pairs, and with what ends it.
  (define (split-chain pair same-kind? receiver)
    (let next ((rest (%second-part pair)) (elements (list (%first-part pair))))
      (if (and (same-kind? rest) (not (label-of rest)))
          (next (%second-part rest) (cons (%first-part rest) elements))
          (receiver (reverse elements) rest))))

  (define (show-chain pair same-kind? opener closer mode)
    (split-chain pair same-kind?
                 (lambda (elements end)
                   (show-all opener elements "" mode)
                   (unless (null? end) (say " . ") (show end mode))
                   (say closer))))

  (define (show-datum obj mode)
    (cond ((and (%mutable-pair? obj) (print-mpair-curly-braces))
           (show-chain obj %mutable-pair? "{" "}" mode))
          ((mpair? obj) (show-chain obj mpair? "(" ")" mode))
          ((%abbreviation-of obj mode)
           => (lambda (abbreviation) (say (cdr abbreviation)) (show (cadr obj) mode)))
          ((pair? obj)
           (show-chain obj (lambda (rest) (and (pair? rest) (not (%abbreviation-of rest mode))))
                       "(" ")" mode))
          ((not (%printed-parts obj)) (%print-atom obj port (not (eq? mode 'display))))
          ((vector? obj) (show-all "#(" (vector->list obj) ")" mode))
          ((box? obj) (say "#&") (show (unbox obj) mode))
          ((%racket-set? obj)
           (show-all (string-append "#<" (%set-maker obj) (if (null? (%set-elements obj)) ":" ": "))
                     (%set-elements obj) ">" mode))
          ((hash? obj)
           (say "#" (%hash-maker obj) "(")
           (fold (lambda (entry opener)
                   (say opener)
                   (show (car entry) mode)
                   (show-all " . " (list (cdr entry)) ")" mode)
                   " (")
                 "("
                 (hash->list obj))
           (say ")"))
          (else (say (if (%prefab? obj) "#s(" "#(struct:") (%type-name (%record-type-of obj)))
                (show-operands (%printed-parts obj) mode))))

  (define (show-operands operands mode)
    (show-all (if (null? operands) "" " ") operands ")" mode))

  (define (show-call maker operands)
    (say "(" maker)
    (show-operands operands 'print))

  (define (show-construction obj)
    (if (and (pair? obj) (not %pairs-are-mutable?))
        (split-chain obj pair?
                     (lambda (elements end)
                       (cond ((null? end) (show-call "list" elements))
                             ((null? (cdr elements)) (show-call "cons" (list (car elements) end)))
                             (else (show-call "list*" (append elements (list end)))))))
        (show-call (cond ((%mutable-pair? obj) "mcons")
                         ((vector? obj) "vector")
                         ((box? obj) "box")
                         ((%racket-set? obj) (%set-maker obj))
                         ((hash? obj) (%hash-maker obj))
                         (else (%type-name (%record-type-of obj))))
                   (%printed-parts obj))))

  (show obj (if (and (eq? mode 'print) (not (print-as-expression))) 'write mode)))

(define (%set-maker set) (if (set-mutable? set) "mutable-set" "set"))

(define (%hash-maker table)
  (cond ((hash-eq? table) "hasheq") ((hash-eqv? table) "hasheqv") (else "hash")))

(define (%print-to-string obj mode)
  (call-with-output-string (lambda (port) (%print-value obj port mode))))
