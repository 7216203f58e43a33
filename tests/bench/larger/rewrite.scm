;; Symbolic: pattern matching with association lists puts formulas in disjunctive form.
(define rules
  '(((not (not (? a))) (? a))
    ((not (and (? a) (? b))) (or (not (? a)) (not (? b))))
    ((not (or (? a) (? b))) (and (not (? a)) (not (? b))))
    ((implies (? a) (? b)) (or (not (? a)) (? b)))
    ((and (? a) (? a)) (? a))
    ((and (or (? a) (? b)) (? c)) (or (and (? a) (? c)) (and (? b) (? c))))
    ((and (? a) (or (? b) (? c))) (or (and (? a) (? b)) (and (? a) (? c))))))

(define (hole? pattern) (and (pair? pattern) (eq? (car pattern) '?)))

(define (unify pattern datum found)
  (cond ((not found) #f)
        ((hole? pattern)
         (let ((earlier (assq (cadr pattern) found)))
           (if earlier
               (and (equal? (cdr earlier) datum) found)
               (cons (cons (cadr pattern) datum) found))))
        ((pair? pattern)
         (and (pair? datum)
              (unify (cdr pattern) (cdr datum) (unify (car pattern) (car datum) found))))
        (else (and (eqv? pattern datum) found))))

(define (fill template found)
  (cond ((hole? template) (cdr (assq (cadr template) found)))
        ((pair? template) (map (lambda (part) (fill part found)) template))
        (else template)))

(define (normalise formula)
  (if (pair? formula)
      (let ((inner (cons (car formula) (map normalise (cdr formula)))))
        (let try ((rest rules))
          (cond ((null? rest) inner)
                ((unify (caar rest) inner '())
                 => (lambda (found) (normalise (fill (cadar rest) found))))
                (else (try (cdr rest))))))
      formula))

(define (chain names)
  (if (null? (cddr names))
      `(implies ,@names)
      `(and (implies ,(car names) (not (and ,(cadr names) z))) ,(chain (cdr names)))))

(define (size formula)
  (if (pair? formula) (apply + 1 (map size (cdr formula))) 1))

(display (size (normalise (chain '(a b c d e f g h)))))
(newline)
