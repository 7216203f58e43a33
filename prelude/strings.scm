;;; More on strings

;; A new string of the arguments, which are characters or else are shown as by display.
(define (string . parts)
  (if (every char? parts)
      (list->string parts)
      (let ((port (open-output-string)))
        (for-each (lambda (part) (display part port)) parts)
        (get-output-string port))))

;; The index of the first character of string that is wanted, or #f. wanted is a
;; character or a test.
(define (string-index string wanted #!optional start end)
  (let ((start (if (default-object? start) 0 start))
        (end (if (default-object? end) (string-length string) end))
        (test (%char-test wanted)))
    (%check-string-range string start end)
    (let loop ((index start))
      (cond ((= index end) #f)
            ((test (string-ref string index)) index)
            (else (loop (+ index 1)))))))

(define (%char-test wanted)
  (cond ((char? wanted) (lambda (char) (char=? char wanted)))
        ((procedure? wanted) wanted)
        (else (%wrong-type "a character or a procedure" wanted))))

;; The symbol whose name is the arguments, joined as by string.
(define (symbol . parts) (string->symbol (apply string parts)))

;; A new string of one character.
(define (char->string char) (make-string 1 char))

;; What write would print for obj, as a string.
(define (write-to-string obj)
  (call-with-output-string (lambda (port) (write obj port))))

;; A new string without the whitespace at either end, or without the characters
;; there that fail the test keep?.
(define (string-trim string #!optional keep?)
  (string-trim-left (string-trim-right string keep?) keep?))

;; Like string-trim, at the start only.
(define (string-trim-left string #!optional keep?)
  (string-tail string (or (string-index string (%trim-test keep?)) (string-length string))))

;; Like string-trim, at the end only.
(define (string-trim-right string #!optional keep?)
  (let ((keep? (%trim-test keep?)))
    (do ((end (string-length string) (- end 1)))
        ((or (= end 0) (keep? (string-ref string (- end 1))))
         (string-head string end)))))

(define (%trim-test keep?)
  (if (default-object? keep?)
      (lambda (char) (not (char-whitespace? char)))
      (%char-test keep?)))

;; A new list of the parts of string between separators, which are given by a character or
;; a string. Empty parts are kept. With no separator, it gives the words between whitespace.
(define (string-split string #!optional separator)
  (cond ((default-object? separator) (burst-string string char-whitespace? #t))
        ((char? separator) (burst-string string separator #f))
        ((or (not (string? separator)) (string-null? separator))
         (%wrong-type "a character, or a string that is not empty" separator))
        (else
         (let split ((start 0) (parts '()))
           (let* ((end (string-search-forward separator string start))
                  (parts (cons (substring string start (or end (string-length string))) parts)))
             (if end
                 (split (+ end (string-length separator)) parts)
                 (reverse parts)))))))

;; A new string of the list strings, with separator between them. That is a character or a
;; string, and by default a space.
(define (string-join strings #!optional separator)
  (decorated-string-append ""
                           (cond ((default-object? separator) " ")
                                 ((char? separator) (string separator))
                                 (else separator))
                           ""
                           strings))

;; Whether pattern occurs in string.
(define (substring? pattern string)
  (and (string-search-forward pattern string 0) #t))

;; A list of every index at which pattern occurs in string.
(define (string-search-all pattern string)
  (let loop ((start 0) (found '()))
    (let ((index (and (<= start (string-length string))
                      (string-search-forward pattern string start))))
      (if index
          (loop (+ index 1) (cons index found))
          (reverse found)))))
