;;; Ports and files

;; The object that reading gives at the end of the input.
(define eof (eof-object))

;; Writes the characters of string from start to end, and returns how many they are.
(define (racket:write-string string #!optional port start end)
  (let ((part (string-copy string (if (default-object? start) 0 start) end)))
    (write-string part port)
    (string-length part)))

;; The next line of port, without its end. Any kind of line end counts, whatever mode is.
(define (racket:read-line #!optional port mode) (read-line port))

;; Whether port has been closed.
(define (port-closed? port)
  (not (if (input-port? port) (input-port-open? port) (output-port-open? port))))

;; An output port whose text is never shown.
(define (open-output-nowhere) (open-output-string))

;; A string of all that is left to read from port.
(define (port->string #!optional port) (list->string (port->list read-char port)))

;; A list of the lines that are left to read from port.
(define (port->lines #!optional port) (port->list read-line port))

;; A list of all that reader, by default read, gets from port.
(define (port->list #!optional reader port) (sequence->list (in-port reader port)))

;; (display-lines items [port] [#:separator separator])
;; Displays each of items, and after it separator, by default the end of a line.
(define (display-lines . arguments)
  (%taking arguments (display-lines items #!optional port) ((#:separator separator "\n"))
    (for ((item items))
      (racket:display item port)
      (racket:display separator port))))

;; (open-input-file file [#:mode mode])
;; An input port that reads the text of file, whatever mode is.
(define (racket:open-input-file . arguments)
  (%taking arguments (open-input-file file) ((#:mode mode 'text))
    (open-input-file file)))

;; (open-output-file file [#:exists action] [#:mode mode])
;; An output port that writes text to file. The action append keeps what it held, error
;; refuses a file that exists, and replace, truncate or no action replaces what it held.
(define (racket:open-output-file . arguments)
  (%taking arguments (open-output-file file) ((#:exists action 'replace) (#:mode mode 'text))
    (case action
      ((replace truncate truncate/replace) (open-output-file file))
      ((append) (%open-appending-file file))
      ((error) (when (file-exists? file) (%fail "the file exists:" file))
               (open-output-file file))
      (else (%wrong-type "append, error, replace or truncate after #:exists" action)))))

;; (call-with-input-file file procedure [#:mode mode])
;; Calls procedure with a port that reads file, then closes the port.
(define (racket:call-with-input-file file procedure . options)
  (%check-procedure procedure)
  (call-with-port (apply racket:open-input-file file options) procedure))

;; (call-with-output-file file procedure [#:exists action] [#:mode mode])
;; Calls procedure with the port that open-output-file gives, then closes the port.
(define (racket:call-with-output-file . arguments)
  (%taking arguments (call-with-output-file file procedure)
           ((#:exists action 'replace) (#:mode mode 'text))
    (%check-procedure procedure)
    (call-with-port (racket:open-output-file file #:exists action) procedure)))

;; (with-input-from-file file thunk [#:mode mode])
;; Calls thunk with its current input coming from file.
(define (racket:with-input-from-file file thunk . options)
  (apply racket:call-with-input-file file (%redirecting current-input-port thunk) options))

;; (with-output-to-file file thunk [#:exists action] [#:mode mode])
;; Calls thunk with its current output going to the port that open-output-file gives.
(define (racket:with-output-to-file . arguments)
  (%taking arguments (with-output-to-file file thunk)
           ((#:exists action 'replace) (#:mode mode 'text))
    (racket:call-with-output-file file (%redirecting current-output-port thunk) #:exists action)))

;; A string of the text of file.
(define (file->string file) (call-with-input-file file port->string))

;; A list of the lines of file.
(define (file->lines file) (call-with-input-file file port->lines))

;; A list of all that reader, by default read, gets from file.
(define (file->list file #!optional reader)
  (call-with-input-file file (lambda (port) (port->list reader port))))

;; The first datum in file.
(define (file->value file) (call-with-input-file file read))

;; (display-to-file obj file [#:exists action])
;; Displays obj in file.
(define (display-to-file obj file . options)
  (apply racket:call-with-output-file file (lambda (port) (racket:display obj port)) options))

;; (write-to-file obj file [#:exists action])
;; Writes obj in file.
(define (write-to-file obj file . options)
  (apply racket:call-with-output-file file (lambda (port) (racket:write obj port)) options))

;; (display-lines-to-file items file [#:exists action])
;; Displays each of items on a line of file.
(define (display-lines-to-file items file . options)
  (apply racket:call-with-output-file file (lambda (port) (display-lines items port)) options))

;; A vector of the arguments that come after the program's name.
(define (current-command-line-arguments)
  (list->vector (if (null? (command-line)) '() (cdr (command-line)))))

;; The value of an environment variable, or #f.
(define (getenv name) (get-environment-variable name))
