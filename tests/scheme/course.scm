;;; The small names that course code expects.
(test-begin "course")

(test-equal '(#t #f ()) (list true false nil))
(test-equal '(#t #f 5) (list (false? #f) (false? '()) (identity 5)))
(test-eq (if #f #f) (void 1 2))

;; Sorting
(test-equal '(() (1 2 3) #() #(1 2 3)) (map (lambda (items) (sort items <)) '(() (3 1 2) #() #(3 1 2))))
(test-equal '((1 2) (2 1)) (list (list-sort < '(2 1)) (merge-sort '(1 2) >)))
(test-equal '(2 1) (let ((items (list 2 1))) (sort items <) items))
(test-equal '((1 2 3) #(1 2 3)) (map (lambda (items) (sort! items <) items) (list (list 3 1 2) (vector 3 1 2))))
(test-error (sort < '(2 1)))
(test-error (sort (circular-list 1) <))

(define (key n) (modulo (* n n 7) 5))
(define (with-key wanted items) (filter (lambda (n) (= (key n) wanted)) items))
(do ((size 0 (+ size 1))) ((= size 40))
  (test-equal "ties keep their order"
    (append-map (lambda (wanted) (with-key wanted (iota size))) (iota 5))
    (sort (iota size) (lambda (a b) (< (key a) (key b))))))

;; Lists
(test-equal '(((z a) b) ((z a 1) b 2)) (list (fold-left list 'z '(a b)) (fold-left list 'z '(a b) '(1 2 3))))
(test-equal '(2 -8 -2) (map (lambda (reducer) (reducer - 0 '(1 2 3 4))) (list reduce reduce-left reduce-right)))
(test-equal '((a b) (b) (a b)) (list (list-head '(a b c) 2) (sublist '(a b c) 1 2) (except-last-pair '(a b c))))
(test-equal '(a) (let ((items (list 'a 'b))) (except-last-pair! items) items))
(test-equal '(b) (delq 'a '(a b a)))
(test-equal '(0 -1 -2) (make-initialized-list 3 -))
(test-error (list-head '(a) 2))
(test-error (sublist '(a b) 1 3))
(test-error (except-last-pair '()))
(for-each (lambda (delete key) (test-equal '((b 2)) (delete key (list (list key 1) '(b 2) (list key 3)))))
          (list del-assq del-assv del-assoc del-assq! del-assv! del-assoc!)
          '(a 1.5 "a" a 1.5 "a"))

;; Symbols
(test-assert (not (eq? (gensym) (gensym))))
(test-assert (let ((fresh (generate-uninterned-symbol)))
               (and (symbol? fresh) (not (eq? fresh (string->symbol (symbol->string fresh)))))))
(test-assert (string-prefix? "loop" (symbol->string (gensym 'loop))))
(test-eq 'make-boat (symbol-append 'make '- 'boat))
(test-equal '(a ab b) (sort '(b ab a) symbol<?))

;; Vectors
(test-equal #(0 1 4) (make-initialized-vector 3 square))
(test-equal '(#(b) #(a) #(b c)) (list (subvector #(a b c) 1 2) (vector-head #(a b c) 1) (vector-tail #(a b c) 1)))
(test-equal #(a #f #f) (vector-grow #(a) 3))
(test-error (vector-grow #(a b) 1))

;; Characters and strings
(test-equal '(7 11 #f #\b #f) (list (char->digit #\7 10) (char->digit #\b 16) (char->digit #\8 8) (digit->char 11 16) (digit->char 10 10)))
(test-equal "1abc1.5(1 a)" (string 1 'a "b" #\c 1.5 '(1 "a")))
(test-equal '("  42" "345" "ab**" "a")
  (list (string-pad-left "42" 4) (string-pad-left "12345" 3) (string-pad-right "ab" 4 #\*) (string-pad-right "ab" 1)))
(test-equal '(1 3 #f 4) (list (string-search-forward "an" "banana" 0) (string-search-forward "an" "banana" 2)
                              (string-search-forward "an" "banana" 4) (string-search-forward "" "boat" 4)))
(test-equal '(1 3 #f 2) (list (string-index "banana" #\a) (string-index "banana" #\a 2)
                              (string-index "banana" #\n 0 2) (string-index "ab1" char-numeric?)))
(test-error (string-index "ab" #\a 3))
(test-equal '(#t #f #t #f #t #f)
  (list (string-null? "") (string-null? "a") (string-prefix? "bo" "boat") (string-prefix? "boats" "boat")
        (string-suffix? "at" "boat") (string-suffix? "a boat" "boat")))
(test-equal '("bo" "at") (list (string-head "boat" 2) (string-tail "boat" 2)))

;; The tables of operations and coercions
(put 'add '(rational rational) 'first)
(put 'add (list 'rational 'rational) 'second)
(put-coercion 'integer 'rational 'widen)
(test-equal '(second #f #f) (list (get 'add '(rational rational)) (get 'add 'rational) (get 'integer 'rational)))
(test-equal '(widen #f) (list (get-coercion 'integer 'rational) (get-coercion 'rational 'integer)))

(test-end)
