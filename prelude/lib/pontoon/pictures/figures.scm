;;; Ready-made painters

;; (wave frame)
;; A painter of a waving figure, in lines. It stands in for the book's.
(define pictures:wave wave)

;; (rogers frame)
;; A painter of a portrait, in greys. It stands in for the book's photograph.
(define pictures:rogers rogers)

;; A painter that fills its frame with black.
(define black (number->painter 0))

;; A painter that fills its frame with white.
(define white (number->painter 255))

;; A painter that fills its frame with grey 150.
(define gray (number->painter 150))

;; A painter that is black at the lower left, and lighter towards the upper right.
(define diagonal-shading (procedure->painter (lambda (x y) (* 100 (+ x y)))))

;; A painter of a Z, in three strokes.
(define mark-of-zorro
  (vects->painter (list (vect 0.15 0.85) (vect 0.8 0.9) (vect 0.15 0.15) (vect 0.9 0.25))))

;; A painter of a portrait, in greys. It is Pontoon's own drawing, and stands in for a
;; photograph of Albert Einstein.
(define (einstein frame) (%paint-shape %einstein-shape frame))

(define %einstein-shape
  (%collage
   '((44  0 0  0 0  100 0  100 0  100 100  100 100  0 100  0 100)                 ; wall
     (64  0 0  0 0  58 0  58 0  84 100  84 100  0 100  0 100)
     (176  32 40  21 38  21 38  25 44  11 45  11 45  19 52  6 58  6 58  17 63     ; hair, behind
           8 75  8 75  20 75  16 89  16 89  28 85  31 97  31 97  42 91  53 99
           53 99  60 92  76 96  76 96  75 87  91 85  91 85  84 77  96 68  96 68
           86 63  94 51  94 51  83 51  86 40  86 40  76 43  77 36  77 36  66 40)
     (104  2 0  2 0  5 13  20 21  38 28  62 27  78 20  92 12  95 0  95 0)         ; jumper
     (84  66 20  66 20  78 21  92 12  95 0  95 0  76 0  76 0  76 12)
     (140  39 38  37 22  50 12  63 22  63 38)                                     ; neck
     (238  38 28  38 28  42 21  50 17  50 17  41 10  41 10  33 22  33 22)         ; collar
     (208  63 28  63 28  59 21  50 17  50 17  60 10  60 10  68 22  68 22)
     (70  33 22  33 22  37 10  50 5  64 10  68 22  68 22  69 8  50 0  32 8)
     (170  50 87  33 83  29 66  29 50  33 34  43 23  57 23  68 34  72 50  72 66   ; face, in shade
           68 83)
     (208  50 87  33 83  29 66  29 50  33 34  43 23  53 24  61 34  62 46  67 52   ; face, in light
           65 64  65 82)
     (242  31 54  31 54  24 50  15 50  15 50  22 57  11 63  11 63  22 67  15 79   ; hair
           15 79  26 78  23 91  23 91  35 87  40 97  40 97  48 91  62 97  62 97
           62 90  78 90  78 90  73 83  88 78  88 78  79 72  90 61  90 61  79 60
           84 48  84 48  76 51  70 55  70 55  70 68  66 80  52 82  36 82  31 70)
     (192  30 70  30 70  26 72  21 75  21 75  25 69)                              ; strands
     (192  38 83  38 83  34 84  29 88  29 88  33 82)
     (192  50 83  50 83  51 88  57 93  57 93  53 87)
     (192  66 80  66 80  68 85  73 87  73 87  70 83)
     (192  72 68  72 68  77 68  84 64  84 64  77 66)
     (180  38 75  38 75  44 77.6  51 76  57 77.6  63 75  63 75  57 76  51 74.6    ; brow
           44 76)
     (180  39 71  39 71  44 73.6  51 72  57 73.6  62 71  62 71  57 72  51 70.6
           44 72)
     (168  33 59  39 64  48 63  47 53  37 51)                                     ; eye sockets
     (152  54 63  63 64  69 59  65 51  55 53)
     (92  32 61  32 61  37 67  47 69  48 64  39 63.6)                             ; eyebrows
     (76  69 61  69 61  64 67  55 69  54 64  62 63.6)
     (242  36 57.4  36 57.4  41 61.4  46 58.4  46 58.4  41 55.6)                  ; eyes
     (226  56 58.4  56 58.4  61 61.4  66 57.4  66 57.4  61 55.6)
     (28  39.6 60.4  43.8 60.4  43.8 56.4  39.6 56.4)
     (28  59.2 60.4  63.4 60.4  63.4 56.4  59.2 56.4)
     (48  35 56.8  35 56.8  41 62.6  46.6 58.4  46.6 58.4  41 60.6)
     (48  67 56.8  67 56.8  61 62.6  55.4 58.4  55.4 58.4  61 60.6)
     (255  40.4 59.4  41.6 59.4  41.6 58.2  40.4 58.2)
     (255  60 59.4  61.2 59.4  61.2 58.2  60 58.2)
     (164  43 48  43 48  38 44  36 36  36 36  39.6 43)                            ; lines of the cheeks
     (140  59 48  59 48  64 44  66 36  66 36  62.4 43)
     (160  42 35  51 38  60 35  56 31.4  46 31.4)                                 ; mouth
     (180  46 29  46 29  51 29.6  56 29  56 29  51 27)
     (88  51 46  42 44  37.6 37  38 33  38 33  41 35.4  43 33.6  43 33.6  46 36   ; moustache
          48 34  48 34  51 36  54 34  54 34  56 36  59 33.6  59 33.6  61 35.4
          64 33  64 33  64.4 37  60 44)
     (148  53 62  53 62  55 53  60 47  57 43  51 41.6  45 43  42.6 47  47 51)     ; nose
     (220  50 63  50 63  47.6 54  43.6 48  46 45  52 43.4  55 47  52.6 54))))
