;;; Strings and characters

;; A new string of length characters, all of which are char, by default #\nul.
(define (racket:make-string length #!optional char)
  (make-string length (if (default-object? char) #\null char)))

;; A new string of the characters (procedure 0) up to (procedure (- length 1)).
(define (build-string length procedure) (list->string (list-tabulate length procedure)))

;; Whether obj is a string with at least one character.
(define (non-empty-string? obj) (and (string? obj) (> (string-length obj) 0)))

;; A copy of string, which can still be changed.
(define (string->immutable-string string) (string-copy string))

;; (string-append* string ... strings)
;; Like string-append, with the last argument a list of further strings.
(define (string-append* first . more) (apply string-append (apply cons* first more)))

;; Whether string starts with prefix.
(define (racket:string-prefix? string prefix) (string-prefix? prefix string))

;; Whether string ends with suffix.
(define (racket:string-suffix? string suffix) (string-suffix? suffix string))

;; Whether part occurs in string.
(define (string-contains? string part) (substring? part string))

(define (%join strings separator)
  (if (null? strings)
      (string)
      (apply string-append
             (car strings)
             (append-map (lambda (string) (list separator string)) (cdr strings)))))

;; (string-join strings [separator] [#:before-first text] [#:before-last text] [#:after-last text])
;; A string of the strings, with separator, by default a space, between each two.
(define (racket:string-join . arguments)
  (%taking arguments (string-join strings #!optional separator)
           ((#:before-first start "") (#:before-last last-separator #f) (#:after-last end ""))
    (let ((separator (if (default-object? separator) " " separator)))
      (string-append start
                     (string-append* (add-between strings separator
                                                  #:before-last (or last-separator separator)))
                     end))))

;; A separator is a string or a regexp, or if left out, a run of whitespace.
(define (%separator->regexp separator repeat?)
  (cond ((default-object? separator) %whitespace)
        ((string? separator) (%separator->regexp (regexp (regexp-quote separator)) repeat?))
        (repeat? (%rewrite-regexp separator "(?:" ")+"))
        (else separator)))

(define %whitespace (pregexp "\\s+"))

;; (string-trim string [separator] [#:left? left?] [#:right? right?] [#:repeat? repeat?])
;; The string without whitespace at its ends, or without a separator there, which is a
;; string or a regexp. A character or a test in its place says what to keep.
(define (racket:string-trim . arguments)
  (%taking arguments (string-trim string #!optional separator)
           ((#:left? left? #t) (#:right? right? #t) (#:repeat? repeat? #f))
    (if (or (string? separator) (regexp? separator))
        (%trim-matches string (%separator->regexp separator repeat?) left? right?)
        (let ((string (if left? (string-trim-left string separator) string)))
          (if right? (string-trim-right string separator) string)))))

(define (%trim-matches string rx left? right?)
  (define (match-at before after)
    (let ((found (regexp-match-positions (%rewrite-regexp rx before after) string)))
      (and found (car found))))
  (let* ((length (string-length string))
         (left (and left? (match-at "^(?:" ")")))
         (right (and right? (match-at "(?:" ")$")))
         (start (if left (cdr left) 0))
         (end (if right (car right) length)))
    (substring string start (max start end))))

;; (string-split string [separator] [#:trim? trim?] [#:repeat? repeat?])
;; A list of the parts of string between whitespace, or between separators. Unless trim? is
;; #f, a separator at either end is dropped first.
(define (racket:string-split . arguments)
  (%taking arguments (string-split string #!optional separator)
           ((#:trim? trim? #t) (#:repeat? repeat? #f))
    (let ((string (if trim? (racket:string-trim string separator #:repeat? repeat?) string)))
      (if (string-null? string)
          '()
          (regexp-split (%separator->regexp separator repeat?) string)))))

;; (string-normalize-spaces string [separator] [space] [#:trim? trim?] [#:repeat? repeat?])
;; The parts that string-split gives, joined by space.
(define (string-normalize-spaces . arguments)
  (%taking arguments (string-normalize-spaces string #!optional separator space)
           ((#:trim? trim? #t) (#:repeat? repeat? #f))
    (racket:string-join (racket:string-split string separator #:trim? trim? #:repeat? repeat?)
                        space)))

;; (string-replace string from to [#:all? all?])
;; The string with to in place of each from, a string or a regexp, or only of the first.
(define (string-replace . arguments)
  (%taking arguments (string-replace string from to) ((#:all? all? #t))
    ((if all? regexp-replace* regexp-replace) (%separator->regexp from #f) string (const to))))

;; The string with each word in lower case, but for its first letter.
(define (string-titlecase string)
  (regexp-replace* (pregexp "(\\p{L})((?:\\p{L}|')*)")
                   string
                   (lambda (word first others)
                     (string-append (string-upcase first) (string-downcase others)))))

(define (%in-class? rx char) (regexp-match? rx (char->string char)))

(define %punctuation (pregexp "\\p{P}"))

(define %symbolic (pregexp "\\p{S}"))

(define %blank (pregexp "\t|\\p{Zs}"))

(define %graphic (pregexp "\\p{L}|\\p{M}|\\p{N}|\\p{P}|\\p{S}"))

;; Whether char is a punctuation mark.
(define (char-punctuation? char) (%in-class? %punctuation char))

;; Whether char is a symbol, such as + or $.
(define (char-symbolic? char) (%in-class? %symbolic char))

;; Whether char is a tab or a kind of space.
(define (char-blank? char) (%in-class? %blank char))

;; Whether char leaves a mark on the page.
(define (char-graphic? char) (%in-class? %graphic char))

;; Whether char is a control character.
(define (char-iso-control? char)
  (or (char<? char #\space) (char<=? #\x7f char #\x9f)))

;; Whether symbol is the one that string->symbol gives for its name.
(define (symbol-interned? symbol) (eq? symbol (string->symbol (symbol->string symbol))))
