;;; String and bytevector ports, and the clocks.

(define (eof->false obj) (and (not (eof-object? obj)) obj))

;; Applies each reader in turn to port. The end of input shows as #f.
(define (reading port . readers)
  (let loop ((readers readers) (results '()))
    (if (null? readers)
        (reverse results)
        (loop (cdr readers) (cons (eof->false ((car readers) port)) results)))))

(define (taking read count) (lambda (port) (read count port)))

(define (kind port)
  (map (lambda (test) (test port))
       (list port? input-port? output-port? textual-port? binary-port?)))

(test-begin "ports")

(test-equal '(#t #t #f #t #f) (kind (open-input-string "")))
(test-equal '(#t #f #t #t #f) (kind (open-output-string)))
(test-equal '(#t #t #f #f #t) (kind (open-input-bytevector #u8())))
(test-equal '(#t #f #t #f #t) (kind (open-output-bytevector)))
(test-equal '(#t #t #f #t #f) (kind (current-input-port)))
(test-equal '(#t #f #t #t #f) (kind (current-error-port)))
(test-equal '(#f #f #f #f #f) (kind "port"))

;; Characters
(test-equal '(#t #\λ #\λ #\b #f #f #t)
  (reading (open-input-string "λb")
           char-ready? peek-char read-char read-char peek-char read-char char-ready?))
(test-equal '("a" "" "b" "c" "" "d" #f)
  (reading (open-input-string "a\n\nb\r\nc\r\rd")
           read-line read-line read-line read-line read-line read-line read-line))
(test-equal '("" "aλ\n" "d" #f)
  (reading (open-input-string "aλ\nd")
           (taking read-string 0) (taking read-string 3)
           (taking read-string 1000000000) (taking read-string 1)))
(test-equal 200000
  (string-length (read-line (open-input-string (make-string 200000 #\λ)))))
(test-equal #\a
  (let* ((text (string #\a)) (port (open-input-string text)))
    (string-set! text 0 #\b)
    (read-char port)))
(test-equal '("λabcbcb" "λabcbcb\n")
  (let ((port (open-output-string)))
    (write-char #\λ port)
    (write-string "abc" port)
    (write-string "abc" port 1)
    (write-string "abc" port 1 2)
    (let ((before (get-output-string port)))
      (newline port)
      (flush-output-port port)
      (list before (get-output-string port)))))

;; Bytes
(test-equal '(#t 255 255 #u8() #u8(1 2) #u8(3) #f #f)
  (reading (open-input-bytevector #u8(255 1 2 3))
           u8-ready? peek-u8 read-u8 (taking read-bytevector 0) (taking read-bytevector 2)
           (taking read-bytevector 2) (taking read-bytevector 2) read-u8))
(let ((target (make-bytevector 4 0)))
  (test-equal '(2 1 #f)
    (reading (open-input-bytevector #u8(7 8 9))
             (lambda (port) (read-bytevector! target port 1 3))
             (taking read-bytevector! target)
             (taking read-bytevector! target)))
  (test-equal #u8(9 7 8 0) target))
(test-equal #u8(200 1 2 3 2)
  (let ((port (open-output-bytevector)))
    (write-u8 200 port)
    (write-bytevector #u8(1 2 3) port)
    (write-bytevector #u8(1 2 3) port 1 2)
    (flush-output-port port)
    (get-output-bytevector port)))

;; Closing, and ports of the wrong kind
(let ((in (open-input-string "a"))
      (out (open-output-string)))
  (test-assert (and (input-port-open? in) (output-port-open? out)))
  (test-error "reading an output port" "read-char: expected a textual input port" (read-char out))
  (test-error "bytes from a textual port" "read-u8: expected a binary input port" (read-u8 in))
  (test-error "writing to an input port" "write: expected a textual output port" (write 1 in))
  (test-error "bytes to a textual port" "write-u8: expected a binary output port" (write-u8 1 out))
  (test-error "an end before the start" "write-string: expected an end from 2 to 3, got 1"
              (write-string "abc" out 2 1))
  (test-error "the output of an input port" "get-output-string: expected a port from open-output-string"
              (get-output-string in))
  (test-error "the bytes of a string port"
              "get-output-bytevector: expected a port from open-output-bytevector"
              (get-output-bytevector out))
  (test-error "closing output as input" "close-input-port: expected an input port" (close-input-port out))
  (test-error "closing input as output" "close-output-port: expected an output port" (close-output-port in))
  (test-equal '(#\a 2)
    (call-with-values
        (lambda () (call-with-port in (lambda (port) (values (read-char port) 2))))
      list))
  (close-output-port out)
  (close-port out)
  (test-assert (not (or (input-port-open? in) (output-port-open? out))))
  (test-error "reading a closed port" "read: expected an open port" (read in))
  (test-error "writing to a closed port" "display: expected an open port" (display 1 out)))
(test-assert "an escape leaves the port open"
  (input-port-open? (call/cc (lambda (k) (call-with-port (open-input-string "") k)))))

;; The current ports
(test-equal '(a) (with-input-from-string "(A) b" read))
(test-equal "ac"
  (with-output-to-string
   (lambda ()
     (display "a")
     (call/cc (lambda (k) (with-output-to-string (lambda () (display "b") (k 0)))))
     (display "c"))))
(test-equal "1"
  (let ((port (open-output-string)))
    (parameterize ((current-output-port port)) (write 1))
    (get-output-string port)))
(test-error "not a thunk" "with-output-to-string: expected a procedure"
            (with-output-to-string "not a thunk"))

;; Time
(test-assert (let* ((a (current-jiffy)) (b (current-jiffy))) (and (exact-integer? a) (<= a b))))
(test-equal 1000000 (jiffies-per-second))
(test-assert (and (inexact? (current-second)) (< (abs (- (current-second) (current-time))) 60)))
(test-assert (and (inexact? (runtime)) (inexact? (real-time)) (exact-integer? (real-time-clock))))

(test-end "ports")
