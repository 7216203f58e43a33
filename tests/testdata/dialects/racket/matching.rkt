#lang racket
;; The patterns of match, and its kin.
(struct point (x y))
(struct point3 point (z))
(define-struct leaf (value))
(define (describe obj)
  (match obj
    [0 'zero]
    ["s" 'string]
    [#\a 'char]
    [#t 'true]
    ['() 'empty]
    ['apple 'apple]
    ['(1 2) 'one-two]
    [(? number? n) #:when (< n 0) 'negative]
    [(and n (? number?) (not 7)) (list 'number n)]
    [(list 'same x x) (list 'twice x)]
    [(list (or 'add 'plus) a b) (+ a b)]
    [(list 'let (list (list names inits) ...) body ..1) (list names inits body)]
    [(list 'ends first _ ... last) (list first last)]
    [(list 'split (? symbol? symbols) ... (? number? numbers) ..2) (list symbols numbers)]
    [(list-rest 'rest a more) (list a more)]
    [`(quasi ,a (,b . ,c) ,@more) (list a b c more)]
    [`(many (,keys ,values) ... end) (list keys values)]
    [`#(v ,x) (list 'quasi-vector x)]
    [(cons a b) (list 'pair a b)]
    [(vector a b ___) (list 'vector a b)]
    [(box x) (list 'box x)]
    [(mcons a b) (list 'mcons a b)]
    [(point3 x _ z) (list 'point3 x z)]
    [(point x (app - y)) (list 'point x y)]
    [(struct leaf (v)) (list 'leaf v)]
    [(regexp #rx"^(a+)b" (list _ as)) as]
    [(pregexp "\\d") 'digit]
    [(hash-table ('k v)) (list 'hash v)]
    [else (list 'other else)]))
(for ([obj (list 0 "s" #\a #t '() 'apple '(1 2) -1 5 7 '(same (1) (1)) '(same 1 2) '(plus 1 2)
                 '(let ((a 1) (b 2)) x y) '(let ()) '(ends 1 2 3 4) '(ends 1 2) '(split a b 1 2) '(split a 1)
                 '(rest 1 2 . 3) '(quasi 1 (2 3) 4 5) '(many (a 1) (b 2) end) #(v 1) #(1 2 3) #() (box 1)
                 (mcons 1 2) (point3 1 2 3) (point 1 2) (make-leaf 1) "aab" "x1" (hash 'j 1 'k 2) (hash) #f)])
  (println (describe obj)))

(match '((1 2) (3) ()) [(list (list xs ...) ...) xs])
(match '(1 2 3 4) [(list a ... b c ...) (list a b c)])
(match '(1 2 3) [(list-no-order 3 a b) (list a b)])
(match '(1 2 3) [(list-no-order 2 others ...) others])
(match (hash 1 2) [(hash-table (k v) ...) (list k v)])
(match '(2 1) [(or (list 1 x) (list x 1)) x])
(match 7 [(app (λ (n) (quotient/remainder n 2)) q r) (list q r)])
(match '(0 1 2 3) [`(0 ,@(list a b) 3) (list a b)])
(match '(1 2 . 3) [(list* a b c) (list a b c)])
(match '(unquote-me 1) [`(,head ,(? odd? n)) (list head n)])
(let ([wanted 2]) (match '(1 2) [(list (== wanted) _) 'first] [(list _ (== wanted)) 'second]))
(match 1 [n (=> skip) (if (odd? n) (skip) 'even)] [_ 'skipped])
(match 1 [x (define y (+ x 1)) (* y 2)])
(let ([list '(1 2)] [car 0] [pair? 0] [next 3]) (match list [(list a b) (+ a b car next)]))
(let ([x 'outer]) (match '(1 2) [(list x 3) x] [_ x]))
(match '(1 2) [(list first rest) (+ first rest)])
(match (begin (display "once ") '(1)) [(list) 0] [(list a b) 2] [(list a) 1])
(let loop ([n 300000]) (match n [0 'done] [_ (loop (- n 1))]))

(match* (1 '(2)) [(a '()) 'no] [(a (list b)) #:when (< a b) (list a b)])
(match/values (values 1 2) [(a b) (+ a b)])
(map (match-lambda [(cons a _) a] [_ #f]) '((1) 2))
((match-lambda* [(list a b) (+ a b)] [(list a) a]) 1 2)
((match-lambda** [(1 b) b] [(_ _) #f]) 1 2)
(match-let ([(list a b) '(1 2)] [(point x _) (point 3 4)]) (list a b x))
(match-let* ([(cons a b) '(1 2)] [(list c) b]) (list a c))
(match-let-values ([(a (list b)) (values 1 '(2))]) (list a b))
(match-define (list one (vector two) more ...) '(1 #(2) 3 4))
(list one two more)
(define (inner p) (match-define (point x y) p) (+ x y))
(inner (point 1 2))
(define/match (factorial n) [(0) 1] [(n) (* n (factorial (- n 1)))])
(define/match (zip as bs [done '()])
  [('() _ _) (reverse done)]
  [((cons a as) (cons b bs) _) (zip as bs (cons (list a b) done))])
(define/match (how-many . items) [('()) 'none] [(_) 'some])
(list (factorial 5) (zip '(1 2) '(a b)) (how-many) (how-many 1))
(define-syntax-rule (first-of expression) (match expression [(list x _ (... ...)) x]))
(first-of '(1 2))

(define-syntax-rule (message-of expression)
  (with-handlers ([exn:fail? exn-message]) expression))
(message-of (match '(1 a) [2 3]))
(message-of (let () (match-define (list a) 1) a))
(message-of (zip '(1) '()))
