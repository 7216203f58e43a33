;;; Chapter 5: a register machine.

;; Runs a controller, which is a list of labels and instructions, and returns
;; the registers. They start as a list of (name value) lists.
(define (run-machine controller initial)
  (define registers (map (lambda (entry) (apply cons entry)) initial))
  (define operations `((+ . ,+) (- . ,-) (= . ,=)))

  (define (value-of source)
    (cond ((number? source) source)
          ((symbol? source) (cdr (assq source registers)))
          (else (apply (cdr (assq (car source) operations))
                       (map value-of (cdr source))))))

  (define (execute instruction rest)
    (case (car instruction)
      ((assign) (set-cdr! (assq (second instruction) registers)
                          (value-of (third instruction)))
                rest)
      ((goto) (memq (second instruction) controller))
      ((branch) (if (value-of (second instruction))
                    (memq (third instruction) controller)
                    rest))
      (else (error "there is no such instruction:" instruction))))

  (let next ((code controller))
    (cond ((null? code) registers)
          ((symbol? (car code)) (next (cdr code)))
          (else (next (execute (car code) (cdr code)))))))

;; Leaves the nth Fibonacci number in a.
(run-machine '(again
               (branch (= n 0) done)
               (assign b (+ a b))
               (assign a (- b a))
               (assign n (- n 1))
               (goto again)
               done)
             '((n 30) (a 0) (b 1)))
