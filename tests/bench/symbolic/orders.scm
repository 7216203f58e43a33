;; Enumerates the partial orders on a few points up to isomorphism, picks out the lattices,
;; and counts monotone maps between them. It is written with higher-order procedures:
;; folds, combinators, map and for-each over several lists, apply and rest arguments.

;;; Combinators

(define (pipe . steps)
  (lambda arguments
    (foldl (lambda (value step) (step value)) (apply (car steps) arguments) (cdr steps))))

(define (partial f . early) (lambda late (apply f (append early late))))
(define (flipped f) (lambda (a b) (f b a)))
(define (complement f) (lambda arguments (not (apply f arguments))))
(define (conjoin . tests) (lambda (x) (all? (lambda (test) (test x)) tests)))

;;; Lists

(define (foldl f seed xs) (if (null? xs) seed (foldl f (f seed (car xs)) (cdr xs))))
(define (foldr f seed xs) (if (null? xs) seed (f (car xs) (foldr f seed (cdr xs)))))
(define (select keep? xs) (foldr (lambda (x kept) (if (keep? x) (cons x kept) kept)) '() xs))
(define (flat-map f . lists) (apply append (apply map f lists)))
(define (tally keep? xs) (length (select keep? xs)))
(define (some f xs) (and (pair? xs) (or (f (car xs)) (some f (cdr xs)))))

(define (all? ok? xs . more)
  (if (null? more)
      (let loop ((xs xs)) (or (null? xs) (and (ok? (car xs)) (loop (cdr xs)))))
      (let loop ((lists (cons xs more)))
        (or (null? (car lists))
            (and (apply ok? (map car lists)) (loop (map cdr lists)))))))

(define (range n)
  (let loop ((i (- n 1)) (xs '())) (if (< i 0) xs (loop (- i 1) (cons i xs)))))

(define (subsets xs)
  (foldr (lambda (x sets) (append sets (map (partial cons x) sets))) '(()) xs))

(define (product . lists)
  (foldr (lambda (xs tuples) (flat-map (lambda (x) (map (partial cons x) tuples)) xs))
         '(())
         lists))

(define (sorted before? xs)
  (define (insert x ys)
    (if (and (pair? ys) (before? (car ys) x))
        (cons (car ys) (insert x (cdr ys)))
        (cons x ys)))
  (foldr insert '() xs))

;; The classes of xs are gathered by key, and by same? among those with equal keys.
(define (representatives key same? xs)
  (let ((buckets '()))
    (for-each (lambda (x k)
                (let ((bucket (assoc k buckets)))
                  (cond ((not bucket) (set! buckets (cons (list k x) buckets)))
                        ((not (some (partial same? x) (cdr bucket)))
                         (set-cdr! bucket (cons x (cdr bucket)))))))
              xs
              (map key xs))
    (flat-map cdr buckets)))

;;; An order is a list of its points and a procedure that says whether a is at most b.

(define (make-order points at-most?) (cons points at-most?))
(define points car)
(define relation cdr)

(define (tabulate order)
  (let ((rows (map (lambda (a) (cons a (above order a))) (points order))))
    (make-order (points order) (lambda (a b) (and (memv b (cdr (assv a rows))) #t)))))

(define (dual order) (make-order (points order) (flipped (relation order))))
(define (above order a) (select (partial (relation order) a) (points order)))
(define (below order a) (above (dual order) a))
(define (chain n) (make-order (range n) <=))

(define (order-product . orders)
  (make-order (apply product (map points orders))
              (lambda (a b)
                (all? (lambda (order x y) ((relation order) x y)) orders a b))))

(define (down-sets order)
  (select (lambda (set)
            (all? (lambda (a) (all? (lambda (b) (memv b set)) (below order a))) set))
          (subsets (points order))))

;; Every order comes from a smaller one by putting a new point above some down-set.
(define (extensions order)
  (let ((new (length (points order))))
    (map (lambda (set)
           (tabulate (make-order (cons new (points order))
                                 (lambda (a b)
                                   (cond ((= a new) (= b new))
                                         ((= b new) (memv a set))
                                         (else ((relation order) a b)))))))
         (down-sets order))))

;;; Maps between orders are association lists, built one point at a time.

(define (fold-maps compatible? visit seed source target)
  (let extend ((todo (points source)) (assigned '()) (seed seed))
    (if (null? todo)
        (visit assigned seed)
        (foldl (lambda (seed image)
                 (if (all? (lambda (old) (compatible? (car todo) image (car old) (cdr old)))
                           assigned)
                     (extend (cdr todo) (cons (cons (car todo) image) assigned) seed)
                     seed))
               seed
               (points target)))))

(define (preserving agree? source target)
  (let ((in-source? (relation source)) (in-target? (relation target)))
    (lambda (a image-a b image-b)
      (and (agree? (in-source? a b) (in-target? image-a image-b))
           (agree? (in-source? b a) (in-target? image-b image-a))))))

(define (implies p q) (or (not p) q))

(define (count-monotone source target)
  (fold-maps (preserving implies source target) (lambda (assigned n) (+ n 1)) 0 source target))

(define (isomorphic? a b)
  (call-with-current-continuation
   (lambda (return)
     (fold-maps (preserving eq? a b) (lambda (assigned seed) (return #t)) #f a b))))

(define (profile order)
  (sorted < (map (lambda (a) (+ (* 10 (length (above order a))) (length (below order a))))
                 (points order))))

(define next-size
  (pipe (partial flat-map extensions) (partial representatives profile isomorphic?)))

(define (orders-up-to n)
  (reverse (foldl (lambda (sizes i) (cons (next-size (car sizes)) sizes))
                  (list (list (chain 1)))
                  (range (- n 1)))))

;;; Lattices

(define (join order . xs)
  (let* ((at-most? (relation order))
         (bounds (select (lambda (b) (all? (lambda (x) (at-most? x b)) xs)) (points order))))
    (some (lambda (b) (and (all? (partial at-most? b) bounds) b)) bounds)))

(define (meet order . xs) (apply join (dual order) xs))

(define (for-all-tuples? order size law?)
  (all? (partial apply law?)
        (apply product (map (lambda (i) (points order)) (range size)))))

(define (has-joins? order) (for-all-tuples? order 2 (partial join order)))
(define lattice? (conjoin has-joins? (pipe dual has-joins?)))

(define (distributive? order)
  (for-all-tuples? order 3
                   (lambda (a b c)
                     (equal? (meet order a (join order b c))
                             (join order (meet order a b) (meet order a c))))))

(define (self-dual? order) (isomorphic? order (dual order)))

(define (survey n)
  (let* ((orders (orders-up-to n))
         (lattices (map (partial select lattice?) orders))
         (largest (car (reverse lattices))))
    `((orders ,@(map length orders))
      (self-dual ,@(map (partial tally self-dual?) orders))
      (lattices ,@(map length lattices))
      (not-distributive ,@(map (partial tally (complement distributive?)) lattices))
      (monotone-self-maps ,@(sorted < (map count-monotone largest largest)))
      (monotone-truth-tables
       ,@(map (lambda (inputs)
                (count-monotone (apply order-product (map (lambda (i) (chain 2)) (range inputs)))
                                (chain 2)))
              '(1 2 3))))))

(define rounds 7)

(for-each (lambda (line) (write line) (newline))
          (foldl (lambda (previous i) (survey 5)) '() (range rounds)))
