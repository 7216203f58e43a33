;;; Queues

;; This is what data/queue provides, without the %data- in front.
(define %queue-names
  '(make-queue enqueue! enqueue-front! dequeue! queue-filter! queue->list queue-length
    queue-empty? queue? non-empty-queue? in-queue))

(define %data-queue (%make-struct-type 'queue #f '(front back) 'opaque #f #f))

;; The elements are those of front, and then those of back, which has the newest first.
(define %new-queue (%struct-constructor %data-queue 'make-queue))
(define %queue-front (%struct-accessor %data-queue 'queue-front 0))
(define %queue-back (%struct-accessor %data-queue 'queue-back 1))
(define %set-queue-front! (%struct-modifier %data-queue 'set-queue-front! 0))
(define %set-queue-back! (%struct-modifier %data-queue 'set-queue-back! 1))

(define (%data-make-queue) (%new-queue '() '()))
(define (%data-queue? obj) (%instance? obj %data-queue))
(define (%data-queue-empty? queue) (and (null? (%queue-front queue)) (null? (%queue-back queue))))
(define (%data-non-empty-queue? obj) (and (%data-queue? obj) (not (%data-queue-empty? obj))))
(define (%data-queue-length queue) (+ (length (%queue-front queue)) (length (%queue-back queue))))
(define (%data-queue->list queue) (append (%queue-front queue) (reverse (%queue-back queue))))
(define (%data-in-queue queue) (%data-queue->list queue))

(define (%data-enqueue! queue obj) (%set-queue-back! queue (cons obj (%queue-back queue))))
(define (%data-enqueue-front! queue obj) (%set-queue-front! queue (cons obj (%queue-front queue))))

(define (%data-queue-filter! queue keep?)
  (%set-queue-front! queue (filter keep? (%data-queue->list queue)))
  (%set-queue-back! queue '()))

(define (%data-dequeue! queue)
  (unless (%data-non-empty-queue? queue)
    (raise-argument-error 'dequeue! "non-empty-queue?" queue))
  (when (null? (%queue-front queue))
    (%set-queue-front! queue (reverse (%queue-back queue)))
    (%set-queue-back! queue '()))
  (let ((front (%queue-front queue)))
    (%set-queue-front! queue (cdr front))
    (car front)))
