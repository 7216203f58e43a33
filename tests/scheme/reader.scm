#!no-fold-case
;;; The lexical syntax, as read and as source text.

(define (read-from text) (read (open-input-string text)))

(define (read-all text)
  (let ((port (open-input-string text)))
    (let loop ((data '()))
      (let ((datum (read port)))
        (if (eof-object? datum)
            (reverse data)
            (loop (cons datum data)))))))

(define (refused? text)
  (guard (problem (#t (read-error? problem)))
    (read-all text)
    #f))

(test-begin "reader")

;; Comments
(test-equal '(1 2 3 4) (list 1 #| a #| b |# c |# 2 #;(skip me) 3 #; #; 8 9 4))
(test-equal '(a) (read-all "#|#||#|# a #| \" ; ( |#"))
(test-equal '(a) (read-all "; #| \na ; |#"))
(test-equal '("#|" "#;" ";") (read-all "\"#|\" \"#;\" \";\""))
(test-equal '(a d) (read-from "(a #;(b #;c) d)"))
(test-equal '(a . c) (read-from "(a . #;b c #;d)"))
(test-equal '#(a) (read-from "#(#;'b a #; #| c |# d)"))
(test-equal '() (read-all "#;a"))

;; One datum at a time from a string port
(test-equal '(y (1 . 2) n) (read-all "y (1 . 2) n"))
(test-equal '(#t (5) #f "6" a b) (read-all "#t(5)#false\"6\"a|b|"))
(test-equal '(a #\space (b) " c")
  (let* ((port (open-input-string "a (b) c\n"))
         (a (read port))
         (blank (read-char port))
         (b (read port)))
    (list a blank b (read-line port))))
(test-assert (let ((port (open-input-string " ")))
               (and (eof-object? (read port)) (eof-object? (read port)))))

;; Atoms
(test-equal '(97 32 10 955 40 0 127 27 120)
  (map char->integer
       (read-all "#\\a #\\space #\\newline #\\x3bb #\\( #\\null #\\delete #\\escape #\\x")))
(test-equal '(7 8 9 10 13 34 92 124 955)
  (map char->integer (string->list "\a\b\t\n\r\"\\\|\x3bb;")))
(test-equal "one two" "one \
                       two")
(test-equal '("Hello" "" "a b" "..." "+a" "1+")
  (map symbol->string (read-all "|H\\x65;llo| || |a b| ... +a 1+")))
(test-equal (list 255 3/2 -0.5 (bytevector 1 2)) (read-all "#xff #e1.5 -.5 #u8(1 2)"))
(test-equal '(abc DEF |G| #\A) (read-all "#!fold-case ABC #!no-fold-case DEF #!fold-case |G| #\\A"))

;; Brackets, abbreviations and labels
(test-equal 3 (let ([a 1] [b 2]) (+ a b)))
(test-equal '((quote a) (quasiquote ((unquote b) (unquote-splicing c))))
  (read-all "'a `(,b ,@c)"))
(test-assert (let ((x (read-from "(#0=(1) #0#)"))) (eq? (car x) (cadr x))))
(test-assert (let ((x (read-from "#7=(a . #7#)"))) (eq? x (cdr x))))
(test-assert (let ((x (read-from "#0=#(1 #0#)"))) (eq? x (vector-ref x 1))))

;; Mistakes
(for-each (lambda (text) (test-assert text (refused? text)))
          '("(" ")" "(a]" "\"a" "|a" "#|" "'" "#;" "(. a)" "(a . )" "(a . b c)"
            "#\\nonsense" "\"\\q\"" "#u8(256)" "#0#" "#0=(a) #0#" "#<eof>"
            "#e1e1000000000" "\x201c;a\x201d;"))

(test-end "reader")
