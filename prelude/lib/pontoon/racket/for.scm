;;; The for family

;; (for (clause ...) body ...)
;; Evaluates body for each element of some sequences, until the shortest ends. A clause is
;; [name sequence], [(name ...) sequence], #:when test, #:unless test, #:break test or
;; #:final test. What follows a keyword is a loop inside what comes before it.
(define-syntax for
  (syntax-rules ()
    ((_ . parts) (%for parallel () (void) (ignored () #f) . parts))))

;; (for* (clause ...) body ...)
;; Like for, but each clause is a loop inside the one before.
(define-syntax for*
  (syntax-rules ()
    ((_ . parts) (%for nested () (void) (ignored () #f) . parts))))

;; (for/list (clause ...) body ...)
;; Like for, and returns the list of the values of body.
(define-syntax for/list
  (syntax-rules ()
    ((_ . parts)
     (%for parallel ((items '())) (reverse items) (item ((cons item items)) #f) . parts))))

;; (for*/list (clause ...) body ...)
;; Like for/list, with nested loops.
(define-syntax for*/list
  (syntax-rules ()
    ((_ . parts)
     (%for nested ((items '())) (reverse items) (item ((cons item items)) #f) . parts))))

;; (for/fold ((name initial) ... [#:result expression]) (clause ...) body ...)
;; Like for, but the values of body are those of the names in the next turn. Returns the
;; last of them, or else expression.
(define-syntax for/fold
  (syntax-rules ()
    ((_ . parts) (%for/fold parallel . parts))))

;; (for*/fold ((name initial) ... [#:result expression]) (clause ...) body ...)
;; Like for/fold, with nested loops.
(define-syntax for*/fold
  (syntax-rules ()
    ((_ . parts) (%for/fold nested . parts))))

(define-syntax %for/fold
  (syntax-rules ()
    ((_ style ((name initial) ... #:result result) . parts)
     (%for style ((name initial) ...) result ((name ...) (name ...) #f) . parts))
    ((_ style ((name initial) ...) . parts)
     (%for/fold style ((name initial) ... #:result (values name ...)) . parts))))

;; (for/foldr ((name initial) ...) (clause ...) body ...)
;; Like for/fold, but the bodies are evaluated from the last turn to the first.
(define-syntax for/foldr
  (syntax-rules ()
    ((_ . parts) (%for/foldr for/list . parts))))

;; (for*/foldr ((name initial) ...) (clause ...) body ...)
;; Like for/foldr, with nested loops.
(define-syntax for*/foldr
  (syntax-rules ()
    ((_ . parts) (%for/foldr for*/list . parts))))

(define-syntax %for/foldr
  (syntax-rules ()
    ((_ collect ((name initial) ... #:result result) clauses body ...)
     (for/fold ((name initial) ... #:result result)
               ((turn (reverse (collect clauses (lambda (name ...) body ...)))))
       (turn name ...)))
    ((_ collect ((name initial) ...) . parts)
     (%for/foldr collect ((name initial) ... #:result (values name ...)) . parts))))

;; (for/lists (name ... [#:result expression]) (clause ...) body ...)
;; Like for/list, with a list for each of the values of body.
(define-syntax for/lists
  (syntax-rules ()
    ((_ . parts) (%for/lists parallel () . parts))))

;; (for*/lists (name ... [#:result expression]) (clause ...) body ...)
;; Like for/lists, with nested loops.
(define-syntax for*/lists
  (syntax-rules ()
    ((_ . parts) (%for/lists nested () . parts))))

(define-syntax %for/lists
  (syntax-rules ()
    ((_ style ((name item) ...) (#:result result) . parts)
     (%for style ((name '()) ...) (let ((name (reverse name)) ...) result)
           ((item ...) ((cons item name) ...) #f) . parts))
    ((_ style ((name item) ...) () . parts)
     (%for/lists style ((name item) ...) (#:result (values name ...)) . parts))
    ((_ style (named ...) (name more ...) . parts)
     (%for/lists style (named ... (name item)) (more ...) . parts))))

;; (for/vector [#:length length [#:fill fill]] (clause ...) body ...)
;; Like for/list, for a vector. With a length, the loop ends when the vector is full.
(define-syntax for/vector
  (syntax-rules ()
    ((_ . parts) (%for/vector parallel for/list . parts))))

;; (for*/vector [#:length length [#:fill fill]] (clause ...) body ...)
;; Like for/vector, with nested loops.
(define-syntax for*/vector
  (syntax-rules ()
    ((_ . parts) (%for/vector nested for*/list . parts))))

(define-syntax %for/vector
  (syntax-rules ()
    ((_ style collect #:length length #:fill fill . parts)
     (let ((result (make-vector length fill)))
       (if (= (vector-length result) 0)
           result
           (%for style ((index 0)) result
                 (item ((begin (vector-set! result index item) (+ index 1)))
                       (= index (vector-length result)))
                 . parts))))
    ((_ style collect #:length length . parts)
     (%for/vector style collect #:length length #:fill 0 . parts))
    ((_ style collect . parts) (list->vector (collect . parts)))))

;; (for/sum (clause ...) body ...)
;; Like for, and returns the sum of the values of body.
(define-syntax for/sum
  (syntax-rules ()
    ((_ . parts) (%for parallel ((sum 0)) sum (item ((+ sum item)) #f) . parts))))

;; (for*/sum (clause ...) body ...)
;; Like for/sum, with nested loops.
(define-syntax for*/sum
  (syntax-rules ()
    ((_ . parts) (%for nested ((sum 0)) sum (item ((+ sum item)) #f) . parts))))

;; (for/product (clause ...) body ...)
;; Like for, and returns the product of the values of body.
(define-syntax for/product
  (syntax-rules ()
    ((_ . parts) (%for parallel ((product 1)) product (item ((* product item)) #f) . parts))))

;; (for*/product (clause ...) body ...)
;; Like for/product, with nested loops.
(define-syntax for*/product
  (syntax-rules ()
    ((_ . parts) (%for nested ((product 1)) product (item ((* product item)) #f) . parts))))

;; (for/and (clause ...) body ...)
;; Like for, until body gives #f. Returns its last value, or #t if there is none.
(define-syntax for/and
  (syntax-rules ()
    ((_ . parts) (%for parallel ((result #t)) result (item (item) (not result)) . parts))))

;; (for*/and (clause ...) body ...)
;; Like for/and, with nested loops.
(define-syntax for*/and
  (syntax-rules ()
    ((_ . parts) (%for nested ((result #t)) result (item (item) (not result)) . parts))))

;; (for/or (clause ...) body ...)
;; Like for, until body gives a true value. Returns that, or #f.
(define-syntax for/or
  (syntax-rules ()
    ((_ . parts) (%for parallel ((result #f)) result (item (item) result) . parts))))

;; (for*/or (clause ...) body ...)
;; Like for/or, with nested loops.
(define-syntax for*/or
  (syntax-rules ()
    ((_ . parts) (%for nested ((result #f)) result (item (item) result) . parts))))

;; (for/first (clause ...) body ...)
;; The first value of body in such a loop, or #f.
(define-syntax for/first
  (syntax-rules ()
    ((_ . parts) (%for parallel ((result #f)) result (item (item) #t) . parts))))

;; (for*/first (clause ...) body ...)
;; Like for/first, with nested loops.
(define-syntax for*/first
  (syntax-rules ()
    ((_ . parts) (%for nested ((result #f)) result (item (item) #t) . parts))))

;; (for/last (clause ...) body ...)
;; The last value of body in such a loop, or #f.
(define-syntax for/last
  (syntax-rules ()
    ((_ . parts) (%for parallel ((result #f)) result (item (item) #f) . parts))))

;; (for*/last (clause ...) body ...)
;; Like for/last, with nested loops.
(define-syntax for*/last
  (syntax-rules ()
    ((_ . parts) (%for nested ((result #f)) result (item (item) #f) . parts))))

;; (for/hash (clause ...) body ...)
;; Like for, and returns an immutable hash. The body gives two values: a key and its value.
(define-syntax for/hash
  (syntax-rules ()
    ((_ . parts) (%for/hash parallel make-immutable-hash . parts))))

;; (for*/hash (clause ...) body ...)
;; Like for/hash, with nested loops.
(define-syntax for*/hash
  (syntax-rules ()
    ((_ . parts) (%for/hash nested make-immutable-hash . parts))))

(define-syntax %for/hash
  (syntax-rules ()
    ((_ style make . parts)
     (%for style ((pairs '())) (make (reverse pairs))
           ((key value) ((alist-cons key value pairs)) #f) . parts))))

;; (for/hasheq (clause ...) body ...)
;; Like for/hash, with keys compared by eq?.
(define-syntax for/hasheq
  (syntax-rules ()
    ((_ . parts) (%for/hash parallel make-immutable-hasheq . parts))))

;; (for*/hasheq (clause ...) body ...)
;; Like for/hasheq, with nested loops.
(define-syntax for*/hasheq
  (syntax-rules ()
    ((_ . parts) (%for/hash nested make-immutable-hasheq . parts))))

;; (for/hasheqv (clause ...) body ...)
;; Like for/hash, with keys compared by eqv?.
(define-syntax for/hasheqv
  (syntax-rules ()
    ((_ . parts) (%for/hash parallel make-immutable-hasheqv . parts))))

;; (for*/hasheqv (clause ...) body ...)
;; Like for/hasheqv, with nested loops.
(define-syntax for*/hasheqv
  (syntax-rules ()
    ((_ . parts) (%for/hash nested make-immutable-hasheqv . parts))))

;; (for/set (clause ...) body ...)
;; Like for/list, for an immutable set.
(define-syntax for/set
  (syntax-rules ()
    ((_ . parts) (list->set (for/list . parts)))))

;; (for*/set (clause ...) body ...)
;; Like for/set, with nested loops.
(define-syntax for*/set
  (syntax-rules ()
    ((_ . parts) (list->set (for*/list . parts)))))

;; (for/mutable-set (clause ...) body ...)
;; Like for/list, for a mutable set.
(define-syntax for/mutable-set
  (syntax-rules ()
    ((_ . parts) (list->mutable-set (for/list . parts)))))

;; (for*/mutable-set (clause ...) body ...)
;; Like for/mutable-set, with nested loops.
(define-syntax for*/mutable-set
  (syntax-rules ()
    ((_ . parts) (list->mutable-set (for*/list . parts)))))

;; (for/stream (clause ...) body ...)
;; Like for/list, for a stream: the loop goes only as far as is needed.
(define-syntax for/stream
  (syntax-rules ()
    ((_ . parts) (%for/stream parallel . parts))))

;; (for*/stream (clause ...) body ...)
;; Like for/stream, with nested loops.
(define-syntax for*/stream
  (syntax-rules ()
    ((_ . parts) (%for/stream nested . parts))))

;; A turn makes a cell whose rest is the next turn, so it has a body of its own kind.
(define-syntax %for/stream
  (syntax-rules ()
    ((_ style (clause ...) body1 body2 ...)
     (stream-lazy (%for-clauses style () () (clause ...) (body1 body2 ...)
                                (() #:lazily empty-stream #f empty-stream))))))
