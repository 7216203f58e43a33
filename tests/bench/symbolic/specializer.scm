;; An online partial evaluator for a first-order language, written as one big letrec in
;; continuation-passing style. It specializes a power function, Ackermann's function and
;; an interpreter of while-programs, and runs what is left on the remaining inputs.

(letrec
    ((operators
      (list (cons '+ +) (cons '- -) (cons '* *) (cons '= =) (cons '< <)
            (cons 'quotient quotient) (cons 'remainder remainder) (cons 'eq? eq?)
            (cons 'car car) (cons 'cdr cdr) (cons 'cons cons) (cons 'null? null?)
            (cons 'symbol? symbol?) (cons 'number? number?)))
     (operate (lambda (op operands) (apply (cdr (assq op operators)) operands)))

     (every? (lambda (ok? xs) (or (null? xs) (and (ok? (car xs)) (every? ok? (cdr xs))))))
     (map-k (lambda (f xs k)
              (if (null? xs)
                  (k '())
                  (f (car xs) (lambda (y) (map-k f (cdr xs) (lambda (ys) (k (cons y ys)))))))))

     ;; A definition is (NAME PARAMETERS BODY). This is the ordinary interpreter.
     (run
      (lambda (program name inputs)
        (let* ((definition (assq name program))
               (env (map cons (cadr definition) inputs)))
          (let value ((e (caddr definition)))
            (cond ((symbol? e) (cdr (assq e env)))
                  ((not (pair? e)) e)
                  ((eq? (car e) 'quote) (cadr e))
                  ((eq? (car e) 'if) (value (if (value (cadr e)) (caddr e) (cadddr e))))
                  ((eq? (car e) 'share) (value (cadr e)))
                  ((assq (car e) operators) (operate (car e) (map value (cdr e))))
                  (else (run program (car e) (map value (cdr e)))))))))

     ;; Residual code is known if it is quoted, and partly known if it is a cons.
     (headed? (lambda (tag code) (and (pair? code) (eq? (car code) tag))))
     (known? (lambda (code) (headed? 'quote code)))
     (known (lambda (datum) (list 'quote datum)))
     (datum cadr)
     (is? (lambda (n code) (and (known? code) (eqv? (datum code) n))))

     (reduce-operator
      (lambda (op codes)
        (if (every? known? codes)
            (known (operate op (map datum codes)))
            (let ((a (car codes)) (unreduced (cons op codes)))
              (case op
                ((car) (if (headed? 'cons a) (cadr a) unreduced))
                ((cdr) (if (headed? 'cons a) (caddr a) unreduced))
                ((null?) (if (headed? 'cons a) (known #f) unreduced))
                ((+) (cond ((is? 0 a) (cadr codes))
                           ((is? 0 (cadr codes)) a)
                           (else unreduced)))
                ((*) (cond ((is? 1 a) (cadr codes))
                           ((is? 1 (cadr codes)) a)
                           (else unreduced)))
                (else unreduced))))))

     ;; The outline of some code keeps what is known, and has a hole for each other part.
     (outline
      (lambda (code)
        (cond ((known? code) code)
              ((headed? 'cons code) (cons 'cons (map outline (cdr code))))
              (else 'hole))))
     (unknown-parts
      (lambda (codes)
        (cond ((null? codes) '())
              ((known? (car codes)) (unknown-parts (cdr codes)))
              ((headed? 'cons (car codes)) (unknown-parts (append (cdar codes) (cdr codes))))
              (else (cons (car codes) (unknown-parts (cdr codes)))))))

     ;; Calls are unfolded, except that (share CALL) becomes a call of a residual
     ;; function, one for each outline of the arguments. The entry is named main.
     (specialize
      (lambda (program name arguments)
        (define versions '())
        (define residual '())
        (define serial 0)
        (define (new-name stem)
          (set! serial (+ serial 1))
          (string->symbol (string-append (symbol->string stem) "-" (number->string serial))))
        (define (name-holes shape k)
          (cond ((eq? shape 'hole) (k (new-name 'x)))
                ((known? shape) (k shape))
                (else (map-k name-holes (cdr shape) (lambda (parts) (k (cons 'cons parts)))))))
        (define (unfold name codes k)
          (let ((definition (assq name program)))
            (reduce (caddr definition) (map cons (cadr definition) codes) k)))
        (define (emit! label name shapes k)
          (set! versions (cons (cons (cons name shapes) label) versions))
          (map-k name-holes shapes
                 (lambda (codes)
                   (unfold name codes
                           (lambda (body)
                             (set! residual
                                   (cons (list label (unknown-parts codes) body) residual))
                             (k label))))))
        (define (share name codes k)
          (let* ((shapes (map outline codes))
                 (seen (assoc (cons name shapes) versions))
                 (call (lambda (label) (k (cons label (unknown-parts codes))))))
            (if seen (call (cdr seen)) (emit! (new-name name) name shapes call))))
        (define (reduce-all es env k) (map-k (lambda (e k) (reduce e env k)) es k))
        (define (reduce e env k)
          (cond ((symbol? e) (k (cdr (assq e env))))
                ((not (pair? e)) (k (known e)))
                ((known? e) (k e))
                ((headed? 'if e)
                 (reduce (cadr e) env
                         (lambda (test)
                           (if (known? test)
                               (reduce (if (datum test) (caddr e) (cadddr e)) env k)
                               (reduce-all (cddr e) env
                                           (lambda (arms) (k (cons 'if (cons test arms)))))))))
                ((headed? 'share e)
                 (reduce-all (cdadr e) env (lambda (codes) (share (caadr e) codes k))))
                (else
                 (reduce-all (cdr e) env
                             (lambda (codes)
                               (if (assq (car e) operators)
                                   (k (reduce-operator (car e) codes))
                                   (unfold (car e) codes k)))))))
        (emit! 'main name arguments (lambda (label) residual))))

     (arithmetic
      '((power (x n)
          (if (= n 0)
              1
              (if (= (remainder n 2) 0)
                  (power (* x x) (quotient n 2))
                  (* x (power x (- n 1))))))
        (ackermann (m n)
          (if (= m 0)
              (+ n 1)
              (if (= n 0)
                  (share (ackermann (- m 1) 1))
                  (share (ackermann (- m 1) (share (ackermann m (- n 1))))))))))

     (interpreter
      '((perform (todo names store)
          (if (null? todo)
              (car store)
              (statement (car (car todo)) (cdr (car todo)) todo names store)))
        (statement (kind parts todo names store)
          (if (eq? kind 'set)
              (perform (cdr todo) names
                       (update (car parts) (compute (second parts) names store) names store))
              (share (decide kind parts todo names store))))
        (decide (kind parts todo names store)
          (if (compute (car parts) names store)
              (perform (join (cdr parts) (if (eq? kind 'while) todo (cdr todo))) names store)
              (perform (cdr todo) names store)))
        (compute (e names store)
          (if (number? e)
              e
              (if (symbol? e)
                  (look-up e names store)
                  (combine (car e)
                           (compute (second e) names store)
                           (compute (second (cdr e)) names store)))))
        (combine (op a b)
          (if (eq? op '+) (+ a b)
              (if (eq? op '-) (- a b)
                  (if (eq? op '*) (* a b)
                      (if (eq? op '/) (quotient a b)
                          (if (eq? op '%) (remainder a b)
                              (if (eq? op '<) (< a b) (= a b))))))))
        (look-up (name names store)
          (if (eq? name (car names)) (car store) (look-up name (cdr names) (cdr store))))
        (update (name value names store)
          (if (eq? name (car names))
              (cons value (cdr store))
              (cons (car store) (update name value (cdr names) (cdr store)))))
        (join (a b) (if (null? a) b (cons (car a) (join (cdr a) b))))
        (second (xs) (car (cdr xs)))))

     ;; This while-program adds up the lengths of the hailstone sequences from 1 to n.
     (hailstones
      '((while (< 0 n)
          (set x n)
          (while (< 1 x)
            (set odd (% x 2))
            (when (= odd 1) (set x (+ (* 3 x) 1)) (set total (+ total 1)))
            (set x (/ x 2))
            (set total (+ total 1)))
          (set n (- n 1)))))

     ;; Values that the while-program could compute from constants alone would give
     ;; endlessly many outlines, so the whole store starts as holes.
     (open-store (lambda (n) (if (= n 0) (known '()) (list 'cons 'hole (open-store (- n 1))))))

     (weigh (lambda (tree) (if (pair? tree) (+ (weigh (car tree)) (weigh (cdr tree))) 1)))
     (trial
      (lambda (program name shapes . inputs)
        (let ((residual (specialize program name shapes)))
          (list (length residual) (weigh residual) (run residual 'main inputs)))))
     (trials
      (lambda ()
        (list (trial arithmetic 'power (list 'hole (known 27)) 3)
              (trial arithmetic 'ackermann (list (known 3) 'hole) 1)
              (trial interpreter 'perform
                     (list (known hailstones) (known '(total n x odd)) (open-store 4))
                     0 6 0 0))))
     (rounds 170))

  (let repeat ((n 1) (results (trials)))
    (if (< n rounds)
        (repeat (+ n 1) (trials))
        (begin (write results) (newline)))))
