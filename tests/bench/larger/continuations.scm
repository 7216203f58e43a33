;; Heavy on call/cc: backtracking search, coroutines and early exits.
(define fail #f)

(define (choose low high)
  (let ((earlier fail))
    (call-with-current-continuation
     (lambda (return)
       (do ((n low (+ n 1))) ((> n high))
         (call-with-current-continuation
          (lambda (next)
            (set! fail (lambda () (next #f)))
            (return n))))
       (set! fail earlier)
       (earlier)))))

(define (count-triples limit)
  (let ((count 0))
    (call-with-current-continuation
     (lambda (done)
       (set! fail (lambda () (done count)))
       (let* ((a (choose 1 limit)) (b (choose a limit)) (c (choose b limit)))
         (if (= (+ (* a a) (* b b)) (* c c)) (set! count (+ count 1)))
         (fail))))))

(define ready '())
(define (enqueue! thunk) (set! ready (append ready (list thunk))))
(define (run-next!)
  (let ((thunk (car ready)))
    (set! ready (cdr ready))
    (thunk)))
(define (pause!)
  (call-with-current-continuation
   (lambda (k) (enqueue! (lambda () (k #f))) (run-next!))))

(define (relay workers turns)
  (let ((total 0))
    (call-with-current-continuation
     (lambda (done)
       (do ((id 1 (+ id 1))) ((> id workers))
         (enqueue! (lambda ()
                     (do ((turn 0 (+ turn 1))) ((= turn turns))
                       (set! total (+ total id))
                       (pause!))
                     (if (null? ready) (done total) (run-next!)))))
       (run-next!)))))

(define (first-over limit numbers)
  (call-with-current-continuation
   (lambda (return)
     (for-each (lambda (n) (if (> n limit) (return n))) numbers)
     0)))

(define (exits count)
  (do ((i 0 (+ i 1))
       (sum 0 (+ sum (first-over (remainder i 10) '(1 3 5 7 9)))))
      ((= i count) sum)))

(display (list (count-triples 70) (relay 4 15000) (exits 60000)))
(newline)
