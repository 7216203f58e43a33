;;; Making procedures

;; A procedure that calls the last of procedures, then the one before on its results, and so on.
(define (compose . procedures)
  (for-each %check-procedure procedures)
  (reduce-left (lambda (outer inner)
                 (define (composed . arguments) (%apply-values outer (apply inner arguments)))
                 composed)
               values
               procedures))

;; The same as compose.
(define (compose1 . procedures) (apply compose procedures))

;; A procedure that returns obj, whatever its arguments.
(define (const obj)
  (define (const . ignored) obj)
  const)

;; A procedure that is true when test is false.
(define (negate test)
  (%check-procedure test)
  (lambda arguments (not (apply test arguments))))

;; A procedure that tries the tests on its arguments as and would.
(define (conjoin . tests)
  (define (conjoined . arguments) (every (lambda (test) (apply test arguments)) tests))
  conjoined)

;; A procedure that tries the tests on its arguments as or would.
(define (disjoin . tests)
  (define (disjoined . arguments) (any (lambda (test) (apply test arguments)) tests))
  disjoined)

;; A procedure that gathers arguments after these, and calls procedure once it has enough.
(define (curry procedure . arguments) (%curry procedure arguments append))

;; Like curry, but later arguments go in front of earlier ones.
(define (curryr procedure . arguments)
  (%curry procedure arguments (lambda (earlier later) (append later earlier))))

;; The first arguments are enough only if procedure can take no more.
(define (%curry procedure arguments join)
  (let ((least (apply min (map car (%arities procedure))))
        (most (apply max (map (lambda (arity) (or (cdr arity) +inf.0)) (%arities procedure)))))
    (define (gathering earlier)
      (define (curried . later)
        (let ((all (join earlier later)))
          (if (>= (length all) least) (apply procedure all) (gathering all))))
      curried)
    (define (start arguments)
      (if (>= (length arguments) most) (apply procedure arguments) (gathering arguments)))
    (define (curried . arguments) (start arguments))
    (if (null? arguments) curried (start arguments))))

;; Like apply, with a list of keywords and a list of their arguments before the others.
(define (keyword-apply procedure keywords keyword-arguments first . more)
  (apply procedure
         (append (append-map list keywords keyword-arguments) (apply cons* first more))))

(define-record-type %arity-at-least
  (%make-arity-at-least value)
  %arity-at-least?
  (value %arity-at-least-value))

;; How many arguments procedure takes: a number, an arity-at-least, or a list of those.
(define (racket:procedure-arity procedure)
  (let* ((arities (%arities procedure))
         (open (map car (remove cdr arities)))
         (counts (for*/list ((arity arities)
                             #:when (cdr arity)
                             (count (in-inclusive-range (car arity) (cdr arity)))
                             #:when (every (lambda (least) (< count least)) open))
                   count))
         (all (append (sort (delete-duplicates counts) <)
                      (if (null? open) '() (list (%make-arity-at-least (apply min open)))))))
    (if (= (length all) 1) (car all) all)))

;; Whether obj is the arity of a procedure that takes any number of arguments from some least.
(define (arity-at-least? obj) (%arity-at-least? obj))

;; The least number of arguments of such an arity.
(define (arity-at-least-value arity) (%arity-at-least-value arity))

;; Whether procedure can be called with count arguments.
(define (procedure-arity-includes? procedure count)
  (%check-procedure procedure)
  (procedure-of-arity? procedure count))

;; (thunk body ...)
;; A procedure of no arguments that evaluates body.
(define-syntax thunk
  (syntax-rules ()
    ((_ body1 body2 ...) (lambda () body1 body2 ...))))

;; (thunk* body ...)
;; Like thunk, but the procedure takes any arguments.
(define-syntax thunk*
  (syntax-rules ()
    ((_ body1 body2 ...) (lambda ignored body1 body2 ...))))
