;;; Chapter 4: a small evaluator.
;;;
;;; After Run, type (converse) at the prompt to talk to it.

;; An environment is a list of (name . value) pairs, innermost first.
(define (evaluate expression environment)
  (define (part n) (list-ref expression n))
  (define (value-of inner) (evaluate inner environment))
  (cond ((symbol? expression) (look-up expression environment))
        ((not (pair? expression)) expression)
        ((eq? (part 0) 'quote) (part 1))
        ((eq? (part 0) 'if) (value-of (part (if (value-of (part 1)) 2 3))))
        ((eq? (part 0) 'lambda) (list 'closure (part 1) (part 2) environment))
        (else (call (value-of (part 0)) (map value-of (cdr expression))))))

(define (call procedure arguments)
  (if (procedure? procedure)
      (apply procedure arguments)
      (let ((parameters (second procedure))
            (body (third procedure))
            (environment (fourth procedure)))
        (evaluate body (append (map cons parameters arguments) environment)))))

(define (look-up name environment)
  (cond ((assq name environment) => cdr)
        (else (error "the small evaluator does not know" name))))

(define primitives
  (map cons '(+ - * = < cons car cdr) (list + - * = < cons car cdr)))

;; Reads and evaluates expressions, until the input is ended.
(define (converse)
  (display "small> ")
  (let ((expression (read)))
    (unless (eof-object? expression)
      (write (evaluate expression primitives))
      (newline)
      (converse))))

;; With no define, a procedure recurs by being handed itself.
(evaluate '((lambda (self) (self self 10))
            (lambda (self n) (if (= n 0) 1 (* n (self self (- n 1))))))
          primitives)
