;;; Strings in MIT Scheme's words

;; The same as string-index: the first index of a character, or #f.
(define (string-find-next-char string char) (string-index string char))

;; The last index of a character in string, or #f.
(define (string-find-previous-char string char)
  (string-find-last-index (%char-test char) string))

;; The index of the first character of string that satisfies test, or #f.
(define (string-find-first-index test string) (string-index string test))

;; The index of the last character of string that satisfies test, or #f.
(define (string-find-last-index test string)
  (let loop ((index (- (string-length string) 1)))
    (cond ((< index 0) #f)
          ((test (string-ref string index)) index)
          (else (loop (- index 1))))))

;; The index just after the last occurrence of pattern that ends by end, or #f.
(define (string-search-backward pattern string end)
  (let ((starts (string-search-all pattern (string-head string end))))
    (and (pair? starts) (+ (last starts) (string-length pattern)))))

;; Whether some character of string satisfies test. It returns what test does.
(define (string-any test string) (any test (string->list string)))

;; Whether every character of string satisfies test. It returns what test last does.
(define (string-every test string) (every test (string->list string)))

;; A new list of the parts of string between delimiters, which are given by a character or
;; a test. With allow-runs?, several in a row count as one and no part is empty.
(define (burst-string string delimiter allow-runs?)
  (let split ((start 0) (parts '()))
    (let* ((end (string-index string delimiter start))
           (part (substring string start (or end (string-length string))))
           (parts (if (and allow-runs? (string-null? part)) parts (cons part parts))))
      (if end
          (split (+ end 1) parts)
          (reverse parts)))))

;; (string-splitter ['delimiter delimiter] ['allow-runs? boolean])
;; Returns a procedure of a string that calls burst-string, by default at runs of whitespace.
(define (string-splitter . options)
  (%check-keywords options '(delimiter allow-runs?))
  (let ((delimiter (%keyword-value options 'delimiter (lambda () char-whitespace?)))
        (allow-runs? (%keyword-value options 'allow-runs? (lambda () #t))))
    (lambda (string) (burst-string string delimiter allow-runs?))))

;; A new string of the list strings, each between prefix and suffix, with infix between them.
(define (decorated-string-append prefix infix suffix strings)
  (if (null? strings)
      (string)
      (apply string-append
             (cdr (append-map (lambda (part) (list infix prefix part suffix)) strings)))))

;; (string-joiner* ['infix string] ['prefix string] ['suffix string])
;; Returns a procedure that joins a list of strings as decorated-string-append does.
(define (string-joiner* . options)
  (define (option keyword) (%keyword-value options keyword string))
  (%check-keywords options '(infix prefix suffix))
  (lambda (strings)
    (decorated-string-append (option 'prefix) (option 'infix) (option 'suffix) strings)))

;; The same as string-joiner*, but its procedure takes the strings as arguments.
(define (string-joiner . options)
  (let ((join (apply string-joiner* options)))
    (lambda strings (join strings))))

;; The same as string, for a list of the parts.
(define (string* parts) (apply string parts))

;; Returns a procedure that collects the characters and strings that it is called with.
;; Called with nothing or with result it returns them as a string, and reset! drops them.
(define (string-builder)
  (let ((port (open-output-string)))
    (lambda (#!optional part)
      (cond ((or (default-object? part) (eq? part 'result)) (get-output-string port))
            ((eq? part 'reset!) (set! port (open-output-string)))
            ((char? part) (write-char part port))
            (else (write-string part port))))))

;; The symbol that is spelt as string is in small letters.
(define (intern string) (string->symbol (string-foldcase string)))

;; The same as char->integer.
(define (char-code char) (char->integer char))

;; Whether char is a letter or a digit.
(define (char-alphanumeric? char) (or (char-alphabetic? char) (char-numeric? char)))

;; Whether char is one of the 128 characters of ASCII.
(define (char-ascii? char) (< (char->integer char) 128))

;; Calls procedure with a port that reads string.
(define (call-with-input-string string procedure) (procedure (open-input-string string)))

;; The first datum that is written in string.
(define (read-from-string string) (read (open-input-string string)))

;; The same as pp, but it does not end the last line.
(define (pretty-print obj #!optional port as-code?)
  (let ((text (call-with-output-string (lambda (port) (pp obj port)))))
    (write-string (string-head text (- (string-length text) 1))
                  (if (default-object? port) (current-output-port) port))))
