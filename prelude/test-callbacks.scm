;;; Callbacks of test runners (SRFI 64)

(define (%callback runner event)
  (hash-table-ref/default (%callbacks runner) event %ignore-event))

(define (%ignore-event runner . details) (if #f #f))

(define (%set-callback! runner event procedure)
  (%check-procedure procedure)
  (hash-table-set! (%callbacks runner) event procedure))

;; The procedure that runner calls before each test, even a skipped one.
(define (test-runner-on-test-begin runner) (%callback runner 'test-begin))

;; Makes runner call (procedure runner) before each test, even a skipped one.
(define (test-runner-on-test-begin! runner procedure)
  (%set-callback! runner 'test-begin procedure))

;; The procedure that runner calls when a test has its result.
(define (test-runner-on-test-end runner) (%callback runner 'test-end))

;; Makes runner call (procedure runner) when a test has its result.
(define (test-runner-on-test-end! runner procedure)
  (%set-callback! runner 'test-end procedure))

;; The procedure that runner calls before a group opens.
(define (test-runner-on-group-begin runner) (%callback runner 'group-begin))

;; Makes runner call (procedure runner name count) before a group opens. The count is #f
;; if test-begin had none.
(define (test-runner-on-group-begin! runner procedure)
  (%set-callback! runner 'group-begin procedure))

;; The procedure that runner calls before a group closes.
(define (test-runner-on-group-end runner) (%callback runner 'group-end))

;; Makes runner call (procedure runner) before a group closes.
(define (test-runner-on-group-end! runner procedure)
  (%set-callback! runner 'group-end procedure))

;; The procedure that runner calls when a group has the wrong count.
(define (test-runner-on-bad-count runner) (%callback runner 'bad-count))

;; Makes runner call (procedure runner actual expected) when a group has the wrong
;; count.
(define (test-runner-on-bad-count! runner procedure)
  (%set-callback! runner 'bad-count procedure))

;; The procedure that runner calls when test-end has the wrong name.
(define (test-runner-on-bad-end-name runner) (%callback runner 'bad-end-name))

;; Makes runner call (procedure runner begin-name end-name) when test-end has the wrong
;; name.
(define (test-runner-on-bad-end-name! runner procedure)
  (%set-callback! runner 'bad-end-name procedure))

;; The procedure that runner calls after the outermost group closes.
(define (test-runner-on-final runner) (%callback runner 'final))

;; Makes runner call (procedure runner) after the outermost group closes.
(define (test-runner-on-final! runner procedure)
  (%set-callback! runner 'final procedure))
