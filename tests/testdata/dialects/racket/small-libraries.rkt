#lang racket
(require data/queue racket/flonum srfi/13 test-engine/racket-tests)
(define-syntax-rule (show e ...) (for-each println (list e ...)))

(define q (make-queue))
(for ([n 4]) (enqueue! q n))
(enqueue-front! q 'a)
(show q (dequeue! q) (dequeue! q) (queue->list q) (queue-length q) (queue-empty? q) (queue? q) (non-empty-queue? 1))
(queue-filter! q odd?)
(for/list ([n (in-queue q)]) n)
(with-handlers ([exn:fail:contract? (lambda (e) 'empty)]) (dequeue! (make-queue)))

(show (fl+ 1. 2.5) (fl/ 1. 0.) (fl< 1. 2.) (flsqrt -1.) (flexpt 2. 0.) (flround 2.5) (->fl 3) (fl->exact-integer 4.) (flmax 1. 2.))

(show (string-take "pontoon" 2) (string-drop "pontoon" 2) (string-take-right "pontoon" 2) (string-drop-right "pontoon" 2)
      (string-pad "12" 4) (string-pad "12345" 3) (string-pad-right "ab" 4 #\.)
      (string-trim " a ") (string-trim-right " a ") (string-trim-both "xax" #\x)
      (string-index "abab" #\b) (string-index-right "abab" #\b) (string-count "abab" #\a)
      (string-contains "abab" "ba") (string-contains-ci "abab" "C") (string-prefix? "a" "ab") (string-suffix? "a" "ab")
      (string-reverse "abc") (string-concatenate '("a" "b")) (string-join '("a" "b")) (string-join '("a" "b") "/" 'prefix)
      (string-tabulate (lambda (i) #\a) 2) (string-tokenize " a  b") (string-null? "")
      (string-filter char-numeric? "a1") (string-delete #\a "a1") (string-fold cons '() "ab") (string-fold-right cons '() "ab")
      (string-any #\a "ba") (string-every char-numeric? "1a") (string-map char-upcase "ab"))
(for/list ([holds? (list string= string< string> string<= string>= string<>)]) (and (holds? "ab" "ac") #t))

(test)
(check-expect (next 1) 2)
(define (next n) (+ n 1))
(test)
(check-within (list 1.0) (list 1.01) .1)
(test)
(check-error (error "no") "no")
(check-member-of 1 2 1)
(check-range 1 0 2)
(check-satisfied 1 odd?)
(test)

(define (primes-to n)
  (local-require (only-in math/number-theory prime?))
  (filter prime? (range n)))
(primes-to 10)

(format "~.a ~.s ~.v" "a" "b" 'c)
(parameterize ([error-print-width 8]) (format "~.a" (range 10)))

(list #<<END
a "here" string \n
 (END

END
      #<<--
--
      )

(define-syntax-rule (first-lines e ...)
  (show (with-handlers ([exn:fail? (lambda (x) (take (string-split (exn-message x) "\n") 2))]) e) ...))
(first-lines (vector-ref (vector 1 2) 2) (vector-set! (vector) 0 0) (string-ref "abc" 3) (string-ref "" 0)
             (list-ref '(1 2) 2) (list-ref '() 0) (list-tail '(1 2) 3))
