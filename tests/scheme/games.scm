;;; Button, Wythoff, Ghost and expressions.

(define (complaint thunk)
  (guard (e ((error-object? e)
             (cons (error-object-message e) (error-object-irritants e))))
    (thunk)))

(test-begin "button")
(test-equal '(1 3) (button-winning-moves '(3 1 4 1 5)))
(test-equal '(1 3) (button-winning-moves #(3 1 4 1 5)))
(test-equal '(1) (button-winning-moves '(1)))
(test-equal '() (button-winning-moves '(1 1)))
(test-equal #t (button-first-wins? '(2 1)))
(test-equal #f (button-first-wins? '(2 2 1)))
(test-equal (list (expt 10 30)) (button-winning-moves (list (expt 10 30) 1)))
(test-equal #t (button-first-wins? (make-list 100001 1)))
(test-equal '("expected an exact positive integer on square 2, got" 0)
            (complaint (lambda () (button-first-wins? '(1 0)))))
(test-error "an empty board" "button-first-wins?: expected a board that is not empty, got ()"
            (button-first-wins? '()))
(test-error "an inexact square"
            "button-first-wins?: expected an exact positive integer on square 1, got 2.0"
            (button-first-wins? '(2.0)))
(test-error "a negative bignum" "button-first-wins?: expected an exact positive integer on square 1"
            (button-first-wins? (list (- (expt 10 30)))))
(test-error "a circular board" "button-first-wins?: expected a list or a vector"
            (button-first-wins? (circular-list 1 2)))
(test-end "button")

(test-begin "wythoff")
(test-equal #t (wythoff-first-wins?))
(test-equal '((3 0) (6 5)) (wythoff-winning-moves 8 1 0))
(test-equal '((0 3) (2 4) (3 0) (4 2) (5 6) (6 5) (7 7))
            (filter (lambda (square) (not (apply wythoff-first-wins? 8 square)))
                    (map (lambda (i) (list (quotient i 8) (remainder i 8)))
                         (iota 64))))
(let ((last (- (expt 10 100) 1)))
  (test-equal `((,(- last 5) ,(- last 3)) (,(- last 3) ,(- last 5)) (,last ,last))
              (wythoff-winning-moves (expt 10 100) (- last 5) (- last 5))))
(test-error "no column" "wythoff-first-wins?: expected no arguments, or a size, a row and a column"
            (wythoff-first-wins? 8 1))
(test-error "off the board" "wythoff-first-wins?: the queen at row 8, column 0 is off the board"
            (wythoff-first-wins? 8 8 0))
(test-error "no squares" "wythoff-winning-moves: expected a board size of at least 1, got 0"
            (wythoff-winning-moves 0 0 0))
(test-error "a huge board" "wythoff-winning-moves: the number is too large"
            (wythoff-winning-moves (expt 10 20000) 0 0))
(test-equal "     0   1
   ┌───┬───┐
 0 │ · │ · │
   ├───┼───┤
 1 │ Q │ * │
   └───┴───┘
     ·  red: the player to move wins
     ●  blue: the player to move loses
     Q  the queen, on red
     *  blue, and a winning move for the queen
"
            (let ((port (open-output-string)))
              (parameterize ((current-output-port port))
                (wythoff-show 2))
              (get-output-string port)))
(test-equal '("a board of size 101 is too large to draw; the limit is 100")
            (complaint (lambda () (wythoff-show 101))))
(test-error "no column to show" "wythoff-show: expected a row and a column, got only a row"
            (wythoff-show 8 1))
(test-error "an unknown format" "wythoff-save: expected a file name that ends in .png or .svg"
            (wythoff-save 8 "board.gif"))
(test-end "wythoff")

(test-begin "ghost")
(define words '("chirp" "cat" "dark" "dog" "donate" "donut"))
(test-equal #f (ghost-first-wins? words))
(test-equal #f (ghost-first-wins? '()))
(test-equal #t (ghost-first-wins? #("bear")))
(test-equal '(#\b #\z) (ghost-winning-moves '("Zoom" "cat" "BEAR")))
(test-equal '(#\o) (ghost-winning-moves words "d"))
(test-equal '("the game is already over: \"cat\" is a word")
            (complaint (lambda () (ghost-winning-moves words "cat"))))
(test-error "an apostrophe" "ghost-first-wins?: expected only the letters a to z, got \"don't\""
            (ghost-first-wins? '("don't")))
(test-error "a symbol for a word" "ghost-first-wins?: expected each word to be a string, got cat"
            (ghost-first-wins? '(cat)))
(test-end "ghost")

(test-begin "expressions")
(test-equal '(* (+ 1 2) 34) (parse-expression "((1 + 2) * 34)"))
(test-equal '(- 7 (* 0 9)) (parse-expression/single-digit " (7-(0*9))\n"))
(test-equal (expt 10 50) (parse-expression (number->string (expt 10 50))))
(test-equal 102 (expression-value '(* (+ 1 2) 34)))
(test-equal -4 (expression-value '(- (- 1 2) (- 6 3))))
(test-equal 5 (expression-value 5))
(test-equal "((1 + 2) * 34)" (expression->string '(* (+ 1 2) 34)))
(test-equal '("column 4: expected an operator (+, - or *), got \"2\"")
            (complaint (lambda () (parse-expression "(1 2 + 3)"))))
(test-error "no parentheses" "parse-expression: column 2: expected the end of the input, got \"+\""
            (parse-expression "1+2"))
(test-error "two digits" "parse-expression/single-digit: column 7: expected a constant of one digit"
            (parse-expression/single-digit "(1 + 23)"))
(test-error "an unknown operator"
            "expression-value: expected an exact integer, or a list of +, - or * and two operands"
            (expression-value '(/ 1 2)))
(test-error "three operands"
            "expression-value: expected an exact integer, or a list of +, - or * and two operands"
            (expression-value '(+ 1 2 3)))
(test-error "a variable"
            "expression-value: expected an exact integer, or a list of +, - or * and two operands"
            (expression-value '(+ 1 x)))
(test-error "a negative constant" "expression->string: expected constants that are not negative, got -2"
            (expression->string '(+ 1 -2)))

(define (grow times tree step)
  (if (= times 0) tree (grow (- times 1) (step tree) step)))

(let ((deep (grow 50000 0 (lambda (tree) `(+ 1 (+ ,tree 1))))))
  (test-equal 100000 (expression-value deep))
  (test-assert (equal? deep (parse-expression (expression->string deep)))))

(let ((circular (list '+ 1 (list '* 2 3))))
  (set-car! (cdr (third circular)) circular)
  (test-equal "expected a tree that is not circular, got"
              (car (complaint (lambda () (expression-value circular)))))
  (test-error "circular" "expression->string: expected a tree that is not circular"
              (expression->string circular)))

(let ((huge (expt 2 3000000)))
  (test-error "a huge product" "expression-value: the exact number would be too large"
              (expression-value (list '* huge huge))))
(test-end "expressions")
