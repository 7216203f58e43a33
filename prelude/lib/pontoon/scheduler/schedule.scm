;;; One run of a search

;; The most reads and writes that one run may make.
(define %longest-schedule 1000000)

;; Runs the thunk of search once, and adds its result to outcomes. The run goes back
;; to branch, unless that is #f, and explores from there. Returns a list of what must
;; be the same whenever that is done. The first schedule to give each result is run
;; once more, with again? true, to see that it is.
(define (%run-schedule search branch outcomes draw again?)
  (define to-replay (if branch (reverse (%branch-path branch)) '()))
  (define path '())                     ; the choices so far, in reverse
  (define trails '())                   ; one for each parallel-execute that has ended
  (define last-choice #f)               ; a branch from which this run can be repeated
  (define left-to-chance? #f)
  (define has-forked? #f)
  (define accesses 0)

  (define (fail scheduler . message)
    ((%scheduler-stop scheduler) (lambda () (%fail (apply format message)))))

  (define (on-access scheduler outside)
    (set! accesses (+ accesses 1))
    (cond ((> accesses %longest-schedule)
           (fail scheduler "one schedule makes more than ~a reads and writes; does every process end?"
                 %longest-schedule))
          ((symbol? outside)
           (fail scheduler "the runs of the thunk do not repeat, because it uses ~a" outside))
          ((and (string? outside) (not (eq? (%scheduler-current scheduler) (%scheduler-root scheduler))))
           (fail scheduler "the races of a process that uses ~a cannot be found; use set! and plain variables"
                 outside))
          ((and has-forked? (or (eq? outside #t) (string? outside)))
           (%note-hidden-state! search))))

  (define (make-policy scheduler)
    (define root (%scheduler-root scheduler))
    (define started '())                ; the processes that have had a turn
    (define touches (%make-table 'eq #f))
    (define world (list #f))            ; its car stands for the uses of files and the host
    (define past #f)                    ; stands for the calls of parallel-execute that are over
    (define patience 256)               ; accesses until it looks for a loop
    (define loop-site #f)               ; where it has stopped to do that
    (define loop-states '())            ; the states seen there since the last choice
    (define idle-states '())            ; the same, since the last access

    (define (current) (%scheduler-current scheduler))
    (define (alone?) (null? (cdr (%candidates scheduler))))
    (define (give-up thunk) ((%scheduler-stop scheduler) thunk))

    (define (fingerprint)
      (car (%fingerprint (list past world (map %process-state (%process-children root)))
                         (list (%search-thunk search) (%process-continuation root))
                         touches)))

    (define (switch? site quiet?)
      (cond ((and site (%racy? search site) (not (alone?))) #t)
            (else (set! patience (- patience (if site 1 64)))
                  (set! loop-site (and (<= patience 0) (or site 'idle)))
                  loop-site)))

    (define (choose)
      (cond (loop-site (look-for-loop))
            ((start-one (%candidates scheduler)))
            ((alone?) (car (%candidates scheduler)))
            (branch (replay))
            (else (explore))))

    ;; Up to its first racy site, a process does nothing that another can notice.
    (define (start-one candidates)
      (cond ((null? candidates) #f)
            ((memq (car candidates) started) (start-one (cdr candidates)))
            (else (set! started (cons (car candidates) started))
                  (car candidates))))

    (define (replay)
      (cond ((pair? to-replay)
             (let ((name (car to-replay)))
               (set! to-replay (cdr to-replay))
               (take-choice name)))
            ((eq? (%trail) (%branch-trail branch))
             (let ((name (%take-untried! branch)))
               (set! branch #f)
               (take-choice name)))
            (else (give-up %fail-to-repeat))))

    (define (explore)
      (let* ((state (if (%hidden-state? search) (%branch-count search) (fingerprint)))
             (here (or (%table-ref (%search-branches search) state #f) (new-branch state))))
        (if (null? (%branch-untried here))
            (leave-to-chance)
            (take-choice (%take-untried! here)))))

    ;; Each branch adds at least one schedule, so too many branches are too many schedules.
    (define (new-branch state)
      (when (>= (%branch-count search) (%search-limit search))
        (give-up (lambda () (%fail-at-limit search))))
      (%add-branch! search state (%make-branch path (%trail) (map %process-name (%candidates scheduler)))))

    (define (take-choice name)
      (set! last-choice (%make-branch path (%trail) (list name)))
      (set! path (cons name path))
      (set! loop-states '())
      (let find ((rest (%candidates scheduler)))
        (cond ((null? rest) (give-up %fail-to-repeat))
              ((eq? (%process-name (car rest)) name) (car rest))
              (else (find (cdr rest))))))

    ;; A process that comes back to a state with no switch in between is waiting for
    ;; another, so it must be possible to switch there.
    (define (look-for-loop)
      (let* ((site loop-site)
             (idle? (eq? site 'idle))
             (state (%fingerprint (list world (%process-state root)))))
        (set! loop-site #f)
        (set! patience (max 256 (cdr state)))
        (cond ((not (memq (car state) (if idle? idle-states loop-states)))
               (if idle?
                   (set! idle-states (cons (car state) idle-states))
                   (set! loop-states (cons (car state) loop-states)))
               (current))
              ((alone?) (leave-to-chance))
              (idle? (choose))
              (else (%note-race! search site)
                    (leave-to-chance)))))

    (define (leave-to-chance)
      (set! left-to-chance? #t)
      (%hand-over scheduler (%random-policy scheduler draw 8 on-stuck)))

    (define (on-stuck)
      (if (%all-waiting? scheduler)
          (give-up (lambda () 'deadlock))
          (fail scheduler "a process goes round a loop that has no way out")))

    (define (observe site read written depth outside)
      (set! idle-states '())
      (when (and outside (not (eq? outside (%dropped-output))))
        (set-car! world (car (%fingerprint (list (%process-name (current)) outside (car world)))))
        (touch-all (list world) 0 site #t))
      (touch-all read depth site #f)
      (touch-all written depth site #t))

    ;; The root runs alone. Inside without-interrupts, the switch before it does for all.
    (define (touch-all objects depth site writes?)
      (unless (or (null? objects) (eq? (current) root))
        (let ((switches? (or (%racy? search site) (eq? (current) (%scheduler-exclusive scheduler)))))
          (%touch-all! touches objects depth (%process-name (current))
                       (if switches? %any-site site) writes? on-race))))

    (define (on-race other site other-site)
      (%note-race! search site)
      (%note-race! search other-site))

    ;; To abandon the other processes is to race with all that they do.
    (define (notify event)
      (cond ((eq? event 'leave) (%note-race! search #t))
            ((not (eq? (current) root)))
            ((eq? event 'start) (set! has-forked? #t) (%clear-trail!))
            (else (set! past (if (eq? event 'join) (fingerprint) path))
                  (set! trails (cons (%trail) trails))
                  (set! started '())
                  (%table-clear! touches))))

    (%make-policy switch? choose observe notify))

  (let ((outcome (%add-outcome! outcomes (%run-scheduled (%search-thunk search) make-policy on-access))))
    (when branch
      (%fail-to-repeat))
    (unless (or again? left-to-chance? (%outcome-checked? outcome))
      (%set-outcome-checked! outcome #t)
      (unless (equal? (%run-schedule search last-choice outcomes draw #t) (cons outcome trails))
        (%fail-to-repeat)))
    (if left-to-chance? trails (cons outcome trails))))
