;; This spec uses every clause and every helper of version 1.
(grading-spec 1
  (title "Every clause")
  (limits (steps 100000) (depth 1000) (memory-mib 4) (seconds 20))
  (uses square)
  (watches reverse))

(import (prefix (only (srfi 1) fold) list:))

(define-library (spec numbers)
  (export tolerance)
  (import (scheme base))
  (begin (define tolerance 1/1000)))
(import (spec numbers))

(define (close? got expected) (< (abs (- got expected)) tolerance))
(define (total items) (list:fold + 0 items))
(define-syntax expect-each
  (syntax-rules ()
    ((_ (expression expected) ...) (begin (expect expression expected) ...))))

(question 1 "Roots"
  (answers (sqrt square-root root))
  (check "is close" (points 2.25)
    (expect (sqrt 2) 1.4142 close?))
  (check "undoes square" (points 0.5)
    (expect (square (sqrt 9)) 9 close?)))

(question 2 "Lists"
  (answers backwards greet)
  (check "reverses" (needs backwards)
    (expect-each ((backwards '()) '()) ((backwards '(1 2 3)) '(3 2 1)))
    (expect (total (backwards '(1 2 3))) 6))
  (check "does its own work" (points 2) (needs backwards)
    (trying "backwards of two")
    (let ((calls (calls-of (lambda () (backwards '(1 2))))))
      (unless (null? calls) (wrong "no calls" calls))))
  (check "is iterative" (needs backwards)
    (trying '(backwards (iota 100)))
    (when (> (depth-of (lambda () (backwards (iota 100)))) 50)
      (wrong "a flat stack" "a deep one")))
  (check "prints"
    (expect (output-of (lambda () (greet "Dana"))) "Hello, Dana")))

;; Each pair of checks does the same work, which is within the default limits
;; but beyond those of the header.
(question "3b" "Limits"
  (answers spin dive hoard)
  (check "steps of the header" (needs spin) (spin))
  (check "steps of its own" (needs spin) (limits (steps 5000000) (seconds 25)) (spin))
  (check "depth of the header" (needs dive) (dive))
  (check "depth of its own" (needs dive) (limits (depth 20000)) (dive))
  (check "memory of the header" (needs hoard) (limits (steps 10000000)) (hoard))
  (check "memory of its own" (needs hoard) (limits (steps 10000000) (memory-mib 128)) (hoard)))

(question 4 "Extra"
  (answers extra)
  (bonus)
  (check "gives 42" (points 3) (expect (extra) 42))
  (check "defines square" (needs sqrt)
    (expect (answered? 'sqrt) #t)
    (expect (answered? 'square) #t)))
