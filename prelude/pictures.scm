;;; Pictures

;; Course code has only what SICP assumes, and leaves the rest to its exercises. The work
;; is done in lib/pontoon/pictures, which costs nothing until it is used.

;; Draws a line between two vectors, which it reads with your xcor-vect and ycor-vect.
;; (0, 0) is the picture's lower left corner and (1, 1) its upper right.
(define (draw-line start end) (pictures:draw-line start end))

;; A painter of a waving figure, in lines. It stands in for the book's.
(define (wave frame) (pictures:wave frame))

;; A painter of a portrait, in greys. It stands in for the book's photograph of William
;; Barton Rogers, who founded MIT.
(define (rogers frame) (pictures:rogers frame))

;; (paint [painter] [file] [#:width pixels] [#:height pixels])
;; Shows what painter draws in the unit square, or saves it as a .png or .svg file, by
;; default 600 pixels square. The frame is made by your make-frame and make-vect, if you
;; have them. With no painter, it takes what has been drawn outside paint.
(define (paint . arguments)
  (pictures:%paint arguments 600))
