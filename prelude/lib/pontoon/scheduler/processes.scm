;;; Processes and their scheduler

;; A process that is not running is a continuation. While (%scheduler) is set, the
;; VM calls %before-access whenever the running process is about to read or write
;; shared state, and that is where another process may take over.
;;
;; The VM never interrupts the code in this folder. It would interrupt what that
;; code calls, such as map, so the scheduler is unset while it does its own work.

(define-record-type %process
  (%make-process name thunk parent children continuation winders ended?)
  #f
  (name %process-name)                  ; such as the symbol 2.1, for the first child of 2
  (thunk %process-thunk)
  (parent %process-parent)              ; #f for the root, which made the first call
  (children %process-children %set-process-children!) ; those that it waits for
  (continuation %process-continuation %set-process-continuation!)
  (winders %process-winders %set-process-winders!)
  (ended? %process-ended? %set-process-ended!))

(define-record-type %scheduler-state
  (%make-scheduler root ready current exclusive policy stop on-access)
  #f
  (root %scheduler-root)
  (ready %scheduler-ready %set-scheduler-ready!) ; the processes that wait for no children
  (current %scheduler-current %set-scheduler-current!)
  (exclusive %scheduler-exclusive %set-scheduler-exclusive!) ; the one in without-interrupts
  (policy %scheduler-policy %set-scheduler-policy!)
  (stop %scheduler-stop)                ; (stop thunk) gives up, and calls thunk outside
  (on-access %scheduler-on-access))     ; may refuse an access, whatever the policy

;; A policy decides who runs when. It is four procedures:
;;   (switch? site quiet?)  whether to stop the running process before an access,
;;                          which is quiet if it is to plain data
;;   (choose)               the process to run next
;;   (observe site read written depth outside)  is told of each access as it is made
;;   (notify event)         is told when processes start, join, leave or are abandoned
(define-record-type %policy
  (%make-policy switch? choose observe notify)
  #f
  (switch? %policy-switch?)
  (choose %policy-choose)
  (observe %policy-observe)
  (notify %policy-notify))

;; A site is a number for a place in the code. This one stands for any place where
;; a switch must always be possible.
(define %any-site 0)

