;;; The assignment's examples, each with its result: pontoon scm/examples.scm

(load "assignment.scm")

;; Like write, but shows (quote x) as it was typed: 'x.
(define (write-code code)
  (cond ((not (pair? code)) (write code))
        ((eq? (car code) 'quote)
         (display "'")
         (write (cadr code)))
        (else
         (display "(")
         (write-code (car code))
         (for-each (lambda (part) (display " ") (write-code part)) (cdr code))
         (display ")"))))

;; Prints an expression, whatever it prints itself, and then its value.
(define-syntax example
  (syntax-rules ()
    ((_ expression)
     (begin
       (write-code 'expression)
       (newline)
       (let ((value expression))
         (display "=> ")
         (write value)
         (newline))))))

(define (heading text)
  (for-each display (list "\n;;; " text "\n")))

(display ";;; Question 1: reverse\n")
(example (reverse1 '(1 2 3 4)))
(example (reverse1 '((1 2) (3 4))))
(example (reverse2 '(1 2 3 4)))
(example (reverse2 '((1 2) (3 4))))

(heading "Question 2: mapi")
(example (mapi square '(1 2 3 4)))

(heading "Question 3: substitute")
(example (substitute '((1 2) ((3 1))) 1 5))
(example (substitute 1 1 5))

(heading "Question 4: remove")
(example (remove '(1 (2 1)) 1))
(example (remove 1 1))
(example (remove '(1) 1))
(example (remove '(1 (2 (1))) 1))
(example (remove '(1 () 2) 1))

(heading "Question 5: twenty-one")
(example (with-deck '(10 9 8 8) (lambda () (twenty-one (stop-at 16) (stop-at 16)))))
(example (with-deck '(10 9 8 9) (lambda () (twenty-one (stop-at 16) (stop-at 16)))))

(heading "Question 6: stop-at and watch-player")
(example ((stop-at 16) (make-hand 6 15) 8))
(example ((stop-at 16) (make-hand 6 16) 8))
(example (with-deck '(6 8 4 7 10 3 9 10 7 9)
           (lambda ()
             (test-strategy (watch-player (stop-at 16) 'yael)
                            (watch-player (stop-at 15) 'ido)
                            2))))

(heading "Question 7: both")
(example ((both (stop-at 19) (stop-at 16)) (make-hand 6 15) 8))
(example ((both (stop-at 19) (stop-at 16)) (make-hand 6 17) 8))
(example ((both (stop-at 19) hit?) (make-hand 10 19) 8))
