;; Float-heavy: bodies under gravity in vectors, then integrals and roots through closures.
(define (body x y vx vy mass) (vector x y vx vy mass))
(define (sq x) (* x x))

(define (attract! a b dt)
  (let* ((dx (- (vector-ref a 0) (vector-ref b 0)))
         (dy (- (vector-ref a 1) (vector-ref b 1)))
         (d2 (+ (sq dx) (sq dy) 0.01))
         (pull (/ dt (* d2 (sqrt d2)))))
    (vector-set! a 2 (- (vector-ref a 2) (* dx pull (vector-ref b 4))))
    (vector-set! a 3 (- (vector-ref a 3) (* dy pull (vector-ref b 4))))
    (vector-set! b 2 (+ (vector-ref b 2) (* dx pull (vector-ref a 4))))
    (vector-set! b 3 (+ (vector-ref b 3) (* dy pull (vector-ref a 4))))))

(define (advance! bodies dt)
  (do ((rest bodies (cdr rest))) ((null? rest))
    (for-each (lambda (other) (attract! (car rest) other dt)) (cdr rest)))
  (for-each (lambda (b)
              (vector-set! b 0 (+ (vector-ref b 0) (* dt (vector-ref b 2))))
              (vector-set! b 1 (+ (vector-ref b 1) (* dt (vector-ref b 3)))))
            bodies))

(define bodies
  (cons (body 0. 0. 0. 0. 100.)
        (map (lambda (r) (body r 0. 0. (sqrt (/ 100. r)) 0.001)) '(4. 7. 11. 16. 22.))))

(define (simpson f a b n)
  (let ((h (/ (- b a) n)))
    (do ((k 1 (+ k 1))
         (sum (+ (f a) (f b)) (+ sum (* (if (odd? k) 4 2) (f (+ a (* k h)))))))
        ((= k n) (* sum (/ h 3))))))

(define (fixed-point f guess)
  (let ((next (f guess)))
    (if (< (abs (- next guess)) 1e-9) next (fixed-point f next))))

(define (root x) (fixed-point (lambda (y) (/ (+ y (/ x y)) 2)) 1.))

(do ((step 0 (+ step 1))) ((= step 20000))
  (advance! bodies 0.001))
(display (map (lambda (x) (inexact->exact (round (* 1000 x))))
              (list (vector-ref (cadr bodies) 0)
                    (simpson (lambda (x) (* (sin x) (exp (- x)))) 0. 3. 300000)
                    (simpson root 1. 100. 60000))))
(newline)
