;;; Working with ports

;; Calls procedure with port, and closes the port if that returns.
(define (call-with-port port procedure)
  (unless (port? port) (%wrong-type "a port" port))
  (%check-procedure procedure)
  (call-with-values (lambda () (procedure port))
    (lambda results
      (close-port port)
      (apply values results))))

;; Calls procedure with a port that reads file, then closes the port.
(define (call-with-input-file file procedure)
  (%check-procedure procedure)
  (call-with-port (open-input-file file) procedure))

;; Calls procedure with a port that writes to file, then closes the port.
(define (call-with-output-file file procedure)
  (%check-procedure procedure)          ; before opening empties the file
  (call-with-port (open-output-file file) procedure))

;; Calls thunk with its current input coming from file.
(define (with-input-from-file file thunk)
  (call-with-input-file file (%redirecting current-input-port thunk)))

;; Calls thunk with its current output going to file.
(define (with-output-to-file file thunk)
  (call-with-output-file file (%redirecting current-output-port thunk)))

;; Calls thunk with its current input coming from string.
(define (with-input-from-string string thunk)
  ((%redirecting current-input-port thunk) (open-input-string string)))

;; Calls procedure with an output port, and returns what it wrote there.
(define (call-with-output-string procedure)
  (%check-procedure procedure)
  (let ((port (open-output-string)))
    (procedure port)
    (get-output-string port)))

;; Calls thunk, and returns as a string what it would have printed.
(define (with-output-to-string thunk)
  (call-with-output-string (%redirecting current-output-port thunk)))

;; Returns a procedure that calls thunk with parameter set to a given port.
(define (%redirecting parameter thunk)
  (%check-procedure thunk)
  (lambda (port)
    (parameterize ((parameter port))
      (thunk))))
