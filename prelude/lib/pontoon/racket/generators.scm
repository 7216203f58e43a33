;;; Generators

;; This is what racket/generator provides, without the % in front.
(define %generator-names '(generator infinite-generator in-generator yield))

;; The procedure by which the generator that is running hands values to its caller.
(define %current-yield (make-parameter #f))

(define (%yield . results)
  (unless (%current-yield)
    (%fail "yield must be called inside a generator"))
  (apply (%current-yield) results))

(define-syntax %generator
  (syntax-rules ()
    ((_ parameters body1 body2 ...) (%make-generator (racket:lambda parameters body1 body2 ...)))))

(define-syntax %infinite-generator
  (syntax-rules ()
    ((_ body1 body2 ...) (%generator () (let again () body1 body2 ... (again))))))

(define-syntax %in-generator
  (syntax-rules ()
    ((_ body1 body2 ...) (%generated-sequence (lambda () body1 body2 ...)))))

;; Each call goes on from the last yield, which returns the call's arguments. Once body has
;; ended, each call returns its results.
(define (%make-generator body)
  (define return #f)
  (define (yield . results)
    (call/cc (lambda (after-yield)
               (set! resume after-yield)
               (apply return results))))
  (define (resume . arguments)
    (let ((results (%apply-values list (parameterize ((%current-yield yield))
                                         (apply body arguments)))))
      (set! resume (lambda ignored (apply values results)))
      (apply return results)))
  (define (generator . arguments)
    (call/cc (lambda (caller)
               (set! return caller)
               (apply resume arguments))))
  generator)

;; A position is a generator, paired with what it last gave. Each walk starts a new one.
(define (%generated-sequence body)
  (define end (list 'end))
  (define (advance generator) (cons generator (generator)))
  (%make-walk (lambda () (advance (%make-generator (lambda () (body) end))))
              (lambda (position) (not (eq? (cdr position) end)))
              cdr
              (lambda (position) (advance (car position)))))
