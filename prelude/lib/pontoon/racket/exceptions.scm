;;; Kinds of exception

;; An exception is an instance of the structure type exn, or of one that descends from it.
;; An error of Pontoon's own counts as an instance of the type that fits it best.

;; The structure type exn, which a struct may name as its parent.
(define struct:exn
  (%make-struct-type 'exn #f '(message continuation-marks) 'transparent #f #f))

;; Whether obj is an exception, or an error of Pontoon's own.
(define (exn? obj) (%instance? (%as-exn obj) struct:exn))

;; The structure type exn:fail, which a struct may name as its parent.
(define struct:exn:fail
  (%exn-type 'exn:fail struct:exn))

;; Whether obj is an error.
(define (exn:fail? obj) (%instance? (%as-exn obj) struct:exn:fail))

;; The structure type exn:fail:contract, which a struct may name as its parent.
(define struct:exn:fail:contract
  (%exn-type 'exn:fail:contract struct:exn:fail))

;; Whether obj is the error of a wrong argument or call.
(define (exn:fail:contract? obj) (%instance? (%as-exn obj) struct:exn:fail:contract))

(define %exn:fail:contract:divide-by-zero
  (%exn-type 'exn:fail:contract:divide-by-zero struct:exn:fail:contract))

;; Whether obj is the error of a division by the exact 0.
(define (exn:fail:contract:divide-by-zero? obj)
  (%instance? (%as-exn obj) %exn:fail:contract:divide-by-zero))

(define %exn:fail:contract:arity
  (%exn-type 'exn:fail:contract:arity struct:exn:fail:contract))

;; Whether obj is the error of a wrong number of arguments.
(define (exn:fail:contract:arity? obj)
  (%instance? (%as-exn obj) %exn:fail:contract:arity))

(define %exn:fail:contract:variable
  (%exn-type 'exn:fail:contract:variable struct:exn:fail:contract))

;; Whether obj is the error of a variable that has no value.
(define (exn:fail:contract:variable? obj)
  (%instance? (%as-exn obj) %exn:fail:contract:variable))

(define %exn:fail:filesystem
  (%exn-type 'exn:fail:filesystem struct:exn:fail))

;; Whether obj is the error of a file that could not be used.
(define (exn:fail:filesystem? obj)
  (%instance? (%as-exn obj) %exn:fail:filesystem))

(define %exn:fail:read
  (%exn-type 'exn:fail:read struct:exn:fail))

;; Whether obj is the error of text that could not be read.
(define (exn:fail:read? obj) (%instance? (%as-exn obj) %exn:fail:read))

(define %exn:fail:syntax
  (%exn-type 'exn:fail:syntax struct:exn:fail))

;; Whether obj is the error of code that eval could not expand.
(define (exn:fail:syntax? obj) (%instance? (%as-exn obj) %exn:fail:syntax))

;; The structure type exn:fail:user, which a struct may name as its parent.
(define struct:exn:fail:user
  (%exn-type 'exn:fail:user struct:exn:fail))

;; Whether obj is an error from raise-user-error.
(define (exn:fail:user? obj) (%instance? (%as-exn obj) struct:exn:fail:user))

(define %exn:misc:match
  (%exn-type 'exn:misc:match struct:exn:fail))

;; Whether obj is the error of a match in which no clause fits.
(define (exn:misc:match? obj) (%instance? obj %exn:misc:match))

(define %exn:break
  (%exn-type 'exn:break struct:exn))

;; Whether obj is the exception of an interrupt, which Pontoon never raises.
(define (exn:break? obj) (%instance? (%as-exn obj) %exn:break))

;; (exn message marks)
;; A new exception of the type exn.
(define exn (%struct-constructor struct:exn 'exn))

;; (make-exn message marks)
;; A new exception of the type exn.
(define make-exn (%struct-constructor struct:exn 'make-exn))

;; (exn:fail message marks)
;; A new exception of the type exn:fail.
(define exn:fail (%struct-constructor struct:exn:fail 'exn:fail))

;; (make-exn:fail message marks)
;; A new exception of the type exn:fail.
(define make-exn:fail (%struct-constructor struct:exn:fail 'make-exn:fail))

;; (exn:fail:contract message marks)
;; A new exception of the type exn:fail:contract.
(define exn:fail:contract (%struct-constructor struct:exn:fail:contract 'exn:fail:contract))

;; (make-exn:fail:contract message marks)
;; A new exception of the type exn:fail:contract.
(define make-exn:fail:contract (%struct-constructor struct:exn:fail:contract 'make-exn:fail:contract))

(define (%exn-type name parent) (%make-struct-type name parent '() 'transparent #f #f))

;; The message of an exception.
(define (exn-message exception)
  (unless (exn? exception)
    (%wrong-type "an exception" exception))
  (%instance-ref (%as-exn exception) 0))

;; What the constructor of an exception takes after the message. It holds nothing.
(define (current-continuation-marks) (%make-marks))

(define-record-type %continuation-mark-set (%make-marks) %marks?)

(define (%new-exn type message)
  ((%struct-constructor type 'exn) message (current-continuation-marks)))

(define (%as-exn obj)
  (if (error-object? obj)
      (apply %convert-error obj (%error-facts obj))
      obj))

;; The commonest errors get Racket's wording, and the others keep Pontoon's.
(define (%convert-error problem kind who expected)
  (let ((text (condition/report-string problem))
        (irritants (error-object-irritants problem)))
    (case kind
      ((user)
       (%new-exn struct:exn:fail
                 (apply string-append
                        (if (string-null? who) "" (string-append who ": "))
                        (error-object-message problem)
                        (map (lambda (irritant) (racket:format " ~v" irritant)) irritants))))
      ((type)
       (%new-exn struct:exn:fail:contract
                 (let ((contract (%contract-of who expected (error-object-message problem))))
                   (cond ((not (and contract (= (length irritants) 1))) text)
                         ((and (string=? who "apply") (string=? contract "procedure?"))
                          (%not-a-procedure (car irritants)))
                         (else (%violation who contract (car irritants)))))))
      ((call)
       (%new-exn struct:exn:fail:contract
                 (if (= (length irritants) 1) (%not-a-procedure (car irritants)) text)))
      ((range)
       (%new-exn (if (string-suffix? "division by zero" text)
                     %exn:fail:contract:divide-by-zero
                     struct:exn:fail:contract)
                 (or (%index-message who expected irritants) text)))
      ((arity) (%new-exn %exn:fail:contract:arity (%arity-mismatch text)))
      ((variable) (%new-exn %exn:fail:contract:variable text))
      ((file) (%new-exn %exn:fail:filesystem text))
      ((read) (%new-exn %exn:fail:read text))
      ((syntax) (%new-exn %exn:fail:syntax text))
      (else (%new-exn struct:exn:fail text)))))

;; Racket's message has one more line, with the sequence, which the error does not hold.
(define (%index-message who expected irritants)
  (let ((index (and (= (length irritants) 1) (car irritants)))
        (range (regexp-match "^an index from 0 to ([0-9]+)$" expected)))
    (cond ((not (exact-nonnegative-integer? index)) #f)
          ((member who '("list-ref" "list-tail"))
           (string who ": index too large for list\n  index: " index))
          ((not (member who '("vector-ref" "vector-set!" "string-ref" "string-set!"))) #f)
          (range (string who ": index is out of range\n  index: " index
                         "\n  valid range: [0, " (second range) "]"))
          (else (string who ": index is out of range for empty " (car (string-split who "-"))
                        "\n  index: " index)))))

(define %contracts
  '(("a pair" . "pair?") ("a number" . "number?") ("a real number" . "real?")
    ("an integer" . "integer?") ("a list" . "list?") ("a string" . "string?")
    ("a symbol" . "symbol?") ("a vector" . "vector?") ("a record of type mpair" . "mpair?")
    ("a procedure" . "procedure?")))

;; Racket's words for what the procedure called who expects, or #f.
(define (%contract-of who expected message)
  (cond ((member who '("first" "rest" "last")) "(and/c list? (not/c empty?))")
        ((regexp-match? "^c[ad][ad]+r$" who) (%path-contract who))
        ((string-prefix? "expected a procedure to call" message) "procedure?")
        ((assoc expected %contracts) => cdr)
        (else #f)))

;; The name of a selector such as caddr spells its steps, from the last to the first.
(define (%path-contract name)
  (fold (lambda (step inner)
          (racket:format (if (char=? step #\a) "(cons/c ~a any/c)" "(cons/c any/c ~a)") inner))
        "pair?"
        (string->list name 2 (- (string-length name) 1))))

(define (%not-a-procedure obj)
  (string-append "application: not a procedure;\n"
                 " expected a procedure that can be applied to arguments\n"
                 (racket:format "  given: ~v" obj)))

;; Racket leaves out the expected number if it is a range.
(define (%arity-mismatch text)
  (let ((parts (regexp-match "^(.*): expected (.*) arguments?, got ([0-9]+)$" text)))
    (if parts
        (string (second parts) ": arity mismatch;\n"
                " the expected number of arguments does not match the given number\n"
                (if (regexp-match? "^(at least )?[0-9]+$" (third parts))
                    (string "  expected: " (third parts) "\n")
                    "")
                "  given: " (fourth parts))
        text)))

(define (%violation who expected given)
  (racket:format "~a: contract violation\n  expected: ~a\n  given: ~v" who expected given))
