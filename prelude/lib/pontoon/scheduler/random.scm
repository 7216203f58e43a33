;;; Random schedules

;; The policy of parallel-execute. It draws from random, so --seed repeats it.
(define (%ordinary-policy scheduler)
  (define (describe process)
    (list (symbol->string (%process-name process))
          (%process-thunk process)
          (%process-continuation process)))
  (define (on-stuck)
    (when (%all-waiting? scheduler)
      (let ((deadlock (%deadlock-error (map describe (%candidates scheduler)))))
        ((%scheduler-stop scheduler) (lambda () (raise deadlock))))))
  (%random-policy scheduler random 1000 on-stuck))

;; Gives the processes turns of up to longest-turn accesses. (draw n) is a random
;; integer below n. Each time that the processes have run twice as long, it hands
;; over to a policy that looks for a deadlock, with a budget in proportion.
(define (%random-policy scheduler draw longest-turn on-stuck)
  (define age 0)
  (define next-look (+ 100 longest-turn))
  (define turn-left 0)
  ;; A process that first works on a list would seldom catch up with one that does not.
  ;; So in half of all runs, quiet accesses use up little of a turn.
  (define quiet-cost (if (zero? (draw 2)) 1 (min 1 (/ 10. longest-turn))))

  (define (switch? site quiet?)
    (set! age (+ age (if site 1 10)))
    (set! turn-left (- turn-left (if quiet? quiet-cost 1)))
    (or (not site) (<= turn-left 0) (>= age next-look)))

  ;; One turn in n lasts n accesses or more. Short turns make races, and long ones
  ;; let one process get well ahead of another.
  (define (choose)
    (cond ((>= age next-look)
           (set! next-look (* 2 age))
           (%hand-over scheduler (%deadlock-policy scheduler draw (* 10 (+ age 2000)) on-stuck)))
          (else
           (set! turn-left (quotient longest-turn (+ 1 (draw longest-turn))))
           (pick-another (%candidates scheduler)))))

  (define (pick-another candidates)
    (let ((process (%pick candidates draw)))
      (if (and (eq? process (%scheduler-current scheduler)) (pair? (cdr candidates)))
          (pick-another candidates)
          process)))

  (%make-policy switch? choose void void))

(define (%pick items draw)
  (if (null? (cdr items))
      (car items)
      (list-ref items (draw (length items)))))
