;;; Words and sentences

;; Whether obj is a word: a symbol, a number or a string.
(define (word? obj) (or (symbol? obj) (number? obj) (string? obj)))

;; Whether obj is a sentence: a list of words.
(define (sentence? obj) (and (list? obj) (every word? obj)))

;; Whether obj is the empty sentence, or the empty word "".
(define (empty? obj) (or (null? obj) (equal? obj "")))

(define (%spelling wd)
  (cond ((symbol? wd) (symbol->string wd))
        ((number? wd) (number->string wd))
        ((string? wd) wd)
        (else (%wrong-type "a word" wd))))

;; A word stays a string unless a number or a symbol is spelt in just the same way. So
;; "007" keeps its zeros.
(define (%spelt text)
  (cond ((%plain-decimal text))
        ((%plain-identifier? text) (string->symbol text))
        (else text)))

(define (%plain-decimal text)
  (let ((number (and (string-every (lambda (char) (or (char-numeric? char) (memv char '(#\. #\-)))) text)
                     (string->number text))))
    (and number (string=? (number->string number) text) number)))

(define (%plain-identifier? text)
  (define (initial? char)
    (or (char-alphabetic? char) (string-index "!$%&*/:<=>?^_~" char)))
  (define (subsequent? char)
    (or (initial? char) (char-numeric? char) (string-index "+-." char)))
  (or (member text '("+" "-" "..."))
      (and (not (string-null? text))
           (initial? (string-ref text 0))
           (string-every subsequent? text)
           ;; Where case is folded, a symbol with a capital would not be read back.
           (or (not (string-any char-upper-case? text))
               (eq? (read-from-string text) (string->symbol text))))))

;; The letters of a word, each a word itself, or the elements of a list.
(define (%parts stuff)
  (cond ((list? stuff) stuff)
        ((word? stuff) (map (lambda (char) (%spelt (string char))) (string->list (%spelling stuff))))
        (else (%wrong-type "a word or a sentence" stuff))))

;; Joins words into one. It is a number or a symbol if one is spelt so, and otherwise a string.
(define (word . words)
  (%spelt (apply string-append (map %spelling words))))

;; Joins words and sentences into one sentence.
(define (sentence . parts)
  (append-map (lambda (part)
                (cond ((word? part) (list part))
                      ((sentence? part) part)
                      (else (%wrong-type "a word or a sentence" part))))
              parts))

;; (se part ...)
;; The same as sentence.
(define se sentence)

;; The spelling of what is not a pair, and so has to be a word with a letter.
(define (%letters stuff)
  (if (and (word? stuff) (not (empty? stuff)))
      (%spelling stuff)
      (%wrong-type "a word or a sentence that is not empty" stuff)))

;; The first letter of a word, or the first word of a sentence.
(define (simply:first stuff)
  (if (pair? stuff)
      (car stuff)
      (%spelt (string-head (%letters stuff) 1))))

;; The last letter of a word, or the last word of a sentence.
(define (simply:last stuff)
  (if (pair? stuff)
      (last stuff)
      (let ((letters (%letters stuff)))
        (%spelt (string-tail letters (- (string-length letters) 1))))))

;; All but the first letter of a word, or the first word of a sentence.
(define (butfirst stuff)
  (if (pair? stuff)
      (cdr stuff)
      (%spelt (string-tail (%letters stuff) 1))))

;; (bf stuff)
;; The same as butfirst.
(define bf butfirst)

;; All but the last letter of a word, or the last word of a sentence.
(define (butlast stuff)
  (if (pair? stuff)
      (except-last-pair stuff)
      (let ((letters (%letters stuff)))
        (%spelt (string-head letters (- (string-length letters) 1))))))

;; (bl stuff)
;; The same as butlast.
(define bl butlast)

;; The letter of a word, or the word of a sentence, at a position that counts from 1.
(define (item position stuff)
  (let ((parts (%parts stuff))
        (number (%as-number position)))
    (if (and (integer? number) (<= 1 number (length parts)))
        (list-ref parts (- (exact number) 1))
        (%wrong-type (string "a position from 1 to " (length parts)) position))))

;; The number of letters in a word, or of words in a sentence.
(define (simply:count stuff) (length (%parts stuff)))

;; Like the standard equal?, but a string also equals the symbol or the number that it spells.
(define (simply:equal? a b)
  (cond ((eq? a b) #t)
        ((and (pair? a) (pair? b))
         (and (simply:equal? (car a) (car b)) (simply:equal? (cdr a) (cdr b))))
        ((and (vector? a) (vector? b)) (simply:equal? (vector->list a) (vector->list b)))
        ((and (word? a) (word? b) (or (string? a) (string? b)))
         (string=? (%spelling a) (%spelling b)))
        (else (equal? a b))))

;; How often part is a letter of a word, or a word of a sentence.
(define (appearances part stuff)
  (count (lambda (other) (simply:equal? part other)) (%parts stuff)))

;; Whether part is a letter of a word, or a word of a sentence.
(define (member? part stuff)
  (when (and (word? stuff) (not (= (string-length (%spelling part)) 1)))
    (%wrong-type "one letter to look for in a word" part))
  (> (appearances part stuff) 0))

;; Whether word1 comes before word2 in alphabetical order.
(define (before? word1 word2) (string<? (%spelling word1) (%spelling word2)))
