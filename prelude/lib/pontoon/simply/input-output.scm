;;; Input and output

;; (show obj [port])
;; Displays obj, then ends the line.
(define (show obj . port)
  (apply display obj port)
  (apply newline port))

;; (show-line sentence [port])
;; Displays the words of a sentence without its parentheses, then ends the line.
(define (show-line words . port)
  (apply show (decorated-string-append "" " " "" (map string words)) port))

;; A string of width characters that shows obj: a number at the right with so many decimals,
;; and a word at the left. What does not fit is cut short, and ends in a plus sign.
(define (align obj width #!optional decimals)
  (let* ((number (%as-number obj))
         (text (if (real? number)
                   (%with-decimals number (if (default-object? decimals) 0 decimals))
                   (%spelling obj))))
    (cond ((> (string-length text) width) (string-append (string-head text (- width 1)) "+"))
          ((real? number) (string-pad-left text width))
          (else (string-pad-right text width)))))

(define (%with-decimals number decimals)
  (%check-count decimals)
  (let* ((scale (expt 10 decimals))
         (scaled (exact (round (* (abs number) scale)))))
    (string (if (negative? number) "-" "")
            (quotient scaled scale)
            (if (= decimals 0) "" ".")
            (string-pad-left (number->string (remainder scaled scale)) decimals #\0))))

;; At the console, the standard read also takes the end of a line that has nothing more. The
;; book's programs call read-line to get rid of that, so it is owed to them from this port.
(define %owes-line-end #f)

;; Reads the next datum, and leaves the rest of its line for read-line.
(define (simply:read #!optional port)
  (let* ((port (%input-port port))
         (datum (read port)))
    (when (%console-at-line-start? port)
      (set! %owes-line-end (and (not (eof-object? datum)) port)))
    datum))

(define (%input-port port)
  (if (default-object? port) (current-input-port) port))

;; The rest of the line as a string, or the end-of-file object.
(define (simply:read-string #!optional port)
  (let* ((port (%input-port port))
         (owed? (eq? port %owes-line-end)))
    (when owed?
      (set! %owes-line-end #f))
    (if (and owed? (%console-at-line-start? port)) (string) (read-line port))))

;; The rest of the line as a sentence, or the end-of-file object.
(define (simply:read-line #!optional port)
  (let ((line (simply:read-string port)))
    (if (eof-object? line)
        line
        (map %spelt (burst-string line char-whitespace? #t)))))

(define %ports '())

(define (%remembered port)
  (set! %ports (cons port (filter %open? %ports)))
  port)

(define (%open? port)
  (if (input-port? port) (input-port-open? port) (output-port-open? port)))

;; The standard open-input-file, with the port noted for close-all-ports.
(define (simply:open-input-file file) (%remembered (open-input-file file)))

;; The standard open-output-file, with the port noted for close-all-ports.
(define (simply:open-output-file file) (%remembered (open-output-file file)))

;; Closes every port that open-input-file or open-output-file has opened.
(define (close-all-ports)
  (for-each close-port %ports)
  'closed)
