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
(test-error "swapped arguments" "sort: expected a list or a vector" (sort < '(2 1)))
(test-error "circular" "sort: expected a list or a vector" (sort (circular-list 1) <))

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
(test-error "too few elements" "list-head: expected a count from 0 to 1, got 2" (list-head '(a) 2))
(test-error "an end past the list" "sublist: expected an end from 1 to 2, got 3" (sublist '(a b) 1 3))
(test-error "empty" "except-last-pair: expected a list that is not empty, got ()" (except-last-pair '()))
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
(test-error "shrinking" "vector-grow: expected a length of at least 2 elements, got 1"
            (vector-grow #(a b) 1))

;; Characters and strings
(test-equal '(7 11 #f #\b #f) (list (char->digit #\7 10) (char->digit #\b 16) (char->digit #\8 8) (digit->char 11 16) (digit->char 10 10)))
(test-equal "1abc1.5(1 a)" (string 1 'a "b" #\c 1.5 '(1 "a")))
(test-equal '("  42" "345" "ab**" "a")
  (list (string-pad-left "42" 4) (string-pad-left "12345" 3) (string-pad-right "ab" 4 #\*) (string-pad-right "ab" 1)))
(test-equal '(1 3 #f 4) (list (string-search-forward "an" "banana" 0) (string-search-forward "an" "banana" 2)
                              (string-search-forward "an" "banana" 4) (string-search-forward "" "boat" 4)))
(test-equal '(1 3 #f 2) (list (string-index "banana" #\a) (string-index "banana" #\a 2)
                              (string-index "banana" #\n 0 2) (string-index "ab1" char-numeric?)))
(test-error "a start past the string" "string-index: expected a start from 0 to 2, got 3"
            (string-index "ab" #\a 3))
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

;; Trimming and searching
(test-equal '("a b" "a b\n" " a b" "" "1a2")
  (list (string-trim " a b\n") (string-trim-left " a b\n") (string-trim-right " a b\n")
        (string-trim "  ") (string-trim "x1a2y" char-numeric?)))
(test-equal '((1 3) () (0 1)) (list (string-search-all "ana" "banana") (string-search-all "x" "") (string-search-all "" "a")))
(test-equal '(#t #f) (list (substring? "oa" "boat") (substring? "ao" "boat")))
(test-equal '(a1 "a" "(\"a\")") (list (symbol 'a 1) (char->string #\a) (write-to-string '("a"))))

;; Other habits from MIT Scheme and DrRacket
(declare (usual-integrations))
(provide (all-defined-out))
(#%provide twice)
(require (planet neil/sicp))
(define-integrable (twice x) (* 2 x))
(define here (the-environment))
(test-equal '(4 6) (list (eval '(twice 2) here) (eval '(twice 3) (nearest-repl/environment))))
(test-error "with locals" "only at the top level" (test-read-eval-string "(let ((x 1)) (the-environment))"))
(test-error "two expressions" "one expression" (test-read-eval-string "1 2"))
(test-equal 8 (test-read-eval-string "(twice 4)"))
(test-equal '(1 2) (with-values (lambda () (values 1 2)) list))
(let* ((tree '((a) . b)) (copy (tree-copy tree)))
  (test-equal tree copy)
  (test-assert (not (eq? (car tree) (car copy)))))
(test-error "circular" "tree-copy: expected a list that is not circular" (tree-copy (circular-list 1)))
(let ((times #f))
  (test-equal 'result (with-timings (lambda () 'result) (lambda all (set! times all))))
  (test-equal '(#t #t #t) (map exact-nonnegative-integer? times)))
(2d-put! 'row 'column 1)
(2d-put! 'row 'other 2)
(test-equal '(1 2 #f #f) (list (2d-get 'row 'column) (2d-get 'row 'other) (2d-get 'row 'row) (2d-get 'column 'row)))

;; Folding changes more than capitals, and write puts bars around all that it would.
(test-equal "(|Ab| |straße| |λόγος| |ǅ| λ)" (write-to-string '(|Ab| |straße| |λόγος| |ǅ| λ)))

(test-end)