;; Calls thunk as the root process, under the policy (make-policy scheduler).
(define (%run-scheduled thunk make-policy on-access)
  ((call/cc
    (lambda (leave)
      (let* ((root (%make-process 'main thunk #f '() #f '() #f))
             (scheduler (%make-scheduler root (list root) root #f #f leave on-access)))
        (%set-scheduler-policy! scheduler (make-policy scheduler))
        (dynamic-wind
         void
         (lambda ()
           (let ((result (%call-watched scheduler root)))
             (lambda () result)))
         (lambda ()
           (%set-scheduler! #f)
           (%set-process-ended! root #t))))))))

;; The VM takes the frames above this one for those of the process.
(define (%call-watched scheduler process)
  (%set-scheduler! scheduler)
  (let ((result ((%process-thunk process))))
    (when (%process-ended? process)
      (%fail "a continuation went back into a process that had ended"))
    (%set-scheduler! #f)
    result))

;; The lists read and written have the objects that are about to be used, down to
;; depth levels inside them. What is used besides those is outside:
;;   #f        nothing
;;   a port    the console's output
;;   a list    a procedure and its arguments, which use a port, a file or the host
;;   a symbol  the name of a procedure such as random, which differs from run to run
;;   #t        any variable, through eval
;;   a string  the name of a procedure that uses variables without the VM seeing which
;; A site of #f means that there is no access, but that the process has computed for
;; a while. It returns the site, by which the VM tells those two cases apart.
(define (%before-access scheduler site read written depth outside)
  (%yield-if-asked scheduler site (and (not outside) (%plain-data? (if (pair? written) written read))))
  (when site
    (%observe scheduler site read written depth outside))
  (%set-scheduler! scheduler)
  site)

;; A list of one boolean is not plain, since it is likely to be the cell of a mutex.
(define (%plain-data? objects)
  (and (pair? objects)
       (let ((object (car objects)))
         (or (vector? object)
             (string? object)
             (and (pair? object) (not (and (boolean? (car object)) (null? (cdr object)))))))))

(define (%yield-if-asked scheduler site quiet?)
  (when ((%policy-switch? (%scheduler-policy scheduler)) site quiet?)
    (%yield scheduler)))

(define (%observe scheduler site read written depth outside)
  (when (%scheduler-on-access scheduler)
    ((%scheduler-on-access scheduler) scheduler outside))
  ((%policy-observe (%scheduler-policy scheduler)) site read written depth outside))

;; Lets another process run here, before a step that must not be divided.
(define (%offer-switch)
  (let ((scheduler (%scheduler)))
    (when scheduler
      (%set-scheduler! #f)
      (%yield-if-asked scheduler %any-site #f)
      (%set-scheduler! scheduler))))

;; This is atomic, since nothing here is interrupted. A failure only reads.
(define (%test-and-set! cell)
  (let ((scheduler (%scheduler))
        (was-set? (and (car cell) #t)))
    (when scheduler
      (%set-scheduler! #f)
      (%observe scheduler %any-site (list cell) (if was-set? '() (list cell)) 0 #f)
      (%set-scheduler! scheduler))
    (unless was-set? (set-car! cell #t))
    was-set?))

;; Lets the policy choose who goes on. It returns when that is this process.
(define (%yield scheduler)
  (call/cc
   (lambda (continuation)
     (%suspend! (%scheduler-current scheduler) continuation)
     (%run-next scheduler))))

(define (%suspend! process continuation)
  (%set-process-continuation! process continuation)
  (%set-process-winders! process (%winders)))

(define (%run-next scheduler)
  (%resume scheduler ((%policy-choose (%scheduler-policy scheduler)))))

;; Taking turns neither leaves nor enters a dynamic-wind, so the winders are simply exchanged.
(define (%resume scheduler process)
  (%set-scheduler-current! scheduler process)
  (%set-winders! (%process-winders process))
  ((%process-continuation process) #f))

;; Changes the policy, and returns the new one's choice.
(define (%hand-over scheduler policy)
  (%set-scheduler-policy! scheduler policy)
  ((%policy-choose policy)))

(define (%notify scheduler event)
  ((%policy-notify (%scheduler-policy scheduler)) event))

;; The processes that may run now.
(define (%candidates scheduler)
  (let ((exclusive (%scheduler-exclusive scheduler)))
    (if exclusive
        (%ready-under exclusive)
        (%scheduler-ready scheduler))))

(define (%ready-under process)
  (if (null? (%process-children process))
      (list process)
      (append-map %ready-under (%process-children process))))

;; A list of the names and continuations of a process and its descendants.
(define (%process-state process)
  (cons* (%process-name process)
         (%process-continuation process)
         (map %process-state (%process-children process))))

;; Keeps every other process from running, and returns a thunk that undoes that.
(define (%make-exclusive)
  (let ((scheduler (%scheduler)))
    (if scheduler
        (let ((before (%scheduler-exclusive scheduler)))
          (%set-scheduler-exclusive! scheduler (%scheduler-current scheduler))
          (lambda () (%set-scheduler-exclusive! scheduler before)))
        void)))

(define (%parallel-execute thunks)
  (let check ((rest thunks))
    (when (pair? rest)
      (%check-procedure (car rest))
      (check (cdr rest))))
  (cond ((null? thunks) (void))
        ((%scheduler) (%fork (%scheduler) thunks))
        (else (%run-scheduled (lambda () (%fork (%scheduler) thunks)) %ordinary-policy #f))))

;; Starts a child of the running process for each thunk, and waits for them all.
(define (%fork scheduler thunks)
  (%set-scheduler! #f)
  (let* ((parent (%scheduler-current scheduler))
         (children (map (lambda (thunk number) (%spawn scheduler parent thunk number))
                        thunks
                        (iota (length thunks) 1))))
    (%notify scheduler 'start)
    (%set-process-children! parent children)
    (%update-ready! scheduler)
    (%yield scheduler)
    (%notify scheduler 'join)
    (%set-scheduler! scheduler)))

(define (%update-ready! scheduler)
  (%set-scheduler-ready! scheduler (%ready-under (%scheduler-root scheduler))))

;; Returns a new process. It starts here, so it has its parent's handlers and parameters.
(define (%spawn scheduler parent thunk number)
  (let ((process (%make-process (%child-name parent number) thunk parent '() #f '() #f)))
    (if (call/cc (lambda (start) (%suspend! process start) #t))
        process
        (dynamic-wind void
                      (lambda ()
                        (%call-watched scheduler process)
                        (%finish scheduler process))
                      (lambda () (%leave-early scheduler process))))))

(define (%child-name parent number)
  (string->symbol
   (if (%process-parent parent)
       (string-append (symbol->string (%process-name parent)) "." (number->string number))
       (number->string number))))

;; The last child to finish lets its parent go on.
(define (%finish scheduler process)
  (let ((parent (%process-parent process)))
    (%set-process-ended! process #t)
    (%set-process-children! parent (%without process (%process-children parent)))
    (cond ((null? (%process-children parent))
           (%update-ready! scheduler)
           (%resume scheduler parent))
          (else
           (%set-scheduler-ready! scheduler (%without process (%scheduler-ready scheduler)))
           (%run-next scheduler)))))

(define (%without process processes)
  (if (eq? (car processes) process)
      (cdr processes)
      (cons (car processes) (%without process (cdr processes)))))

;; An error or a continuation is taking control out of process, and so out of its
;; parallel-execute. The other processes of that call are abandoned, and from here
;; on the one that is running is the parent.
(define (%leave-early scheduler process)
  (unless (%process-ended? process)
    (when (%scheduler)
      (%notify scheduler 'leave))
    (%offer-switch)
    (let ((watching (%scheduler))
          (parent (%process-parent process)))
      (%set-scheduler! #f)
      (%set-process-ended! process #t)
      (let ((clean-ups (%abandon-children! parent)))
        (%update-ready! scheduler)
        (%set-scheduler-current! scheduler parent)
        (%notify scheduler 'abandon)
        (%set-scheduler! watching)
        (for-each (lambda (clean-up) (clean-up)) clean-ups)))))

;; Ends the descendants of parent. Returns thunks that take each out of its calls
;; of dynamic-wind, children before their parents.
(define (%abandon-children! parent)
  (let ((children (remove %process-ended? (%process-children parent)))
        (outer-winders (%process-winders parent)))
    (%set-process-children! parent '())
    (append-map (lambda (child)
                  (%set-process-ended! child #t)
                  (append (%abandon-children! child)
                          (list (lambda ()
                                  (%set-winders! (%process-winders child))
                                  (%rewind outer-winders)))))
                children)))
