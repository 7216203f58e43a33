;;; Regular expressions

(define-record-type %regexp
  (%make-regexp source perl? searcher)
  %regexp?
  (source %regexp-source)
  (perl? %regexp-perl?)
  (searcher %regexp-searcher))

(define %new-regexp (%comparable %regexp %make-regexp))

;; Holds the searcher of each recent pattern, since #rx"a" in a loop makes its regexp anew.
(define %searchers (make-hash-table equal?))

(define (%compile-regexp source perl?)
  (let ((source (string-copy source)))
    (unless (hash-table-exists? %searchers (cons perl? source))
      (when (> (hash-table-size %searchers) 1000)
        (hash-table-clear! %searchers))
      (hash-table-set! %searchers
                       (cons perl? source)
                       (%pattern-searcher (%translate-regexp source perl?))))
    (%new-regexp source perl? (hash-table-ref %searchers (cons perl? source)))))

;; The regular expression that source spells, also written #rx"source". It cannot look
;; ahead or behind, or refer back to a group.
(define (regexp source) (%compile-regexp source #f))

;; Like regexp, with \d, \w, \s, \b, \p{...}, [:alpha:] and {n,m}. Also written #px"source".
(define (pregexp source) (%compile-regexp source #t))

;; Whether obj is a regular expression.
(define (regexp? obj) (%regexp? obj))

;; Whether obj was made by pregexp.
(define (pregexp? obj) (and (%regexp? obj) (%regexp-perl? obj)))

(define (%as-regexp pattern)
  (cond ((%regexp? pattern) pattern)
        ((string? pattern) (regexp pattern))
        (else (%wrong-type "a regexp or a string" pattern))))

(define (%rewrite-regexp pattern before after)
  (let ((rx (%as-regexp pattern)))
    (%compile-regexp (string-append before (%regexp-source rx) after) (%regexp-perl? rx))))

;; Spells source in the syntax that %pattern-searcher takes, which is RE2's.
(define (%translate-regexp source perl?)
  (define (literal char) (string "\\x{" (number->string (char->integer char) 16) "}"))
  (define (after prefix chars)
    (and (list-prefix? (string->list prefix) chars) (drop chars (string-length prefix))))
  (define (escape chars go-on)
    (cond ((null? chars) (list "\\"))
          ((and perl? (string-index "dDwWsSbBpP123456789" (car chars)))
           (cons* #\\ (car chars) (go-on (cdr chars))))
          (else (cons (literal (car chars)) (go-on (cdr chars))))))
  (define (outside chars)
    (cond ((null? chars) '())
          ((after "\\" chars) => (lambda (chars) (escape chars outside)))
          ((after "[^" chars) => (lambda (chars) (cons "[^" (class-start chars))))
          ((after "[" chars) => (lambda (chars) (cons "[" (class-start chars))))
          ((after "(?m:" chars) => (lambda (chars) (cons "(?m-s:" (outside chars))))
          ((and perl? (after "{," chars)) => (lambda (chars) (cons "{0," (outside chars))))
          ((and (not perl?) (after "{" chars)) => (lambda (chars) (cons "\\{" (outside chars))))
          (else (cons (car chars) (outside (cdr chars))))))
  (define (class-start chars)
    (if (after "]" chars)
        (cons "\\]" (inside (cdr chars)))
        (inside chars)))
  (define (inside chars)
    (cond ((null? chars) '())
          ((after "]" chars) (cons "]" (outside (cdr chars))))
          ((and perl? (after "\\" chars)) (escape (cdr chars) inside))
          ((and perl? (after "[:" chars) (memv #\] chars))
           => (lambda (end) (append (take chars (%distance chars (cdr end))) (inside (cdr end)))))
          ((memv (car chars) '(#\\ #\[)) (cons (literal (car chars)) (inside (cdr chars))))
          (else (cons (car chars) (inside (cdr chars))))))
  (apply string (outside (string->list source))))

;; A source for regexp or pregexp that matches just string.
(define (regexp-quote string)
  (list->string (append-map (lambda (char)
                              (if (string-index "\\^$.|?*+()[]{}" char) (list #\\ char) (list char)))
                            (string->list string))))

;; Calls (search find start end), where (find from) gives the positions of the first match
;; that starts at from or later, or #f.
(define (%searching pattern string start end search)
  (let ((searcher (%regexp-searcher (%as-regexp pattern)))
        (start (if (default-object? start) 0 start))
        (end (if (or (default-object? end) (not end)) (string-length string) end)))
    (%check-string-range string start end)
    (search (lambda (from) (searcher string start from end)) start end)))

;; A list of a (start . end) pair for the first match of pattern in string, and one or #f
;; for each group. It is #f if there is no match. The pattern is a regexp or its source.
(define (regexp-match-positions pattern string #!optional start end)
  (%searching pattern string start end (lambda (find start end) (find start))))

(define (%matched-texts positions string)
  (map (lambda (place) (and place (substring string (car place) (cdr place)))) positions))

;; Like regexp-match-positions, with the text in place of each pair.
(define (regexp-match pattern string #!optional start end)
  (let ((positions (regexp-match-positions pattern string start end)))
    (and positions (%matched-texts positions string))))

;; Whether pattern matches some part of string.
(define (regexp-match? pattern string #!optional start end)
  (pair? (regexp-match-positions pattern string start end)))

;; Whether the first match of pattern is the whole of string.
(define (regexp-match-exact? pattern string)
  (let ((positions (regexp-match-positions pattern string)))
    (and positions (equal? (car positions) (cons 0 (string-length string))))))

;; After an empty match, the search goes on from the next character.
(define (%all-matches pattern string start end)
  (%searching pattern string start end
              (lambda (find start end)
                (let loop ((from start) (matches '()))
                  (let ((found (and (<= from end) (find from))))
                    (if found
                        (loop (max (cdar found) (+ (caar found) 1)) (cons found matches))
                        (reverse matches)))))))

;; (regexp-match* pattern string [start] [end] [#:match-select select])
;; A list of the text of every match, or of select applied to what regexp-match would give.
(define (regexp-match* . arguments)
  (%taking arguments (regexp-match* pattern string #!optional start end)
           ((#:match-select select car))
    (map (lambda (positions) (select (%matched-texts positions string)))
         (%all-matches pattern string start end))))

;; A list of the (start . end) pair of every match.
(define (regexp-match-positions* pattern string #!optional start end)
  (map car (%all-matches pattern string start end)))

;; A list of the parts of string between the matches of pattern.
(define (regexp-split pattern string #!optional start end)
  (let ((start (if (default-object? start) 0 start))
        (places (regexp-match-positions* pattern string start end)))
    (map (lambda (from to) (substring string from to))
         (cons start (map cdr places))
         (append (map car places)
                 (list (if (exact-integer? end) end (string-length string)))))))

;; The string with the first match of pattern replaced. In a string insert, & stands for
;; the match and \1 for a group. A procedure gets those as arguments, and returns the text.
(define (regexp-replace pattern string insert)
  (let ((positions (regexp-match-positions pattern string)))
    (%replace-matches (if positions (list positions) '()) string insert)))

;; Like regexp-replace, for every match.
(define (regexp-replace* pattern string insert)
  (%replace-matches (%all-matches pattern string 0 #f) string insert))

(define (%replace-matches matches string insert)
  (let loop ((matches matches) (from 0) (parts '()))
    (if (null? matches)
        (string-append* (reverse (cons (string-tail string from) parts)))
        (let ((texts (%matched-texts (car matches) string))
              (place (caar matches)))
          (loop (cdr matches)
                (cdr place)
                (cons* (if (procedure? insert) (apply insert texts) (%fill-insert insert texts))
                       (substring string from (car place))
                       parts))))))

(define (%fill-insert insert texts)
  (define (group number) (or (and (< number (length texts)) (list-ref texts number)) ""))
  (let loop ((chars (string->list insert)) (parts '()))
    (cond ((null? chars) (apply string (reverse parts)))
          ((char=? (car chars) #\&) (loop (cdr chars) (cons (group 0) parts)))
          ((not (char=? (car chars) #\\)) (loop (cdr chars) (cons (car chars) parts)))
          (else (let ((next (and (pair? (cdr chars)) (cadr chars))))
                  (cond ((memv next '(#\& #\\)) (loop (cddr chars) (cons next parts)))
                        ((eqv? next #\$) (loop (cddr chars) parts))
                        ((and next (digit-value next))
                         (loop (cddr chars) (cons (group (digit-value next)) parts)))
                        (else (loop (cdr chars) (cons (group 0) parts)))))))))
