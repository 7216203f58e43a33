;;; A forward-chaining rule system over a database of assertions.
;;; Patterns have element variables (? x) and segment variables (?? x).

(define (element-variable? pattern)
  (and (pair? pattern) (eq? (car pattern) '?)))

(define (segment-variable? pattern)
  (and (pair? pattern) (eq? (car pattern) '??)))

(define (variable-name pattern) (cadr pattern))
(define the-empty-dictionary '())
(define (extend-dictionary variable datum dictionary)
  (cons (list (variable-name variable) datum) dictionary))
(define (find-binding variable dictionary)
  (assq (variable-name variable) dictionary))
(define (binding-value binding) (cadr binding))

(define (match-pattern pattern datum dictionary succeed)
  (cond ((element-variable? pattern)
         (match-variable pattern datum dictionary succeed))
        ((not (pair? pattern))
         (if (eqv? pattern datum) (succeed dictionary)))
        ((segment-variable? (car pattern))
         (match-segment pattern datum dictionary succeed))
        ((pair? datum)
         (match-pattern (car pattern) (car datum) dictionary
                        (lambda (dictionary)
                          (match-pattern (cdr pattern) (cdr datum) dictionary succeed))))))

(define (match-variable variable datum dictionary succeed)
  (let ((binding (find-binding variable dictionary)))
    (cond ((not binding) (succeed (extend-dictionary variable datum dictionary)))
          ((equal? (binding-value binding) datum) (succeed dictionary)))))

(define (match-segment pattern data dictionary succeed)
  (define (try taken rest)
    (match-variable (car pattern) (reverse taken) dictionary
                    (lambda (dictionary)
                      (match-pattern (cdr pattern) rest dictionary succeed)))
    (if (pair? rest) (try (cons (car rest) taken) (cdr rest))))
  (try '() data))

(define (fill-in skeleton dictionary)
  (cond ((element-variable? skeleton) (binding-value (find-binding skeleton dictionary)))
        ((pair? skeleton) (map (lambda (part) (fill-in part dictionary)) skeleton))
        (else skeleton)))

;;; The database is an object that takes messages.

(define (make-database)
  (let ((index '()))
    (define (bucket key)
      (or (assq key index)
          (begin (set! index (cons (list key) index))
                 (car index))))
    (define (add! assertion)
      (let ((entry (bucket (car assertion))))
        (and (not (member assertion (cdr entry)))
             (begin (set-cdr! entry (cons assertion (cdr entry))) #t))))
    (define (dispatch message)
      (cond ((eq? message 'add!) add!)
            ((eq? message 'fetch) (lambda (key) (cdr (bucket key))))
            (else (lambda ignored 'unknown-message))))
    dispatch))

(define (ask object message . arguments)
  (apply (object message) arguments))

(define (provable? database clauses dictionary)
  (call-with-current-continuation
   (lambda (return)
     (solve database clauses dictionary (lambda (dictionary) (return #t)))
     #f)))

(define (solve database clauses dictionary succeed)
  (if (null? clauses)
      (succeed dictionary)
      (let ((clause (car clauses)))
        (define (continue dictionary)
          (solve database (cdr clauses) dictionary succeed))
        (case (car clause)
          ((not) (if (not (provable? database (cdr clause) dictionary))
                     (continue dictionary)))
          ((differ) (if (not (apply equal? (fill-in (cdr clause) dictionary)))
                        (continue dictionary)))
          (else (for-each (lambda (assertion)
                            (match-pattern clause assertion dictionary continue))
                          (ask database 'fetch (car clause))))))))

(define (conclusion rule) (car rule))
(define (premises rule) (cddr rule))

(define (saturate! database rules)
  (let ((progress #f))
    (for-each (lambda (rule)
                (solve database (premises rule) the-empty-dictionary
                       (lambda (dictionary)
                         (if (ask database 'add! (fill-in (conclusion rule) dictionary))
                             (set! progress #t)))))
              rules)
    (if progress (saturate! database rules))))

(define railway-rules
  '(((serves (? l) (? a)) if (line (? l) (?? before) (? a) (?? after)))
    ((next (? a) (? b)) if (line (? l) (?? before) (? a) (? b) (?? after)))
    ((junction (? a)) if (serves (? l) (? a)) (serves (? m) (? a)) (differ (? l) (? m)))
    ((reaches (? a) (? b)) if (next (? a) (? b)))
    ((reaches (? a) (? c)) if (next (? a) (? b)) (reaches (? b) (? c)))
    ((terminus (? a)) if (serves (? l) (? a)) (not (next (? a) (? b))))
    ((circular (? a)) if (junction (? a)) (reaches (? a) (? a)))))

(define stations
  '(ash birch cedar elm fir hazel holly larch lime maple oak pine
    plane rowan spruce willow yew))

(define (route start stride stops)
  (if (= stops 0)
      '()
      (cons (list-ref stations (remainder start (length stations)))
            (route (+ start stride) stride (- stops 1)))))

(define (survey n)
  (let ((database (make-database)))
    (for-each (lambda (name k)
                (ask database 'add! (append (list 'line name) (route (* k n) (+ k 1) 6))))
              '(red green blue gold)
              '(1 2 3 4))
    (saturate! database railway-rules)
    (map (lambda (key) (length (ask database 'fetch key)))
         '(junction reaches terminus circular))))

(define rounds 24)
(define (repeat n totals)
  (if (= n 0) totals (repeat (- n 1) (map + totals (survey n)))))
(display (repeat rounds '(0 0 0 0)))
(newline)
