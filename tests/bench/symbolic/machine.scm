;; An assembler and simulator for register machines, in message-passing style.
;; Registers, the stack, the memory and the processor are closures that take messages,
;; and each instruction is assembled into a thunk.

(define (new-register)
  (let ((held 0))
    (lambda (message)
      (cond ((eq? message 'read) held)
            ((eq? message 'write) (lambda (value) (set! held value)))
            (else (error "A register does not understand" message))))))

(define (read-register r) (r 'read))
(define (write-register! r value) ((r 'write) value))

(define (new-stack)
  (let ((items '()) (depth 0) (deepest 0))
    (define (push! item)
      (set! items (cons item items))
      (set! depth (+ depth 1))
      (set! deepest (max depth deepest)))
    (define (pop!)
      (if (null? items) (error "The stack is empty"))
      (let ((item (car items)))
        (set! items (cdr items))
        (set! depth (- depth 1))
        item))
    (lambda (message)
      (cond ((eq? message 'push) push!)
            ((eq? message 'pop) (pop!))
            ((eq? message 'deepest) deepest)
            (else (error "A stack does not understand" message))))))

;; The memory holds nodes of three words: a key, a left link and a right link.
;; Address 0 stands for no node.
(define (new-memory size)
  (let ((words (make-vector size 0)) (free 1))
    (define (allocate! key)
      (let ((address free))
        (set! free (+ free 3))
        (vector-set! words address key)
        address))
    (lambda (message . arguments)
      (case message
        ((load) (vector-ref words (apply + arguments)))
        ((store) (vector-set! words (car arguments) (cadr arguments)))
        ((allocate) (allocate! (car arguments)))
        (else (error "A memory does not understand" message))))))

(define (standard-operations memory)
  `((+ . ,+) (- . ,-) (* . ,*) (= . ,=) (< . ,<) (remainder . ,remainder)
    (pair? . ,pair?) (null? . ,null?) (car . ,car) (cdr . ,cdr) (cons . ,cons)
    (load . ,(lambda (base offset) (memory 'load base offset)))
    (store . ,(lambda (address value) (memory 'store address value)))
    (allocate . ,(lambda (key) (memory 'allocate key)))))

(define (new-processor operations)
  (let ((registers '()) (counter (new-register)) (stack (new-stack)) (steps 0))
    (define (register name)
      (let ((entry (assoc name registers)))
        (if entry
            (cdr entry)
            (let ((created (new-register)))
              (set! registers (cons (cons name created) registers))
              created))))
    (define (operation name)
      (cond ((assq name operations) => cdr)
            (else (error "No such operation:" name))))
    (define (run)
      (let ((remaining (read-register counter)))
        (if (pair? remaining)
            (begin (set! steps (+ steps 1))
                   (write-register! counter (cdr remaining))
                   ((instruction-action (car remaining)))
                   (run)))))
    (define (self message)
      (cond ((eq? message 'register) register)
            ((eq? message 'operation) operation)
            ((eq? message 'counter) counter)
            ((eq? message 'stack) stack)
            ((eq? message 'steps) steps)
            ((eq? message 'run) (lambda (code) (write-register! counter code) (run)))
            (else (error "A processor does not understand" message))))
    self))

;;; The assembler. Its first pass finds the labels, and its second makes the actions.

(define (new-instruction text) (cons text #f))
(define (instruction-text i) (car i))
(define (instruction-action i) (cdr i))
(define (set-instruction-action! i action) (set-cdr! i action))

(define (scan-labels listing k)
  (if (null? listing)
      (k '() '())
      (scan-labels (cdr listing)
                   (lambda (code labels)
                     (let ((line (car listing)))
                       (cond ((pair? line) (k (cons (new-instruction line) code) labels))
                             ((assq line labels) (error "A label is repeated:" line))
                             (else (k code (cons (cons line code) labels)))))))))

(define (assemble listing cpu)
  (scan-labels listing
               (lambda (code labels)
                 (for-each (lambda (i)
                             (set-instruction-action!
                              i (action-for (instruction-text i) labels cpu)))
                           code)
                 code)))

;; An operand is a number, a register, (quote DATUM), (at LABEL) or (OPERATION OPERAND ...).
(define (reader-for operand labels cpu)
  (define (constantly value) (lambda () value))
  (cond ((number? operand) (constantly operand))
        ((symbol? operand)
         (let ((r ((cpu 'register) operand))) (lambda () (read-register r))))
        ((eq? (car operand) 'quote) (constantly (cadr operand)))
        ((eq? (car operand) 'at) (constantly (cdr (assq (cadr operand) labels))))
        (else
         (let ((operation ((cpu 'operation) (car operand)))
               (readers (map (lambda (x) (reader-for x labels cpu)) (cdr operand))))
           (lambda () (apply operation (map (lambda (reader) (reader)) readers)))))))

(define (action-for text labels cpu)
  (let ((counter (cpu 'counter)) (stack (cpu 'stack)))
    (define (operand n) (reader-for (list-ref text n) labels cpu))
    (define (target) ((cpu 'register) (cadr text)))
    (case (car text)
      ((move) (let* ((r (target)) (source (operand 2)))
                (lambda () (write-register! r (source)))))
      ((jump) (let ((where (operand 1)))
                (lambda () (write-register! counter (where)))))
      ((jump-if) (let* ((test (operand 1)) (where (operand 2)))
                   (lambda () (if (test) (write-register! counter (where))))))
      ((call) (let ((where (operand 1)))
                (lambda ()
                  ((stack 'push) (read-register counter))
                  (write-register! counter (where)))))
      ((return) (lambda () (write-register! counter (stack 'pop))))
      ((push) (let ((source (operand 1))) (lambda () ((stack 'push) (source)))))
      ((pop) (let ((r (target))) (lambda () (write-register! r (stack 'pop)))))
      ((effect) (operand 1))
      (else (error "No such instruction:" text)))))

;;; Three programs. Each takes its input in n and leaves its answer in result.

(define towers
  '((move result 0) (call (at shift)) (jump (at end))
    shift
    (jump-if (= n 0) (at shifted))
    (move n (- n 1))
    (push n) (call (at shift)) (pop n)
    (move result (+ result 1))
    (jump (at shift))
    shifted
    (return)
    end))

;; This one builds a tree with n levels, each holding the last one twice, and counts its leaves.
(define leaves
  '((move tree 'leaf)
    grow
    (move tree (cons tree (cons n (cons tree '()))))
    (move n (- n 1))
    (jump-if (< 0 n) (at grow))
    (call (at count)) (jump (at end))
    count
    (jump-if (pair? tree) (at fork))
    (move result 0)
    (jump-if (null? tree) (at counted))
    (move result 1)
    counted
    (return)
    fork
    (push (cdr tree)) (move tree (car tree)) (call (at count))
    (pop tree) (push result) (call (at count))
    (pop left) (move result (+ left result))
    (return)
    end))

;; This one puts n keys into a search tree in memory, and hashes them in order.
(define tree-sort
  '((move key 500) (move root (allocate key))
    next-key
    (move key (remainder (+ (* key 211) 1663) 7875))
    (move node root)
    descend
    (move link (+ node 1))
    (jump-if (< key (load node 0)) (at follow))
    (move link (+ node 2))
    follow
    (move node (load link 0))
    (jump-if (< 0 node) (at descend))
    (effect (store link (allocate key)))
    (move n (- n 1))
    (jump-if (< 0 n) (at next-key))
    (move node root) (move result 0) (call (at visit)) (jump (at end))
    visit
    (jump-if (= node 0) (at visited))
    (push node) (move node (load node 1)) (call (at visit)) (pop node)
    (move result (remainder (+ (* result 31) (load node 0)) 99991))
    (move node (load node 2))
    (jump (at visit))
    visited
    (return)
    end))

(define (simulate listing input)
  (let ((cpu (new-processor (standard-operations (new-memory 10000)))))
    (write-register! ((cpu 'register) 'n) input)
    ((cpu 'run) (assemble listing cpu))
    (list (read-register ((cpu 'register) 'result)) (cpu 'steps) ((cpu 'stack) 'deepest))))

(define rounds 6)

(define (run n)
  (let ((results (map simulate (list towers leaves tree-sort) '(12 10 800))))
    (if (= n 1) results (run (- n 1)))))

(write (run rounds))
(newline)
