;;; Defining checks

;; The details that with-check-info adds to a failure.
(define %extra-details (make-parameter '()))

;; Makes the check that is running fail.
(define (fail-check #!optional message)
  (raise (%make-failure (and (string? message) message) (%extra-details))))

;; A detail for the report of a failure.
(define (make-check-info name obj) (cons name (racket:~v obj)))

;; Calls thunk. If a check fails in it, the report has a list of further details.
(define (with-check-info* details thunk)
  (parameterize ((%extra-details (append (%extra-details) details)))
    (thunk)))

;; (with-check-info ((name expression) ...) body ...)
;; Like with-check-info*, for the details of some names and values.
(define-syntax with-check-info
  (syntax-rules ()
    ((_ ((name expression) ...) body1 body2 ...)
     (with-check-info* (list (make-check-info name expression) ...) (lambda () body1 body2 ...)))))

;; The arguments come from a thunk, since an error in them is the check's to report. They
;; are one for each of the labels, and perhaps a message. A check that is in no test is one.
(define (%run-check name place labels body get-arguments)
  (define heading (cons (cons 'name name) (if place (list (cons 'location place)) '())))
  (define (details arguments)
    (append heading
            (map make-check-info labels arguments)
            (map (lambda (message) (make-check-info 'message message))
                 (drop arguments (length labels)))))
  (define (run)
    (let ((arguments (get-arguments)))
      (unless (<= (length labels) (length arguments) (+ (length labels) 1))
        (error name "expects these arguments, and perhaps a message:" labels))
      (guard (failure ((%failure? failure) (raise (%with-details failure (details arguments)))))
        (apply body (take arguments (length labels)))
        (void))))
  (if (%inside-test?)
      (run)
      (%run-as-test #f (lambda ()
                         (guard (raised ((not (%failure? raised))
                                         (raise (%make-mishap raised heading))))
                           (run))))))

;; A check that fails inside another is reported under the name of the outer one.
(define (%with-details failure details)
  (%make-failure (%failure-message failure)
                 (racket:remove-duplicates (append details (%failure-details failure)) #:key car)))

;; (define-check (name parameter ...) body ...)
;; Defines a check, which fails if body calls fail-check or a check in it fails. Like every
;; check, it takes a message after its own arguments.
(define-syntax define-check
  (syntax-rules ()
    ((_ (name parameter ...) body1 body2 ...)
     (define (name . arguments)
       (%run-check 'name #f '(parameter ...) (lambda (parameter ...) body1 body2 ...)
                   (lambda () arguments))))))

;; (define-simple-check (name parameter ...) body ...)
;; Defines a check that fails if body gives #f.
(define-syntax define-simple-check
  (syntax-rules ()
    ((_ header body1 body2 ...)
     (define-check header (unless (let () body1 body2 ...) (fail-check))))))

;; (define-binary-check (name predicate actual expected))
;; Defines a check that fails if predicate is false of its two arguments. With a body and no
;; predicate, it is the same as define-simple-check.
(define-syntax define-binary-check
  (syntax-rules ()
    ((_ (name predicate actual expected))
     (define-simple-check (name actual expected) (predicate actual expected)))
    ((_ (name actual expected) body1 body2 ...)
     (define-simple-check (name actual expected) body1 body2 ...))))
