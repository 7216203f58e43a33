;;; A spec for another homework: pontoon grade --spec homework.scm answers.scm

(grading-spec 1
  (title "Homework 2")
  (limits (steps 100000)))

(define (close? got expected) (< (abs (- got expected)) 0.001))

(question 1 "Square roots"
  (answers (sqrt square-root))
  (check "finds roots" (points 2.5)
    (expect (sqrt 9) 3 close?)
    (expect (sqrt 2) 1.4142 close?)))

(question 2 "Factorial"
  (answers factorial)
  (check "multiplies"
    (expect (factorial 0) 1)
    (expect (factorial 5) 120))
  (check "is iterative"
    (trying '(factorial 100))
    (let ((depth (depth-of (lambda () (factorial 100)))))
      (when (> depth 10)
        (wrong "a stack at most 10 deep" depth)))))

(question "3a" "Greeting" (bonus)
  (answers greet)
  (check "prints the name"
    (expect (output-of (lambda () (greet "Ido"))) "Hello, Ido")))
