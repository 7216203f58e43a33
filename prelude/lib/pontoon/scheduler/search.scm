;;; Trying every schedule

;; A schedule is a list of choices of who runs next. Each run of the thunk repeats
;; the start of an earlier schedule, and then makes choices that have not been
;; tried. Two things keep the number of runs small:
;;
;;   - Many schedules lead to the same state, and each choice in it is tried only
;;     once. When a run comes to a state with none left, the rest of that run is
;;     left to chance. That also ends any loop in which a process waits.
;;   - A switch matters only at a site where processes race. Those sites are found
;;     on the way, and each time that there are more, the search starts again.

(define-record-type %search
  (%make-search thunk limit races new-races branches agenda latest)
  #f
  (thunk %search-thunk)
  (limit %search-limit)
  (races %search-races)                 ; a list of sites; #t stands for all, and see %hidden-state?
  (new-races %search-new-races %set-search-new-races!)
  (branches %search-branches)           ; a table, by the fingerprints of their states
  ;; These two are a queue of branches. The latest ones are in reverse.
  (agenda %search-agenda %set-search-agenda!)
  (latest %search-latest %set-search-latest!))

;; A state in which there is a choice.
(define-record-type %branch
  (%make-branch path trail untried)
  #f
  (path %branch-path)                   ; the choices that first led to it, in reverse
  (trail %branch-trail)                 ; a hash of what the processes read on that path
  (untried %branch-untried %set-branch-untried!)) ; a list of the names of processes

;; The port that takes the output of the runs, while there is a search.
(define %dropped-output (make-parameter #f))

(define (%possible-outcomes thunk limit)
  (let ((outer (%scheduler))
        (nowhere (%discarding-port)))
    (dynamic-wind (lambda () (%set-scheduler! #f))
                  (lambda ()
                    (parameterize ((current-output-port nowhere)
                                   (current-error-port nowhere)
                                   (%dropped-output nowhere))
                      (%search-outcomes thunk limit)))
                  (lambda () (%set-scheduler! outer)))))

;; The first schedule is run again at once, and at the end, to see that it repeats.
(define (%search-outcomes thunk limit)
  (define outcomes (%make-outcomes))
  (define draw (random-source-make-integers (make-random-source)))
  (define (start races)
    (%make-search thunk limit races '() (%make-table 'eqv #f) '() '()))
  (define (run search branch)
    (%run-schedule search branch outcomes draw #f))
  (define first-run (run (start '()) #f))
  (define (check search)
    (unless (equal? (run search #f) first-run) (%fail-to-repeat))
    search)
  (let loop ((search (check (start '()))) (schedules 1))
    (cond ((pair? (%search-new-races search))
           (let ((wider (start (append (%search-new-races search) (%search-races search)))))
             (run wider #f)
             (loop wider 1)))
          ((%next-branch search)
           => (lambda (branch)
                (when (= schedules limit) (%fail-at-limit search))
                (run search branch)
                (loop search (+ schedules 1))))))
  (check (start '()))
  (%check-outcomes outcomes)
  (%sorted-outcomes outcomes))

(define (%fail-to-repeat)
  (%fail "the runs of the thunk do not repeat; it must make or reset all the state that it uses"))

(define (%fail-at-limit search)
  (%fail (format "there are more than ~a schedules to try; a second argument raises that limit"
                 (%search-limit search))))

;; The oldest branch that has an untried choice, or #f. A run from there has the
;; best chance of passing other such branches on its way.
(define (%next-branch search)
  (let ((agenda (%search-agenda search)))
    (cond ((and (pair? agenda) (pair? (%branch-untried (car agenda)))) (car agenda))
          ((pair? agenda)
           (%set-search-agenda! search (cdr agenda))
           (%next-branch search))
          ((null? (%search-latest search)) #f)
          (else (%set-search-agenda! search (reverse (%search-latest search)))
                (%set-search-latest! search '())
                (%next-branch search)))))

(define (%branch-count search)
  (hash-table-size (%search-branches search)))

(define (%add-branch! search state branch)
  (%table-set! (%search-branches search) state branch)
  (%set-search-latest! search (cons branch (%search-latest search)))
  branch)

(define (%take-untried! branch)
  (let ((untried (%branch-untried branch)))
    (%set-branch-untried! branch (cdr untried))
    (car untried)))

(define (%racy? search site)
  (let ((races (%search-races search)))
    (or (eq? site %any-site) (memq site races) (memq #t races))))

(define (%note-race! search site)
  (unless (or (%racy? search site) (memq site (%search-new-races search)))
    (%set-search-new-races! search (cons site (%search-new-races search)))))

;; A fingerprint does not have the variables that only eval can reach. Once a run has
;; used eval, the search starts again as for a new race, and takes every state for new.
(define (%hidden-state? search)
  (memq 'hidden (%search-races search)))

(define (%note-hidden-state! search)
  (unless (%hidden-state? search)
    (%set-search-new-races! search (lset-adjoin eq? (%search-new-races search) 'hidden))))
