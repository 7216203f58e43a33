;;; Promises

;; The state of a promise says what its content is:
;;   done     its value
;;   delayed  a thunk that returns its value
;;   lazy     a thunk that returns another promise
;;   merged   a promise that has taken over its work
(define-record-type %promise
  (%make-promise state content)
  %promise?
  (state %promise-state %set-promise-state!)
  (content %promise-content %set-promise-content!))

;; Whether obj is a promise.
(define (promise? obj) (%promise? obj))

;; (delay expression)
;; A promise to evaluate expression when it is first forced.
(define-syntax delay ; reserved
  (syntax-rules ()
    ((_ expression) (%make-promise 'delayed (lambda () expression)))))

;; (delay-force expression)
;; Like (delay (force expression)), but a chain of these is forced in constant space.
(define-syntax delay-force ; reserved
  (syntax-rules ()
    ((_ expression) (%make-promise 'lazy (lambda () expression)))))

;; A promise whose value is obj, or obj itself if it is a promise.
(define (make-promise obj)
  (if (%promise? obj) obj (%make-promise 'done obj)))

;; The value of a promise, computed the first time. Anything else is returned as it is.
(define (force promise)
  (if (%promise? promise)
      (case (%promise-state promise)
        ((done) (%promise-content promise))
        ((delayed)
         (let ((value ((%promise-content promise))))
           (cond ((eq? (%promise-state promise) 'delayed)
                  (%set-promise-state! promise 'done)
                  (%set-promise-content! promise value)
                  value)
                 (else (%settle! promise 'done value)
                       (force promise)))))
        ((lazy)
         (%merge! ((%promise-content promise)) promise)
         (force promise))
        (else (force (%promise-content promise))))
      promise))

(define (%working-promise promise)
  (if (eq? (%promise-state promise) 'merged)
      (%working-promise (%promise-content promise))
      promise))

;; A thunk may force its own promise, and then the value that came first stays.
(define (%settle! promise state content)
  (case (%promise-state promise)
    ((done) #f)
    ((merged) (%settle! (%promise-content promise) state content))
    (else (%set-promise-state! promise state)
          (%set-promise-content! promise content)
          #t)))

(define (%merge! next promise)
  (unless (%promise? next)
    (%wrong-type "delay-force to be given a promise" next))
  (let ((from (%working-promise next))
        (to (%working-promise promise)))
    (when (and (not (eq? from to))
               (%settle! to (%promise-state from) (%promise-content from)))
      (%settle! from 'merged to))))
