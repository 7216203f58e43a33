#lang racket
;; Only the line and column are compared, since the path depends on the checkout.
(define (place obj) (displayln (regexp-match #rx"[0-9]+:[0-9]+>" (~a obj))))
(define-syntax cons-stream
  (syntax-rules ()
    ((_ a b) (cons a (delay b)))))
(place (cons-stream 1 2))
(define-syntax-rule (thunk-pair a b) (cons a (lambda () b)))
(place (thunk-pair 1 2))
(define-syntax my-delay
  (syntax-rules ()
    ((_ e) (lambda () e))))
(place (my-delay 1))
(define-syntax-rule (my-cons a b) (cons a (my-delay b)))
(place (my-cons 1 2))
(define-syntax-rule (later e) (delay e))
(place (later 1))
(define-syntax-rule (same e) e)
(place (same (lambda () 1)))
(place (cdr (cons-stream (lambda () 1) 2)))

(define ones (cons-stream 1 ones))
(void (force (cdr ones)))
ones
(displayln ones)
(write (cdr ones))
(newline)
(define twos (cons-stream 2 (cons-stream 'a twos)))
(void (force (cdr (force (cdr twos)))))
twos
(define done (delay (list 'a "b")))
(void (force done))
done
(list done done)
(displayln (list done))
(mcons done 1)
(let ((p (delay (mcons 'a 2)))) (force p) (list 'a p))
(let ((p (delay 'a))) (force p) p)
