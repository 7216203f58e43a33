;;; Pictures

;; SICP leaves vectors, frames and segments to its exercises, so a program may have its
;; own, in any representation. Pontoon's painters work on the records below. They read
;; anything else with the program's selectors, and what they hand to the program they
;; build with its constructors.

;; In the prelude, define-record-type keeps a record's fields out of print. These types
;; are spelt out so that a vector prints with its coordinates.
(define %vect (%record-type 'vect #f 'x 'y))
(define %make-vect (%record-constructor %vect 'make-vect 0 1))
(define %vect? (%record-predicate %vect 'vect?))
(define %vect-x (%record-accessor %vect 'vect-x 0))
(define %vect-y (%record-accessor %vect 'vect-y 1))

(define %frame (%record-type 'frame #f 'origin 'edge1 'edge2))
(define %make-frame (%record-constructor %frame 'make-frame 0 1 2))
(define %frame? (%record-predicate %frame 'frame?))
(define %frame-origin (%record-accessor %frame 'frame-origin 0))
(define %frame-edge1 (%record-accessor %frame 'frame-edge1 1))
(define %frame-edge2 (%record-accessor %frame 'frame-edge2 2))

;;; The program's own definitions

;; While a picture is painted, a pair whose car is the names looked up so far.
(define %picture-names (make-parameter #f))

;; The procedure that the program calls name, or #f.
(define (%programs-procedure name)
  (define (look-up)
    (let ((found (guard (unbound (else #f))
                   (eval name (interaction-environment)))))
      (and (procedure? found) found)))
  (let ((known (%picture-names)))
    (cond ((not known) (look-up))
          ((assq name (car known)) => cdr)
          (else (let ((found (look-up)))
                  (set-car! known (cons (cons name found) (car known)))
                  found)))))

;; The object that one of the program's selectors is being asked about. A selector that
;; is defined by the library's would otherwise pass it back and forth for ever.
(define %being-selected (make-parameter (list 'nothing)))

;; A part of one of the program's own objects. Its selector may have the book's name or
;; the library's.
(define (%select-part obj what exercise book-name library-name)
  (let ((selector (or (%programs-procedure book-name) (%programs-procedure library-name))))
    (if (and selector (not (eq? obj (%being-selected))))
        (parameterize ((%being-selected obj))
          (selector obj))
        (%wrong-type (format "~a (to use your own, define ~a as in exercise ~a)"
                             what book-name exercise)
                     obj))))

;; The program's constructor, or else Pontoon's. The program's selector could not read
;; what Pontoon's makes, so it may not come alone.
(define (%choose-constructor name selector-name exercise default)
  (cond ((%programs-procedure name))
        ((%programs-procedure selector-name)
         (%fail (format "~a is defined but ~a is not; define it as in exercise ~a"
                        selector-name name exercise)))
        (else default)))

;;; Reading any vector or frame

(define (%any-vect-x v)
  (if (%vect? v) (%vect-x v) (%select-part v "a vector" "2.46" 'xcor-vect 'vector-xcor)))

(define (%any-vect-y v)
  (if (%vect? v) (%vect-y v) (%select-part v "a vector" "2.46" 'ycor-vect 'vector-ycor)))

(define (%any-frame-origin f)
  (if (%frame? f) (%frame-origin f) (%select-part f "a frame" "2.47" 'origin-frame 'frame-origin)))

(define (%any-frame-edge1 f)
  (if (%frame? f) (%frame-edge1 f) (%select-part f "a frame" "2.47" 'edge1-frame 'frame-edge1)))

(define (%any-frame-edge2 f)
  (if (%frame? f) (%frame-edge2 f) (%select-part f "a frame" "2.47" 'edge2-frame 'frame-edge2)))

(define (%checked-coordinate obj)
  (if (and (real? obj) (<= -1000000 obj 1000000))
      obj
      (%wrong-type "a coordinate (a real number from -1000000 to 1000000)" obj)))

;; Any vector, as a record of two checked coordinates.
(define (%plain-vect v)
  (%make-vect (%checked-coordinate (%any-vect-x v))
              (%checked-coordinate (%any-vect-y v))))

;; The frame that the painter in progress was given, and the plain frame it was made from.
(define %given-frame (make-parameter #f))

;; Any frame, as a record of three plain vectors.
(define (%plain-frame frame)
  (let ((given (%given-frame)))
    (if (and given (eq? frame (car given)))
        (cdr given)
        (%make-frame (%plain-vect (%any-frame-origin frame))
                     (%plain-vect (%any-frame-edge1 frame))
                     (%plain-vect (%any-frame-edge2 frame))))))

;;; Handing vectors and frames to the program

(define (%programs-vect plain)
  ((%choose-constructor 'make-vect 'xcor-vect "2.46" %make-vect)
   (%vect-x plain)
   (%vect-y plain)))

(define (%programs-frame plain)
  ((%choose-constructor 'make-frame 'origin-frame "2.47" %make-frame)
   (%programs-vect (%frame-origin plain))
   (%programs-vect (%frame-edge1 plain))
   (%programs-vect (%frame-edge2 plain))))

;; Calls a painter, which may be the program's, on a plain frame. Pontoon's own painters
;; get the plain frame back from %given-frame, so they work even in a program that has
;; its constructors and no selectors yet.
(define (%call-painter painter plain)
  (let ((frame (%programs-frame plain)))
    (parameterize ((%given-frame (cons frame plain)))
      (painter frame))))

(define (%check-painter obj)
  (unless (and (procedure? obj) (%takes-one-argument? obj))
    (%wrong-type "a painter (a procedure of one frame)" obj)))
