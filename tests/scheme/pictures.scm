;; Course code's painters, with a program's own vectors and frames.

(test-begin "pictures")

(define (shown painter) (with-output-to-string (lambda () (paint painter))))
(define (small painter) (with-output-to-string (lambda () (paint painter #:width 1600 #:height 100))))

;; With nothing defined, the painters work and the exercises are still to be done.
(define whole-wave (shown wave))
(define whole-rogers (shown rogers))
(test-assert (not (equal? whole-wave whole-rogers)))
(test-equal "\n\n" (small (lambda (frame) 'nothing)))
(for-each (lambda (name) (test-error "not predefined" "unbound variable" (eval name (interaction-environment))))
          '(make-vect xcor-vect make-frame origin-frame make-segment segments->painter beside below
            transform-painter frame-coord-map flip-vert))
(test-error "no selector" "draw-line: expected a vector (to use your own, define xcor-vect as in exercise 2.46), got (0 . 0)"
  (paint (lambda (frame) (draw-line '(0 . 0) '(1 . 1)))))
(test-error "no frame selector" "wave: expected a frame (to use your own, define origin-frame as in exercise 2.47), got (1 2 3)"
  (wave '(1 2 3)))

;; A selector cannot come before its constructor, but may come after it.
(define (xcor-vect v) (v 'x))
(test-error "no constructor" "paint: xcor-vect is defined but make-vect is not; define it as in exercise 2.46" (paint wave))
(define (make-vect x y) (lambda (which) (if (eq? which 'x) x y)))
(define (make-frame origin edge1 edge2) (vector edge2 edge1 origin))
(test-equal whole-wave (shown wave))

(define (ycor-vect v) (v 'y))
(define (origin-frame frame) (vector-ref frame 2))
(define (edge1-frame frame) (vector-ref frame 1))
(define (edge2-frame frame) (vector-ref frame 0))

(define (coordinates frame)
  (map (lambda (select) (list (xcor-vect (select frame)) (ycor-vect (select frame))))
       (list origin-frame edge1-frame edge2-frame)))
(define given #f)
(shown (lambda (frame) (set! given frame)))
(test-equal '((0 0) (1 0) (0 1)) (coordinates given))

(define (in-frame painter x y width height)
  (lambda (ignored) (painter (make-frame (make-vect x y) (make-vect width 0) (make-vect 0 height)))))
(test-equal whole-wave (shown (in-frame wave 0 0 1 1)))
(test-equal whole-rogers (shown (in-frame rogers 0 0 1 1)))
(test-assert (not (equal? whole-wave (shown (in-frame wave 1 0 -1 1)))))

;; (0, 0) is at the lower left, and lines along the edges show.
(define (line x1 y1 x2 y2) (lambda (frame) (draw-line (make-vect x1 y1) (make-vect x2 y2))))
(test-equal (string-append "\n" (make-string 64 #\⣀) "\n") (small (line 0 0 1 0)))
(test-equal (string-append (make-string 64 #\⠉) "\n\n") (small (line -5 1 1000000 1)))
(test-equal "⡇\n⡇\n" (small (line 0 0 0 1)))
(test-equal "\n⡀\n" (small (line 0 0 0 0)))
(test-equal "\n\n" (small (line 2 2 3 3)))

;; The same program with other representations paints the same.
(define (make-vect x y) (list y x))
(define xcor-vect cadr)
(define ycor-vect car)
(define (make-frame origin edge1 edge2) (cons origin (cons edge1 edge2)))
(define origin-frame car)
(define edge1-frame cadr)
(define edge2-frame cddr)
(test-equal whole-wave (shown (in-frame wave 0 0 1 1)))

;; What is drawn outside paint waits for (paint), once.
(wave (make-frame (make-vect 0 0) (make-vect 1 0) (make-vect 0 1)))
(test-equal whole-rogers (shown rogers))
(test-equal whole-wave (with-output-to-string paint))
(test-error "nothing waits" "paint: expected a painter, since nothing has been drawn outside paint" (paint))

;; A painter that fails, or that paints a picture of its own, leaves no marks behind.
(test-error "a painter's error" "oops" (paint (lambda (frame) (rogers frame) (error "oops"))))
(test-equal whole-wave (shown (lambda (frame) (wave frame) (shown rogers))))
(test-equal "so far\n\n\n" (with-output-to-string (lambda () (display "so far") (paint list #:width 1600 #:height 100))))

(test-error "no painter" "paint: expected a painter (a procedure of one frame), got 3" (paint 3))
(test-error "two parameters" "paint: expected a painter (a procedure of one frame)" (paint cons))
(test-error "a format" "paint: expected a file name that ends in .png or .svg, got \"a.gif\"" (paint wave "a.gif"))
(test-assert (not (file-exists? "a.gif")))
(test-error "a folder" file-error? (paint wave "missing/a.png"))
(test-error "too wide" "paint: expected a number of pixels from 1 to 4096, got 4097" (paint wave #:width 4097))
(test-error "no height" "paint: expected a number of pixels from 1 to 4096, got 0" (paint wave #:height 0))
(test-error "no number" "paint: expected a number of pixels after #:width" (paint wave #:width))
(test-error "an option" "or #:width or #:height, got #:size" (paint wave #:size 3))
(for-each (lambda (bad)
            (test-error "a coordinate" "expected a coordinate (a real number from -1000000 to 1000000)"
              (paint (line 0 0 bad 1))))
          '(+nan.0 +inf.0 1e7 1+2i a))

(test-end)
