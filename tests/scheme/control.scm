;;; Continuations, exceptions, parameters, promises and redefinition.

(define events '())
(define (note! event) (set! events (cons event events)))
(define (take-events!) (let ((taken (reverse events))) (set! events '()) taken))
(define (wound name thunk)
  (dynamic-wind (lambda () (note! (list 'in name))) thunk (lambda () (note! (list 'out name)))))
(define (at-depth n thunk) (if (= n 0) (thunk) (+ 1 (at-depth (- n 1) thunk))))

(test-begin "control")

(test-group "apply and values"
  (test-equal 10 (apply + 1 2 '(3 4)))
  (test-equal 100000 (apply (lambda all (length all)) (make-list 100000 0)))
  (test-equal 3 (apply apply + '((1 2))))
  (test-error "no final list" "apply: expected a list as the last argument, got 2" (apply + 1 2))
  (test-equal '(() (1) (1 2)) (map (lambda (all) (call-with-values (lambda () (apply values all)) list)) '(() (1) (1 2))))
  (test-equal '(1 2) (call-with-values (lambda () (call/cc (lambda (k) (k 1 2)))) list))
  (test-equal '(1 2) (call-with-values (lambda () (dynamic-wind void (lambda () (values 1 2)) void)) list)))

(test-group "continuations"
  (test-equal 3 (+ 1 (call/cc (lambda (k) (+ 10 (k 2))))))
  (test-equal 'same ((call/cc call/cc) (lambda (x) 'same)))
  (test-equal "a deep continuation can be entered again and again" '(30000 30001 30002)
    (let ((again #f) (results '()))
      (let ((result (at-depth 30000 (lambda () (call/cc (lambda (k) (set! again k) 0))))))
        (set! results (cons result results)))
      (if (< (length results) 3) (again (length results)) (reverse results))))
  (test-equal "a capture at every depth" 20000
    (let climb ((n 20000)) (if (= n 0) 0 (+ 1 (call/cc (lambda (k) (climb (- n 1))))))))
  (test-equal "a loop resumes with the variables it had" '(0 1 2 2)
    (let ((again #f))
      (do ((i 0 (+ i 1))) ((= i 3))
        (note! i)
        (when (= i 1) (call/cc (lambda (k) (set! again k)))))
      (if (< (length events) 4) (again #f) (take-events!))))
  (test-equal '((in a) (in b) (out b) (out a) (in c) (out c) (in a) (in b) (out b) (out a))
    (let ((inside #f))
      (wound 'a (lambda () (wound 'b (lambda () (call/cc (lambda (k) (set! inside k)))))))
      (if inside
          (let ((k inside)) (set! inside #f) (wound 'c (lambda () (k 0))))
          (take-events!)))))

(test-group "exceptions"
  (test-equal 43 (with-exception-handler (lambda (x) (* x 2)) (lambda () (+ 1 (raise-continuable 21)))))
  (test-equal "a handler runs under the outer handlers" '(outer inner 1)
    (guard (e (#t (cons 'outer e)))
      (with-exception-handler (lambda (x) (raise (list 'inner x))) (lambda () (raise 1)))))
  (test-equal "raise: a handler returned from an exception that is not continuable: 1"
    (guard (e ((error-object? e) (condition/report-string e)))
      (with-exception-handler (lambda (x) 0) (lambda () (raise 1)))))
  (test-equal '("boom" (1 "two")) (guard (e (#t (list (error-object-message e) (error-object-irritants e)))) (error "boom" 1 "two")))
  (test-equal "f: went wrong 1" (guard (e (#t (condition/report-string e))) (error 'f "went wrong" 1)))
  (test-equal "(a b) 1" (guard (e (#t (condition/report-string e))) (error '(a b) 1)))
  (test-equal 2 (guard (e ((assq 'b e) => cdr)) (raise '((a . 1) (b . 2)))))
  (test-equal "guard passes on from where it was raised" '(6 (in a) (out a) (in a) (out a))
    (let ((result (with-exception-handler
                   (lambda (x) 5)
                   (lambda () (guard (e (#f 0)) (wound 'a (lambda () (+ 1 (raise-continuable 0)))))))))
      (cons result (take-events!))))
  (test-equal "failed operations raise error objects"
    '("car: expected a pair, got 0" "unbound variable: nonesuch" "expected a procedure to call, got 5"
      "car: expected 1 argument, got 0" "unbound variable: nonesuch")
    (map (lambda (thunk) (guard (e ((error-object? e) (condition/report-string e))) (thunk)))
         (list (lambda () (car 0)) (lambda () nonesuch) (lambda () (5)) (lambda () (car)) (lambda () (set! nonesuch 1)))))
  (test-equal '(#t #f) (guard (e (#t (list (read-error? e) (file-error? e)))) (read (open-input-string "("))))
  (test-equal '(#f #t) (guard (e (#t (list (read-error? e) (file-error? e)))) (load "nonesuch")))
  (test-equal "map: expected a list, got 1" (guard (e (#t (condition/report-string e))) (eval '(map car 1))))
  (test-equal 'deep (guard (e (#t e)) (at-depth 50000 (lambda () (raise 'deep))))))

(test-group "parameters"
  (define width (make-parameter 1 (lambda (n) (* n 10))))
  (test-equal '(10 20 10) (list (width) (parameterize ((width 2)) (width)) (width)))
  (test-equal 10 (guard (e (#t (width))) (parameterize ((width 2)) (raise 0))))
  (test-equal "winders see the parameters of their own call" '(20 20)
    (begin
      (call/cc (lambda (k)
                 (parameterize ((width 2))
                   (dynamic-wind (lambda () (note! (width)))
                                 (lambda () (parameterize ((width 3)) (k 0)))
                                 (lambda () (note! (width)))))))
      (take-events!)))
  (test-error "not a parameter" "parameterize: expected a parameter object" (parameterize ((car 1)) 0))
  (test-error "a value that the converter refuses" "parameterize: expected an output port, got 1"
              (parameterize ((current-output-port 1)) 0)))

(test-group "promises"
  (test-equal '(1 1 (ran)) (let ((p (delay (begin (note! 'ran) 1)))) (list (force p) (force p) (take-events!))))
  (test-equal "the value that comes first stays" 'inner
    (letrec ((first? #t)
             (p (delay (if first? (begin (set! first? #f) (force p) 'outer) 'inner))))
      (force p)))
  (test-equal '(1 1 (ran))
    (let* ((inner (delay (begin (note! 'ran) 1))) (outer (delay-force inner)))
      (list (force outer) (force inner) (take-events!))))
  (test-equal 'end (force (let chain ((n 100000)) (if (= n 0) (delay 'end) (delay-force (chain (- n 1)))))))
  (test-assert (promise? (force (delay (delay 1)))))
  (test-equal '(1 2) (list (force (make-promise (make-promise 1))) (force 2))))

(define (second-of l) (list (cadr l) (if (not (zero? 0)) 'odd 'even)))
(define (sign-through redefine!) (let ((before (abs -1))) (redefine!) (list before (abs -1))))
(define-record-type box (make-box content) box? (content unbox))
(define (open b) (list (unbox b)))
(define (count-down n) (if (= n 0) 'done (sqrt n)))
(test-group "redefinition"
  (test-equal '(2 even) (second-of '(1 2)))
  (test-equal '(mine odd) (fluid-let ((cadr (lambda (l) 'mine)) (zero? (lambda (n) #f))) (second-of '(1 2))))
  (test-equal '(2 odd) (fluid-let ((not (lambda (x) x))) (second-of '(1 2))))
  (test-equal "a running frame sees it" '(1 new) (sign-through (lambda () (set! abs (lambda (n) 'new)))))
  (test-equal "the prelude and macros keep the old one" '((1) (0 1))
    (fluid-let ((cons vector) (car vector) (append vector)) (list (map - '(-1)) `(0 ,@'(1)))))
  (test-equal '((1) (1) (other)) (list (open (make-box 1)) (open (make-box 1)) (fluid-let ((unbox (lambda (b) 'other))) (open 0))))
  (test-equal 'done (fluid-let ((sqrt (lambda (n) (count-down (- n 1))))) (count-down 100000)))
  (test-equal "a continuation through a redefined primitive" '(3 even)
    (fluid-let ((cadr (lambda (l) (call/cc (lambda (k) (at-depth 20000 (lambda () (k 3))))))))
      (second-of '(1 2)))))

(test-end "control")
