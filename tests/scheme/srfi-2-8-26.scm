(test-begin "srfi-2-8-26")

(test-group "and-let*"
  (test-eq #t (and-let* ()))
  (test-eqv 2 (and-let* () 1 2))
  (test-eqv 1 (and-let* ((x 1))))
  (test-eqv 3 (and-let* (((+ 1 2)))))
  (test-eqv 5 (let ((x 5)) (and-let* (x))))
  (test-eq #f (let ((x #f)) (and-let* (x) 'reached)))
  (test-eqv 30 (and-let* ((entry (assv 2 '((1 . 5) (2 . 15)))) (n (cdr entry)) ((odd? n))) (* n 2)))
  (test-eq "stops at the first false clause" #f (and-let* ((x #f) ((car x))) (car x)))
  (test-eqv "a name may be bound again" 4 (and-let* ((x 1) (x (+ x 1)) (x (* x 2))) x))
  (test-eqv "the body may define" 3 (and-let* ((x 1)) (define y 2) (+ x y)))
  (test-eqv "hygiene" 7 (let ((value 7) (x 1)) (and-let* (x) value)))
  (test-error "a malformed clause" "expected (name expression)"
              (eval '(and-let* ((x 1 2)) x) system-global-environment)))

(test-group "receive"
  (test-equal '(3 1) (receive (q r) (floor/ 7 2) (list q r)))
  (test-equal '(1 (2 3)) (receive (first . rest) (values 1 2 3) (list first rest)))
  (test-equal '() (receive all (values) all))
  (test-error "too few values" "receive: expected 2 values, got 1" (receive (a b) (values 1) a)))

(test-group "cut and cute"
  (test-equal '() ((cut list)))
  (test-equal '(1 2 3 4) ((cut list 1 <> 3 <>) 2 4))
  (test-equal '(1 2 3 4) ((cut list <> 2 <...>) 1 3 4))
  (test-equal '(1 2 3 4) ((cute list <> 2 <...>) 1 3 4))
  (test-equal '(1) ((cute list 1 <...>)))
  (test-eqv "the procedure may be a slot" 6 ((cut <> 2 3) *))
  (test-eqv 5 ((cute <> 2 <>) + 3))
  (test-error "more arguments than slots" "cut: expected 1 argument, got 2" ((cut list <>) 1 2))
  (test-equal "hygiene" '(1 2 3 4)
              (let ((slot 1) (rest 2) (value 3)) ((cute list slot rest value <>) 4)))
  (let ((calls 0))
    (define (next!) (set! calls (+ calls 1)) calls)
    (test-equal "cut evaluates at each call" '((1 . a) (2 . b)) (map (cut cons (next!) <>) '(a b)))
    (test-equal "cute evaluates once" '((3 . a) (3 . b)) (map (cute cons (next!) <>) '(a b))))
  (test-error "<...> in the middle" "must come last"
              (eval '(cut list <...> 1) system-global-environment)))

(test-end "srfi-2-8-26")
