;;; possible-outcomes against a plain model, on generated programs.

;; A process is a list of steps (operation place). It has one register, which starts at 0.
;;   read     copies the place to the register
;;   write    stores the register plus one
;;   maybe    does that only if the register is odd
;;   forget   clears the register, so that different schedules meet again
;;   await    waits until the place is not 0
;;   lock, unlock   work on a mutex that has the number of the place
(define places 3)

(define (generate-process)
  (define (plain-step)
    (list (list-ref '(read read read write write write maybe forget await) (random 9)) (random places)))
  (append-map (lambda (ignored)
                (if (zero? (random 4))
                    (let ((mutex (random 2)))
                      `((lock ,mutex) ,(if (zero? (random 3)) `(lock ,(- 1 mutex)) (plain-step)) ,(plain-step)
                        (unlock ,mutex)))
                    (list (plain-step))))
              (iota (+ 1 (random 4)))))

(define (replace items index item)
  (append (list-head items index) (list item) (list-tail items (+ index 1))))

;; Tries every step in every state. A process here is its register and its steps to come.
(define (model-outcomes program)
  (define seen (make-equal-hash-table))
  (define outcomes '())
  (define (successor processes memory locks index)
    (let* ((process (list-ref processes index))
           (register (car process)))
      (define (state register memory locks)
        (list (replace processes index (cons register (cddr process))) memory locks))
      (and (pair? (cdr process))
           (let ((place (cadr (cadr process))))
             (case (car (cadr process))
               ((read) (state (list-ref memory place) memory locks))
               ((write) (state register (replace memory place (+ register 1)) locks))
               ((maybe) (state register (if (odd? register) (replace memory place (+ register 1)) memory) locks))
               ((forget) (state 0 memory locks))
               ((await) (and (> (list-ref memory place) 0) (state register memory locks)))
               ((lock) (and (not (list-ref locks place)) (state register memory (replace locks place #t))))
               ((unlock) (state register memory (replace locks place #f))))))))
  (let visit ((state (list (map (cut cons 0 <>) program) (make-list places 0) '(#f #f))))
    (unless (hash-table-exists? seen state)
      (hash-table-set! seen state #t)
      (let ((next (filter-map (lambda (index) (apply successor (append state (list index))))
                              (iota (length program)))))
        (cond ((pair? next) (for-each visit next))
              ((every null? (map cdr (car state))) (set! outcomes (cons (cadr state) outcomes)))
              (else (set! outcomes (cons 'deadlock outcomes)))))))
  (delete-duplicates outcomes))

(define global #f)

;; Place 0 is a global, place 1 a local variable, and place 2 the car of a pair.
(define (program->thunk program)
  (define (fetch place) (list-ref '(global local (car pair)) place))
  (define (store place) `(,@(list-ref '((set! global) (set! local) (set-car! pair)) place) (+ register 1)))
  (define (code step rest)
    (let ((place (cadr step)))
      (case (car step)
        ((read) `(let ((register ,(fetch place))) ,rest))
        ((write) `(begin ,(store place) ,rest))
        ((maybe) `(begin (when (odd? register) ,(store place)) ,rest))
        ((forget) `(let ((register 0)) ,rest))
        ((await) `(let wait () (if (> ,(fetch place) 0) ,rest (wait))))
        ((lock) `(let wait () (if (test-and-set! (vector-ref locks ,place)) (wait) ,rest)))
        ((unlock) `(begin (set-car! (vector-ref locks ,place) #f) ,rest)))))
  (eval `(lambda ()
           (let ((local 0) (pair (list 0)) (locks (vector (list #f) (list #f))) (register 0))
             (set! global 0)
             (parallel-execute ,@(map (lambda (steps) `(lambda () ,(fold-right code #t steps))) program))
             (list global local (car pair))))
        system-global-environment))

(test-begin "interleavings")

(do ((count 0 (+ count 1)))
    ((= count 60))
  (let ((program (list-tabulate (+ 2 (random 2)) (lambda (ignored) (generate-process)))))
    (test-assert (format "~s" program)
      (lset= equal? (model-outcomes program) (possible-outcomes (program->thunk program))))))

(test-end "interleavings")
