;; A deductive database. A query turns a stream of substitutions into another, by
;; matching facts and unifying with rules. Special queries are found in a table.
;; The facts describe a generated family and a railway.

;;; Streams

(define-syntax lazy-pair
  (syntax-rules () ((_ first rest) (cons first (delay rest)))))

(define (head s) (car s))
(define (tail s) (force (cdr s)))
(define (exhausted? s) (null? s))
(define (just x) (lazy-pair x '()))

(define (stream-of items)
  (if (null? items) '() (lazy-pair (car items) (stream-of (cdr items)))))

(define (transform f s)
  (if (exhausted? s) '() (lazy-pair (f (head s)) (transform f (tail s)))))

(define (alternate s later)
  (if (exhausted? s)
      (force later)
      (lazy-pair (head s) (alternate (force later) (delay (tail s))))))

(define (chain s later)
  (if (exhausted? s) (force later) (lazy-pair (head s) (chain (tail s) later))))

(define (gather f s)
  (if (exhausted? s) '() (alternate (f (head s)) (delay (gather f (tail s))))))

(define (drain s)
  (let loop ((s s) (items '()))
    (if (exhausted? s) (reverse items) (loop (tail s) (cons (head s) items)))))

;;; A table with two keys

(define table '())

(define (table-ref row column default)
  (let* ((entries (assq row table))
         (entry (and entries (assq column (cdr entries)))))
    (if entry (cdr entry) default)))

(define (table-set! row column value)
  (let ((entries (assq row table)))
    (cond ((not entries) (set! table (cons (list row (cons column value)) table)))
          ((assq column (cdr entries)) => (lambda (entry) (set-cdr! entry value)))
          (else (set-cdr! entries (cons (cons column value) (cdr entries)))))))

;;; Unknowns are written ?x and kept as (? x generation).

(define (unknown? x) (and (pair? x) (eq? (car x) '?)))

(define (parse x)
  (cond ((pair? x) (cons (parse (car x)) (parse (cdr x))))
        ((symbol? x)
         (let ((text (symbol->string x)))
           (if (char=? (string-ref text 0) #\?)
               (list '? (string->symbol (substring text 1 (string-length text))) 0)
               x)))
        (else x)))

(define generation 0)

(define (freshen rule)
  (set! generation (+ generation 1))
  (let copy ((x rule))
    (cond ((unknown? x) (list '? (cadr x) generation))
          ((pair? x) (cons (copy (car x)) (copy (cdr x))))
          (else x))))

;;; Substitutions are association lists, and #f is failure.

(define (bind unknown value known) (cons (cons unknown value) known))

(define (resolve x known)
  (let ((binding (and (unknown? x) (assoc x known))))
    (if binding (resolve (cdr binding) known) x)))

(define (fill-in x known)
  (let ((x (resolve x known)))
    (if (and (pair? x) (not (unknown? x)))
        (cons (fill-in (car x) known) (fill-in (cdr x) known))
        x)))

(define (match-fact pattern fact known)
  (cond ((not known) #f)
        ((unknown? pattern)
         (let ((binding (assoc pattern known)))
           (if binding (match-fact (cdr binding) fact known) (bind pattern fact known))))
        ((and (pair? pattern) (pair? fact))
         (match-fact (cdr pattern) (cdr fact) (match-fact (car pattern) (car fact) known)))
        (else (and (equal? pattern fact) known))))

(define (occurs? unknown x known)
  (let ((x (resolve x known)))
    (cond ((unknown? x) (equal? x unknown))
          ((pair? x) (or (occurs? unknown (car x) known) (occurs? unknown (cdr x) known)))
          (else #f))))

(define (unify a b known)
  (and known
       (let ((a (resolve a known)) (b (resolve b known)))
         (cond ((equal? a b) known)
               ((unknown? a) (and (not (occurs? a b known)) (bind a b known)))
               ((unknown? b) (unify b a known))
               ((and (pair? a) (pair? b))
                (unify (cdr a) (cdr b) (unify (car a) (car b) known)))
               (else #f)))))

;;; Queries

(define (solve query candidates)
  (let ((special (table-ref 'special (car query) #f)))
    (if special
        (special (cdr query) candidates)
        (gather (lambda (known) (chain (by-facts query known) (delay (by-rules query known))))
                candidates))))

(define (by-facts query known)
  (gather (lambda (fact)
            (let ((extended (match-fact query fact known)))
              (if extended (just extended) '())))
          (stream-of (table-ref 'facts (car query) '()))))

(define (by-rules query known)
  (gather (lambda (stored)
            (let* ((rule (freshen stored))
                   (extended (unify query (car rule) known)))
              (if extended (solve-all (cdr rule) (just extended)) '())))
          (stream-of (table-ref 'rules (car query) '()))))

(define (solve-all queries candidates)
  (if (null? queries)
      candidates
      (solve-all (cdr queries) (solve (car queries) candidates))))

(define (solve-any queries candidates)
  (if (null? queries)
      '()
      (alternate (solve (car queries) candidates)
                 (delay (solve-any (cdr queries) candidates)))))

(define (only-if acceptable? candidates)
  (gather (lambda (known) (if (acceptable? known) (just known) '())) candidates))

(define (solve-none queries candidates)
  (only-if (lambda (known) (exhausted? (solve-any queries (just known)))) candidates))

(define (comparison holds?)
  (lambda (operands candidates)
    (only-if (lambda (known) (apply holds? (fill-in operands known))) candidates)))

(table-set! 'special 'and solve-all)
(table-set! 'special 'or solve-any)
(table-set! 'special 'not solve-none)
(table-set! 'special 'less (comparison <))
(table-set! 'special 'differ (comparison (lambda (a b) (not (equal? a b)))))

(define (file! kind key item) (table-set! kind key (cons item (table-ref kind key '()))))
(define (fact! . fact) (file! 'facts (car fact) fact))
(define (rule! rule) (file! 'rules (caar rule) (parse rule)))

(define (ask text)
  (let ((query (parse text)))
    (drain (transform (lambda (known) (fill-in query known)) (solve query (just '()))))))

;;; The database

(define (person n) (string->symbol (string-append "person-" (number->string n))))

(let populate ((n 1))
  (if (< n 40)
      (begin (fact! 'parent (person (quotient (- n 1) 3)) (person n))
             (fact! 'born (person n) (+ 1900 (* 2 n) (modulo (* n 7) 5)))
             (fact! 'lives (person n) (list (list-ref '(ash elm fir oak yew) (modulo n 5)) n))
             (populate (+ n 1)))))

(for-each (lambda (line) (apply fact! 'track line))
          '((ash elm) (ash fir) (elm fir) (elm oak) (fir oak) (fir yew) (oak yew)
            (yew bay) (oak bay) (bay box) (yew box)))

(for-each rule!
          '(((ancestor ?a ?b) (parent ?a ?b))
            ((ancestor ?a ?b) (parent ?a ?c) (ancestor ?c ?b))
            ((sibling ?a ?b) (parent ?p ?a) (parent ?p ?b) (differ ?a ?b))
            ((cousin ?a ?b) (parent ?p ?a) (sibling ?p ?q) (parent ?q ?b))
            ((eldest ?a) (born ?a ?year)
                         (not (and (sibling ?a ?b) (born ?b ?other) (less ?other ?year))))
            ((neighbour ?a ?b) (lives ?a (?town . ?here)) (lives ?b (?town . ?there))
                               (differ ?a ?b))
            ((route ?a ?a (?a)))
            ((route ?a ?b (?a . ?rest)) (track ?a ?c) (route ?c ?b ?rest))
            ((joined () ?b ?b))
            ((joined (?x . ?a) ?b (?x . ?c)) (joined ?a ?b ?c))
            ((picked ?x (?x . ?rest) ?rest))
            ((picked ?x (?y . ?all) (?y . ?rest)) (picked ?x ?all ?rest))
            ((shuffled () ()))
            ((shuffled ?all (?x . ?more)) (picked ?x ?all ?rest) (shuffled ?rest ?more))))

(define questions
  '((ancestor person-0 ?who)
    (cousin ?a ?b)
    (eldest ?who)
    (and (neighbour person-7 ?who) (or (eldest ?who) (ancestor person-1 ?who)))
    (route ash box ?stops)
    (joined ?front ?back (a b c d e f g h))
    (shuffled (1 2 3 4) ?order)))

(define rounds 9)

(define (run n)
  (let ((counts (map (lambda (question) (length (ask question))) questions)))
    (if (= n 1) counts (run (- n 1)))))

(write (run rounds))
(newline)
(write (ask '(joined ?front (c) (a b c))))
(newline)
