#!no-fold-case
;;; R7RS 6.6 and 6.7: characters and strings.
(test-begin "strings")

(define (satisfying test text) (list->string (filter test (string->list text))))
(define (orders same less more at-most at-least . operands)
  (map (lambda (compare) (apply compare operands)) (list same less more at-most at-least)))

;; Characters
(test-equal '(#t #f) (map char? '(#\a "a")))
(test-equal '(#f #t #f #t #f) (orders char=? char<? char>? char<=? char>=? #\Z #\a #\λ))
(test-equal '(#f #f #f #f #t) (orders char=? char<? char>? char<=? char>=? #\b #\b #\a))
(test-equal '(#t #f #f #t #t) (orders char-ci=? char-ci<? char-ci>? char-ci<=? char-ci>=? #\Σ #\σ #\ς))
(test-equal '(#f #f #t #f #t) (orders char-ci=? char-ci<? char-ci>? char-ci<=? char-ci>=? #\Z #\a))
(test-error "checked after the answer is known" "char<?: expected a character, got 1" (char<? #\b #\a 1))
(test-equal "aÉ字Ⅳ" (satisfying char-alphabetic? "aÉ1 字_Ⅳ"))
(test-equal "7٣" (satisfying char-numeric? "7a٣½Ⅳ"))
(test-equal " \t\xa0;\x2003;" (satisfying char-whitespace? " a\t\xa0;\x2003;\x200b;"))
(test-equal "AΛⒶ" (satisfying char-upper-case? "AaΛλ1Ⓐ"))
(test-equal "aλßª" (satisfying char-lower-case? "AaΛλ1ßª"))
(test-equal "AΛß1Σ" (string-map char-upcase "aλß1ς"))
(test-equal "aλß1σ" (string-map char-downcase "AΛẞ1Σ"))
(test-equal "aσsßİıᎠᎠ" (string-map char-foldcase "AςſẞİıᎠꭰ"))
(test-equal '(0 9 3 7 9 0 #f #f) (map digit-value (string->list "09٣७\x1d7d7;\x1d7d8;a½")))
(test-equal '(0 55295 57344 1114111) (map char->integer (map integer->char '(0 55295 57344 1114111))))
(for-each (lambda (code)
            (test-error "out of range" "integer->char: expected a Unicode code point from 0 to 1114111"
                        (integer->char code)))
          '(-1 1114112 4294967361))
(for-each (lambda (code)
            (test-error "a surrogate" "integer->char: expected a code point that is not a surrogate"
                        (integer->char code)))
          '(55296 57343))
(test-error "inexact" "integer->char: expected an exact integer" (integer->char 65.0))

;; Making and taking apart
(test-equal '("λλ" "" 3) (list (make-string 2 #\λ) (string) (string-length (make-string 3))))
(test-equal '(3 #\😀) (list (string-length "a😀b") (string-ref "a😀b" 1)))
(test-equal "a😀" (let ((text (string #\a #\b))) (string-set! text 1 #\😀) text))
(test-equal '("oat" "") (list (substring "boats" 1 4) (substring "boats" 5 5)))
(test-equal '("" "aλb") (list (string-append) (string-append "a" "" "λb")))
(test-equal '((#\a #\b) (#\b) (#\a)) (list (string->list "ab") (string->list "ab" 1) (string->list "ab" 0 1)))
(test-equal '("boat" "at" "oa") (list (string-copy "boat") (string-copy "boat" 2) (string-copy "boat" 1 3)))
(test-error "too long" "make-string: the result would be too large" (make-string 1000000000000))
(test-error "an index past the end" "string-ref: expected an index from 0 to 2, got 3" (string-ref "abc" 3))
(test-error "a string for a character" "string-set!: expected a character, got \"a\""
            (string-set! (make-string 1) 0 "a"))
(test-error "an end before the start" "substring: expected an end from 2 to 3, got 1" (substring "abc" 2 1))
(test-error "an end past the string" "substring: expected an end from 0 to 3, got 4" (substring "abc" 0 4))
(test-error "a number among characters" "list->string: expected a list of characters, got (#\\a 1)"
            (list->string '(#\a 1)))

;; Changing
(define (after change)
  (let ((text (string-copy "012345"))) (change text) text))
(test-equal "012345" (after (lambda (text) (string-fill! (string-append text) #\x))))
(test-equal "xxxxxx" (after (lambda (text) (string-fill! text #\x))))
(test-equal "0123xx" (after (lambda (text) (string-fill! text #\x 4))))
(test-equal "0xx345" (after (lambda (text) (string-fill! text #\x 1 3))))
(test-equal "0123ab" (after (lambda (text) (string-copy! text 4 "ab"))))
(test-equal "010123" (after (lambda (text) (string-copy! text 2 text 0 4))))
(test-equal "234545" (after (lambda (text) (string-copy! text 0 text 2))))
(test-equal "012345" (after (lambda (text) (string-copy! text 6 ""))))
(test-error "no room" "string-copy!: expected a position with room for 2 elements, from 0 to 4"
            (after (lambda (text) (string-copy! text 5 "ab"))))

;; Order and case
(test-equal '(#f #t #f #t #f) (orders string=? string<? string>? string<=? string>=? "" "a" "ab" "b"))
(test-equal '(#t #f #f #t #t) (orders string=? string<? string>? string<=? string>=? "λ" "λ" "λ"))
(test-equal '(#t #f #f #t #t)
  (orders string-ci=? string-ci<? string-ci>? string-ci<=? string-ci>=? "Fuß" "FUSS" "fuss"))
(test-equal '(#f #f #t #f #t)
  (orders string-ci=? string-ci<? string-ci>? string-ci<=? string-ci>=? "Zoo" "ant"))
(test-equal '("BOAT 1" "FUSS" "FIN" "ΟΔΟΣ") (map string-upcase '("Boat 1" "Fuß" "ﬁn" "οδος")))
(test-equal '("boat" "οδος σας." "σ" "i\x307;") (map string-downcase '("BOAT" "ΟΔΟΣ ΣΑΣ." "Σ" "İ")))
(test-equal '("boat" "fuss" "οδοσ" "ᎠᎠ" "ı") (map string-foldcase '("BOAT" "Fuß" "οδος" "Ꭰꭰ" "ı")))
(test-equal '("σς" "a.ς" "aσ.a" "aς1") (map string-downcase '("ΣΣ" "A.Σ" "AΣ.A" "AΣ1")))
(test-equal "\x399;\x308;\x301;" (string-upcase "\x390;"))
(define (repeated text) (apply string-append (make-list 5000 text)))
(test-assert (string=? (repeated "ασας ") (string-downcase (repeated "ΑΣΑΣ "))))
(test-assert (string=? (repeated "οδος ος, ") (string-downcase (repeated "ΟΔΟΣ ΟΣ, "))))
(test-assert (string=? (repeated "SS") (string-upcase (repeated "ß"))))

;; Mapping
(test-equal "bb" (string-map (lambda (a b) (if (char<? a b) b a)) "abc" "ba"))
(test-equal "ef" (string-map (lambda (a b c) c) "ab" "cd" "efg"))
(test-error "a result that is no character"
            "string-map: expected the procedure to return a character, got 97"
            (string-map char->integer "a"))
(define (visits . texts)
  (let ((rows '()))
    (apply string-for-each (lambda row (set! rows (cons (list->string row) rows))) texts)
    (reverse rows)))
(test-equal '(("a" "b") ("ax" "by")) (list (visits "ab") (visits "abc" "xy")))

;; Splitting and joining
(test-equal '("a" "b") (string-split " a\t b\n"))
(test-equal '("a" "" "b" "") (string-split "a,,b," #\,))
(test-equal '("" "a" ":b") (string-split "::a:::b" "::"))
(test-equal '(() ("")) (list (string-split "") (string-split "" ",")))
(test-error "an empty separator" "string-split: expected a character, or a string that is not empty" (string-split "a" ""))
(test-equal '("" "a b" "a, b" "a/b")
            (list (string-join '()) (string-join '("a" "b")) (string-join '("a" "b") ", ") (string-join '("a" "b") #\/)))
(test-error "a part that is no string" "string-join: expected a string, got 1" (string-join '("a" 1)))

(test-end)
