;;; Control

;; (call/cc procedure)
;; The same as call-with-current-continuation.
(define call/cc call-with-current-continuation)

;; Calls consumer with the values that producer returns.
(define (call-with-values producer consumer)
  (%apply-values consumer (producer)))

;; The calls of dynamic-wind in progress are a list of these, innermost first.
(define-record-type %winder
  (%make-winder depth before after handlers parameters)
  %winder?
  (depth %winder-depth)
  (before %winder-before)
  (after %winder-after)
  (handlers %winder-handlers)
  (parameters %winder-parameters))

(define (%wind-depth winders)
  (if (null? winders) 0 (%winder-depth (car winders))))

;; Calls thunk, with before called whenever control enters it and after whenever it leaves.
(define (dynamic-wind before thunk after)
  (%check-procedure after)
  (before)
  (let ((outer (%winders)))
    (%set-winders!
     (cons (%make-winder (+ (%wind-depth outer) 1) before after (%handlers) (%parameters))
           outer))
    (let ((result (thunk)))
      (%set-winders! outer)
      (after)
      result)))

;; Leaves and enters calls of dynamic-wind until they are those of target.
(define (%rewind target)
  (define (run winder thunk)
    (%set-handlers! (%winder-handlers winder))
    (%set-parameters! (%winder-parameters winder))
    (thunk))
  (let ((here (%winders)))
    (cond ((eq? here target))
          ((>= (%wind-depth here) (%wind-depth target))
           (%set-winders! (cdr here))
           (run (car here) (%winder-after (car here)))
           (%rewind target))
          (else
           (%rewind (cdr target))
           (run (car target) (%winder-before (car target)))
           (%set-winders! target)))))

;; The VM calls this when a continuation is inside other calls of dynamic-wind.
(define (%wind-and-throw continuation winders results)
  (%rewind winders)
  (%apply-values continuation results))

;; Ends the program. A status of #f means 1, and an integer stands for itself.
(define (exit #!optional status)
  (let ((number (%exit-status status)))
    (%rewind '())
    (emergency-exit number)))

;; Makes a parameter object, whose values are passed through converter.
(define (make-parameter value #!optional converter)
  (if (default-object? converter)
      (%make-parameter value #f)
      (%make-parameter (converter value) converter)))

;; (parameterize ((parameter expression) ...) body ...)
;; Gives parameter objects other values for as long as body runs.
(define-syntax parameterize ; reserved
  (syntax-rules ()
    ((_ ((parameter expression) ...) body1 body2 ...)
     (%parameterize (list (cons parameter expression) ...)
                    (lambda () body1 body2 ...)))))

(define (%without-binding parameter bindings)
  (cond ((null? bindings) '())
        ((eq? (caar bindings) parameter) (cdr bindings))
        (else (cons (car bindings) (%without-binding parameter (cdr bindings))))))

(define (%parameterize bindings body)
  (let ((outer (%parameters)))
    (let bind ((rest bindings) (inner outer))
      (if (null? rest)
          (%set-parameters! inner)
          (let ((parameter (caar rest)))
            (bind (cdr rest)
                  (cons (cons parameter (%convert-for parameter (cdar rest)))
                        (%without-binding parameter inner))))))
    (let ((result (body)))
      (%set-parameters! outer)
      result)))

;; (current-input-port)
;; The port that is read when none is given. It is a parameter object.
(define current-input-port (%standard-port 0))

;; (current-output-port)
;; The port that is written when none is given. It is a parameter object.
(define current-output-port (%standard-port 1))

;; (current-error-port)
;; The port for messages about errors. It is a parameter object.
(define current-error-port (%standard-port 2))

;; (time expression)
;; Evaluates expression, and reports the time and the deepest stack that it took.
(define-syntax time
  (syntax-rules ()
    ((_ expression) (%time (lambda () expression)))))

(define (%time thunk)
  (let* ((start (current-jiffy))
         (gauge (%start-depth-gauge))
         (result (thunk))
         (depth (%read-depth-gauge gauge))
         (seconds (/ (- (current-jiffy) start) (jiffies-per-second))))
    (fresh-line)
    (for-each display
              (list "time: " (/ (round (* seconds 100000)) 100.) " ms; deepest stack: "
                    depth (if (= depth 1) " call" " calls") "\n"))
    result))
