;;; Deadlock

;; A process that waits for a mutex keeps running, round and round its loop. So
;; processes are stuck when they are in a set of states that leads only to itself,
;; whichever of them runs. This policy looks for such a set, and calls on-stuck if it
;; proves that there is one. Otherwise it soon hands back to the policy before it.
;;
;; Many processes have too many states together, so it looks at one team at a time.
;; Each process starts as a team of its own, and teams that race are merged.
(define (%deadlock-policy scheduler draw budget on-stuck)
  (define before (%scheduler-policy scheduler))
  (define ready (%scheduler-ready scheduler))
  (define teams (map list ready))       ; those not yet known to be stuck
  (define stuck-teams '())
  (define walk (%make-walk draw))       ; over the states of the first of teams
  (define touches (%make-table 'eq #f))
  (define races (list %any-site))
  (define since-switch 0)

  (define (hand-back!) (%set-scheduler-policy! scheduler before))

  ;; Fewer switches make fewer states, but every loop must have one.
  (define (switch? site quiet?)
    (set! since-switch (+ since-switch 1))
    (or (>= since-switch 60)
        (and site (or (null? (cdar teams)) (memq site races)))))

  (define (choose)
    (set! since-switch 0)
    (if (and (positive? budget) (eq? ready (%scheduler-ready scheduler)))
        (let* ((team (car teams))
               (movers (if (%scheduler-exclusive scheduler) (%candidates scheduler) team))
               (state (%fingerprint (map %process-continuation (append movers team)))))
          ;; To come back to a state is a sign of deadlock, so that costs little.
          (set! budget (- budget (if (%visited? walk (car state)) 1 (+ 100 (cdr state)))))
          (or (%step! walk (car state) movers) (next-team)))
        (%hand-over scheduler before)))

  (define (next-team)
    (set! stuck-teams (cons (car teams) stuck-teams))
    (set! teams (cdr teams))
    (set! walk (%make-walk draw))
    (cond ((pair? teams) (choose))
          (else (on-stuck)
                (%hand-over scheduler before))))

  (define (observe site read written depth outside)
    (let ((current (%scheduler-current scheduler)))
      ;; Output, the clock or a random number may yet lead to something new.
      (when (and outside (not (eq? outside (%dropped-output))))
        (hand-back!))
      (%touch-all! touches read depth current site #f on-race)
      (%touch-all! touches written depth current site #t on-race)))

  (define (on-race other site other-site)
    (define (has-racer? team)
      (or (memq other team) (memq (%scheduler-current scheduler) team)))
    (unless (and (memq site races) (memq other-site races)
                 (memq other (car teams)) (memq (%scheduler-current scheduler) (car teams)))
      (set! races (lset-adjoin eq? races site other-site))
      (set! teams (cons (concatenate (filter has-racer? (append teams stuck-teams)))
                        (remove has-racer? teams)))
      (set! stuck-teams (remove has-racer? stuck-teams))
      (set! walk (%make-walk draw))))

  (%make-policy switch? choose observe (lambda (event) (hand-back!))))

;; A loop with no test in it is endless, but it is not waiting for anything.
(define (%all-waiting? scheduler)
  (every (lambda (process) (%has-test? (%process-continuation process)))
         (%candidates scheduler)))

;; A walk tries every move in every state that it comes to.
(define-record-type %walk
  (%new-walk draw states groups)
  #f
  (draw %walk-draw)
  ;; This table has the number of each state, paired with the moves still to try in it.
  (states %walk-states)
  ;; States that lead to each other form a group. Each of these, latest first, is the
  ;; number of a group's first state, paired with how many moves the group has left.
  (groups %walk-groups %set-walk-groups!))

(define (%make-walk draw)
  (%new-walk draw (%make-table 'eqv #f) '()))

(define (%visited? walk fingerprint)
  (%table-ref (%walk-states walk) fingerprint #f))

;; Returns the move to make in a state, or #f if no move can leave its group.
(define (%step! walk fingerprint moves)
  (let* ((state (or (%visited? walk fingerprint) (%add-state! walk fingerprint moves)))
         (group (%merge-groups! walk (car state))))
    (cond ((zero? (cdr group)) #f)
          ((null? (cdr state)) (%pick moves (%walk-draw walk)))
          (else (let ((move (cadr state)))
                  (set-cdr! state (cddr state))
                  (set-cdr! group (- (cdr group) 1))
                  move)))))

(define (%add-state! walk fingerprint moves)
  (let ((number (hash-table-size (%walk-states walk))))
    (%table-set! (%walk-states walk) fingerprint (cons number moves))
    (%set-walk-groups! walk (cons (cons number (length moves)) (%walk-groups walk)))
    (%visited? walk fingerprint)))

;; Coming back to a state shows that all those met since lead to each other. Returns their group.
(define (%merge-groups! walk number)
  (let ((groups (%walk-groups walk)))
    (cond ((<= (caar groups) number) (car groups))
          (else (set-cdr! (cadr groups) (+ (cdar groups) (cdadr groups)))
                (%set-walk-groups! walk (cdr groups))
                (%merge-groups! walk number)))))
