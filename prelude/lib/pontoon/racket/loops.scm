;;; The loops behind for

;; (%for style ((state initial) ...) result step (clause ...) body ...)
;; The style is parallel or nested. The step is (formals (update ...) stop?): the values
;; of body are bound to formals, the states take their updates, and the loop ends early
;; if stop? is then true. The step of for/stream is #:lazily instead.
;;
;; All the loops of one use are named lets that call each other in tail position, each
;; passing the states on. The macros below hand on a context, which is (states step exit
;; final? next): exit is the code that ends it all, next the code that goes on to the next
;; turn, and final? says that a #:final clause has been met.
(define-syntax %for
  (syntax-rules ()
    ((_ style ((state initial) ...) result step (clause ...) body1 body2 ...)
     (let ((finish (lambda (state ...) result)))
       (%for-clauses style ((state initial) ...) () (clause ...) (body1 body2 ...)
                     ((state ...) step (finish state ...) #f (finish state ...)))))
    ((_ . parts) (syntax-error "expected clauses such as ([name sequence]), and then a body"))))

;; Gathers the clauses that advance together, and makes a loop of each such group. The
;; opening binds the states, after the first group's sequences, which must not see them.
(define-syntax %for-clauses
  (syntax-rules (parallel nested)
    ((_ parallel opening (gathered ...) ((names sequence) clause ...) body context)
     (%for-clauses parallel opening (gathered ... (names sequence cursor position))
                   (clause ...) body context))
    ((_ nested opening () ((names sequence) clause ...) body context)
     (%for-clauses nested opening ((names sequence cursor position))
                   (#:when #t clause ...) body context))
    ((_ style opening () () body context) (let opening (%for-body () body context)))
    ((_ style opening () (keyword operand clause ...) body context)
     (let opening
       (%for-guard keyword operand context (%for-clauses style () () (clause ...) body))))
    ((_ style opening () (clause) body context)
     (syntax-error "expected a clause such as [name sequence], got" clause))
    ((_ style opening ((names sequence cursor position) ...) clauses body
        ((state ...) step exit final? next))
     (let ((cursor (%cursor sequence)) ...)
       (let opening
         (let loop ((position (%cursor-start cursor)) ... (state state) ...)
           (if (and (%cursor-more? cursor position) ...)
               (%bind-each ((names (%cursor-element cursor position)) ...)
                           (%for-clauses style () () clauses body
                                         ((state ...) step exit final?
                                          (loop (%cursor-next cursor position) ... state ...))))
               next)))))))

;; Applies a keyword clause, and then goes on with (more ... context).
(define-syntax %for-guard
  (syntax-rules ()
    ((_ #:when #t context (more ...)) (more ... context))
    ((_ #:when test (states step exit final? next) (more ...))
     (if test (more ... (states step exit final? next)) next))
    ((_ #:unless test context more) (%for-guard #:when (not test) context more))
    ((_ #:break test (states step exit final? next) (more ...))
     (if test exit (more ... (states step exit final? next))))
    ((_ #:final test (states step exit final? next) (more ...))
     (let ((last? (or test final?)))
       (more ... (states step exit last? (if last? exit next)))))
    ((_ #:do (form ...) context (more ...)) (let () form ... (more ... context)))
    ((_ other operand context more)
     (syntax-error "expected [name sequence], #:when, #:unless, #:break or #:final, got" other))))

(define-syntax %for-body
  (syntax-rules ()
    ((_ (form ...) (#:break test body ...) context)
     (let () form ... (%for-guard #:break test context (%for-body () (body ...)))))
    ((_ (form ...) (#:final test body ...) context)
     (let () form ... (%for-guard #:final test context (%for-body () (body ...)))))
    ((_ (form ...) (first body ...) context) (%for-body (form ... first) (body ...) context))
    ((_ (form ...) () (() #:lazily exit final? next))
     (stream-cons (let () form ...) (if final? exit next)))
    ((_ (form ...) () ((state ...) (formals (update ...) stop?) exit final? next))
     (%bind-each ((formals (let () form ...)))
                 (let ((state update) ...)
                   (if (or final? stop?) exit next))))))

;; Like let*-values, but a name alone takes whatever its expression gives.
(define-syntax %bind-each
  (syntax-rules ()
    ((_ () body) body)
    ((_ (((name) expression) more ...) body) (%bind-each ((name expression) more ...) body))
    ((_ (((name ...) expression) more ...) body)
     (let-values (((name ...) expression)) (%bind-each (more ...) body)))
    ((_ ((name expression) more ...) body)
     (let ((name expression)) (%bind-each (more ...) body)))))

;; A cursor is a walk, except for the two commonest kinds of sequence, which need no calls:
;; it is (end step . start) for a rising range, and a vector of just the list for a list.
(define (%cursor sequence)
  (cond ((and (%range? sequence) (>= (%range-step sequence) 0))
         (cons (%range-end sequence) (cons (%range-step sequence) (%range-start sequence))))
        ((list? sequence) (vector sequence))
        ((exact-nonnegative-integer? sequence) (cons sequence (cons 1 0)))
        ((%range? sequence) (%walk-of sequence))
        ((%racket-stream? sequence) (%stream-walk (%giving-once sequence)))
        (else (%walk-of sequence))))

;; A thunk that lets go of obj when it returns it, so that a loop keeps no cells behind it.
(define (%giving-once obj)
  (let ((holder (list obj)))
    (lambda () (%take-rest! holder))))

(define (%cursor-start cursor)
  (cond ((pair? cursor) (cddr cursor))
        ((vector? cursor) (vector-ref cursor 0))
        (else ((%walk-start cursor)))))

(define-syntax %cursor-more?
  (syntax-rules ()
    ((_ cursor position)
     (cond ((pair? cursor) (< position (car cursor)))
           ((vector? cursor) (pair? position))
           (else ((%walk-more? cursor) position))))))

(define-syntax %cursor-element
  (syntax-rules ()
    ((_ cursor position)
     (cond ((pair? cursor) position)
           ((vector? cursor) (car position))
           (else ((%walk-element cursor) position))))))

(define-syntax %cursor-next
  (syntax-rules ()
    ((_ cursor position)
     (cond ((pair? cursor) (+ position (cadr cursor)))
           ((vector? cursor) (cdr position))
           (else ((%walk-next cursor) position))))))
