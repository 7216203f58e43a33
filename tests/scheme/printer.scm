#!no-fold-case
;;; write, display, pp and format.

(define (shown print obj)
  (call-with-output-string (lambda (port) (print obj port))))

(define-record-type <point> (make-point x y) point? (x point-x) (y point-y set-point-y!))

(test-begin "printer")

;; Atoms
(test-equal "(1 -2.5 1/3 #t () a \"b\" #\\c #(d) #u8(5) . e)"
  (shown write '(1 -2.5 1/3 #t () a "b" #\c #(d) #u8(5) . e)))
(test-equal "(a b c d #(e))" (shown display '(|a b| "c" #\d #("e"))))
(test-equal "\"a\\n\\\"\\\\λ\\x0;\"" (shown write "a\n\"\\λ\x0;"))
(test-equal "(#\\space #\\null #\\x1 #\\λ)" (shown write '(#\space #\null #\x1 #\λ)))
(test-equal "(|| |.| |1| |+i| |-inf.0| |a b| |\\|| |#a| |'a| Ab 1+ ... a#)"
  (shown write '(|| |.| |1| |+i| |-inf.0| |a b| |\|| |#a| |'a| Ab 1+ ... a#)))
(test-equal "#<point x: 1 y: \"2\">" (shown write (make-point 1 "2")))
(test-equal "(#<procedure car> #<procedure shown> #<procedure>)"
  (shown write (list car shown (lambda () 1))))
(test-equal "#<promise>" (shown write (delay 1)))
(test-equal "#<error \"too big:\" 5>" (shown write (guard (e (#t e)) (error "too big:" 5))))

;; Cycles get labels, and other sharing only from write-shared.
(define ring (list 'n 'e 's 'w))
(set-cdr! (cdddr ring) (cdr ring))
(test-equal "(n . #0=(e s w . #0#))" (shown write ring))
(test-equal "(n . #0=(e s w . #0#))" (shown display ring))
(test-equal "((n . #0=(e s w . #0#)) (n . #0#))" (shown write (list ring ring)))
(test-equal "(#0=(n . #1=(e s w . #1#)) #0#)" (shown write-shared (list ring ring)))
(test-equal "#0=(#0#)" (let ((x (list 1))) (set-car! x x) (shown write x)))
(test-equal "#0=#(1 (#0#))"
  (let ((v (vector 1 2))) (vector-set! v 1 (list v)) (shown write v)))
(test-equal "#0=#<point x: 1 y: (#0#)>"
  (let ((p (make-point 1 2))) (set-point-y! p (list p)) (shown write p)))
(define twice (let ((x (list 1 2))) (list x x (cdr x))))
(test-equal "((1 2) (1 2) (2))" (shown write twice))
(test-equal "((1 2) (1 2) (2))" (shown write-simple twice))
(test-equal "(#0=(1 . #1=(2)) #0# #1#)" (shown write-shared twice))

;; Course names
(test-equal "\"a\"\n" (shown write-line "a"))
(test-equal "a1(b)\n" (with-output-to-string (lambda () (print "a" 1 '("b")))))
(test-equal "a\n"
  (with-output-to-string (lambda () (fresh-line) (princ "a") (fresh-line) (fresh-line))))
(test-equal "(a \"b\")\n" (shown pp '(a "b")))
(test-equal "(define (shown print obj)
  (call-with-output-string (lambda (port) (print obj port))))\n"
  (shown pp shown))
(test-equal "[*|*]--> 2\n |\n v\n 1\n" (with-output-to-string (lambda () (draw '(1 . 2)))))
(test-error "too much to draw" "draw: expected a value of at most 400 pairs and vector elements"
            (draw (make-list 1000 0)))

;; format
(test-equal "a \"b\" ~\n" (format "~a ~S ~~~%" "a" "b"))
(test-equal "ab  |  ab|abc" (format #f "~4a|~4@a|~2a" 'ab 'ab 'abc))
(test-equal "101 17   42 ff " (format #f "~b ~o ~4d ~3@x" 5 15 42 255))
(test-equal "a  \n\nb" (format #f "~va~2%~\n    b" 3 'a))
(test-equal "1" (with-output-to-string (lambda () (format #t "~a" 1))))
(test-equal "1" (call-with-output-string (lambda (port) (format port "~a" 1))))
(let ((port (open-output-string)))
  (test-error "a value too few" "format: got 0 values, too few for the template"
              (parameterize ((current-output-port port)) (format #t "x~a")))
  (test-equal "a failed format prints nothing" "" (get-output-string port)))
(test-error "a value too many" "format: the template has no directive left for 2" (format "~a" 1 2))
(test-error "an unknown directive" "format: unknown directive \"~q\"" (format "~q" 1))
(test-error "an unfinished directive" "format: the template ends inside a directive: \"~\"" (format "~"))
(test-error "a symbol in hexadecimal" "format: expected a number, got a" (format "~x" 'a))
(test-error "a huge width" "format: a width in the template is over the limit of 1000000"
            (format "~99999999999999999999a" 1))
(test-error "no template" "format: expected a template string after the destination" (format #f))
(test-error "no destination" "format: expected a template string, #f, #t or an output port, got a"
            (format 'a "b"))

(test-end "printer")
