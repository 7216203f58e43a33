;;; Pictures

;; A painter makes marks on the current canvas. A mark is a shape, which lies in the unit
;; square, and the frame to stretch it into. When the painter is done, paint has the
;; marks drawn.

(define-record-type %canvas
  (%make-canvas marks mark-count size)
  %canvas?
  (marks %canvas-marks %set-canvas-marks!) ; latest first
  (mark-count %canvas-mark-count %set-canvas-mark-count!)
  (size %canvas-size))                     ; its longer side, in pixels

;; This takes what is drawn outside paint, until (paint) shows it.
(define %stray-canvas (%make-canvas '() 0 600))

(define %current-canvas (make-parameter %stray-canvas))

(define %most-marks 1000000)

(define (%add-mark! shape frame)
  (let* ((canvas (%current-canvas))
         (count (%canvas-mark-count canvas))
         (origin (%frame-origin frame))
         (edge1 (%frame-edge1 frame))
         (edge2 (%frame-edge2 frame)))
    (when (= count %most-marks)
      (%fail "the picture has too many lines and figures; the limit is" %most-marks))
    (when (and (= count 0) (eq? canvas %stray-canvas))
      (%warn-of-stray-marks))
    (%set-canvas-mark-count! canvas (+ count 1))
    (%set-canvas-marks! canvas
                        (cons (vector shape
                                      (%vect-x origin) (%vect-y origin)
                                      (%vect-x edge1) (%vect-y edge1)
                                      (%vect-x edge2) (%vect-y edge2))
                              (%canvas-marks canvas)))))

(define (%paint-shape shape frame)
  (%add-mark! shape (%plain-frame frame)))

;; Any line is this one, in a frame whose first edge leads from its start to its end.
(define %unit-line (%line-shape '(((0 . 0) (1 . 0)))))

;; Draws a line between two vectors, which it reads with your xcor-vect and ycor-vect.
;; (0, 0) is the picture's lower left corner and (1, 1) its upper right.
(define (draw-line start end)
  (let ((start (%plain-vect start))
        (end (%plain-vect end)))
    (%add-mark! %unit-line
                (%make-frame start
                             (%make-vect (- (%vect-x end) (%vect-x start))
                                         (- (%vect-y end) (%vect-y start)))
                             (%make-vect 0 0)))))

;; (paint [painter] [file] [#:width pixels] [#:height pixels])
;; Shows what painter draws in the unit square, or saves it as a .png or .svg file, by
;; default 600 pixels square. The frame is made by your make-frame and make-vect, if you
;; have them. With no painter, it takes what has been drawn outside paint.
(define (paint . arguments)
  (%paint arguments 600))

(define (%paint arguments default-side)
  (let* ((painter (and (pair? arguments)
                       (not (string? (car arguments)))
                       (not (%keyword-name (car arguments)))
                       (begin (%check-painter (car arguments))
                              (car arguments))))
         (after-painter (if painter (cdr arguments) arguments))
         (file (and (pair? after-painter) (string? (car after-painter)) (car after-painter)))
         (sides (%picture-sides (if file (cdr after-painter) after-painter)))
         (width (cond ((assq 'width sides) => cdr) (else default-side)))
         (height (cond ((assq 'height sides) => cdr) (else default-side)))
         (canvas (if painter (%painted-canvas painter (max width height)) %stray-canvas))
         (marks (reverse (%canvas-marks canvas))))
    (when (and (not painter) (null? marks))
      (%fail "expected a painter, since nothing has been drawn outside paint"))
    (if file
        (%save-marks marks file width height)
        (%show-marks marks width height))
    (%set-canvas-marks! canvas '())
    (%set-canvas-mark-count! canvas 0)))

;; Turns (#:width 300) into ((width . 300)).
(define (%picture-sides options)
  (cond ((null? options) '())
        ((not (memq (%keyword-name (car options)) '(width height)))
         (%wrong-type "a file name after the painter, or #:width or #:height" (car options)))
        ((null? (cdr options))
         (%fail "expected a number of pixels after" (car options)))
        ((not (and (exact-integer? (cadr options)) (<= 1 (cadr options) (%longest-side))))
         (%wrong-type (format "a number of pixels from 1 to ~a" (%longest-side)) (cadr options)))
        (else (cons (cons (%keyword-name (car options)) (cadr options))
                    (%picture-sides (cddr options))))))

(define (%painted-canvas painter size)
  (let ((canvas (%make-canvas '() 0 size)))
    (parameterize ((%current-canvas canvas)
                   (%picture-names (list '())))
      (%call-painter painter (%make-frame (%make-vect 0 0) (%make-vect 1 0) (%make-vect 0 1))))
    canvas))
