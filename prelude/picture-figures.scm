;;; Pictures

;; These figures are Pontoon's own drawings, which stand in for the book's.

;; Turns x y x y ..., in hundredths of the unit square, into a list of points (x . y).
(define (%figure-points numbers)
  (if (null? numbers)
      '()
      (cons (cons (/ (car numbers) 100.0) (/ (cadr numbers) 100.0))
            (%figure-points (cddr numbers)))))

;; Cuts every corner off a polygon, a quarter of the way along its two sides.
(define (%cut-corners points)
  (define (near p q)
    (cons (+ (* 0.75 (car p)) (* 0.25 (car q)))
          (+ (* 0.75 (cdr p)) (* 0.25 (cdr q)))))
  (append-map (lambda (p q) (if (equal? p q) (list p q) (list (near p q) (near q p))))
              points
              (append (cdr points) (list (car points)))))

;; A smooth closed curve, made by cutting corners again and again, as George Chaikin
;; did. A point that is given twice stays a corner.
(define (%smoothed points)
  (%cut-corners (%cut-corners (%cut-corners points))))

(define (%smooth-outline numbers) (%smoothed (%figure-points numbers)))

;; A shape like a collage of cut paper. Each piece is a grey, and then its outline.
(define (%collage pieces)
  (%area-shape (map (lambda (piece) (cons (car piece) (%smooth-outline (cdr piece))))
                    pieces)))

;; A painter of a waving figure, in lines. It stands in for the book's.
(define (wave frame) (%paint-shape %wave-shape frame))

(define %wave-shape
  (let ((outline (%smooth-outline
                  '(47 74  40 81  40 93  47 100  57 100  64 93  64 81  57 74  ; head
                    57 69  69 68  83 58  100 41  100 33  93 32  79 48  63 56  ; lowered arm
                    62 42  70 25  76 7  85 6  85 0  66 0  60 19  51 33        ; one leg
                    43 19  37 0  18 0  18 6  27 7  33 25  41 42               ; the other
                    41 57  19 54  11 62  4 79  0 86  0 95  9 96  12 85        ; raised arm
                    21 66  33 68  47 69))))
    (%line-shape (list (append outline (list (car outline)))))))

;; A painter of a portrait, in greys. It stands in for the book's photograph of William
;; Barton Rogers, who founded MIT.
(define (rogers frame) (%paint-shape %rogers-shape frame))

(define %rogers-shape
  (%collage
   '((72  0 0  0 0  100 0  100 0  100 100  100 100  0 100  0 100)                 ; wall
     (92  50 102  84 92  100 56  90 14  50 0  10 14  0 56  16 92)
     (112  48 96  76 88  88 58  80 24  48 12  18 24  9 58  21 88)
     (150  34 84  27 72  27 56  24 46  30 41  42 44  62 38  76 40  79 47  74 57   ; hair, behind
           75 74  66 90  48 94)
     (22  4 0  4 0  7 16  20 24  36 31  62 36  72 28  90 21  97 8  98 0  98 0)    ; coat
     (150  39 44  38 28  48 20  62 32  63 52)                                     ; neck
     (244  36 34  36 34  45 27  45 27  54 30  64 39  64 39  64 26  51 0  51 0     ; collar and shirt
           41 0  41 0  35 20)
     (48  64 36  64 36  73 27  73 27  68 20  68 20  72 16  72 16  60 0  60 0      ; lapels
          50 0  50 0  62 22)
     (48  36 31  36 31  27 24  27 24  30 18  30 18  27 14  27 14  35 0  35 0
          41 0  41 0  36 18)
     (10  45 24  45 24  35 29  33 16  45 21  45 21  58 15  58 29)                 ; bow tie
     (40  42 26  48 26  48 19  42 19)
     (178  48 89  34 83  31 68  32 55  34 43  39 32  49 31  60 39  66 52  67 70   ; face, in shade
           62 84)
     (214  47 89  34 83  31 68  32 55  34 43  39 32  47 32  53 39  55 48  61 56   ; face, in light
           59 68  60 82)
     (190  63 62  68 65  70 58  66 50  63 52)                                     ; ear
     (240  40 85  40 85  44 95  63 93  75 80  75 64  79 50  76 43  70 43  70 43   ; hair
           73 50  68 61  63 66  63 76  55 85)
     (240  43 87  43 87  39 93  29 84  26 70  27 58  24 48  29 43  29 43  29 50
           32 60  32 74  35 82)
     (196  50 90  50 90  64 86  70 74  70 62  70 62  68 74  62 85)
     (196  72 66  72 66  73 57  77 49  74 45  74 45  75 49  71 57)
     (182  33 65  37 68  43 66  42 59  35 59)                                     ; eye sockets
     (182  47 66  54 68  60 64  56 58  49 59)
     (96  33 66  33 66  36 70  43 68  43 66  37 68)                               ; eyebrows
     (96  47 66  47 68  55 71  60 65  60 65  54 68)
     (246  34.5 62.5  34.5 62.5  38 65  41.5 62.5  41.5 62.5  38 60.5)            ; eyes
     (246  49 62.5  49 62.5  53 65  57 62.5  57 62.5  53 60.5)
     (36  36 64.4  39.4 64.4  39.4 61  36 61)
     (36  50.6 64.4  54.2 64.4  54.2 61  50.6 61)
     (50  34 62.4  34 62.4  38 66.2  42 62.4  42 62.4  38 64.6)
     (50  48.4 62.4  48.4 62.4  53 66.2  57.8 62.2  57.8 62.2  53 64.6)
     (170  45.5 64  45.5 64  46 56  50 50  47 47  41 47  39 50  39 50  44 49  44 56) ; nose
     (110  39.5 49.5  39.5 49.5  42 46.6  48 49  48 49  45 49  42.5 48)
     (170  50 51  50 51  54 47  54 40  54 40  52.6 46)                            ; lines of the cheeks
     (182  38 50  38 50  35.6 46  36.6 41  36.6 41  36.8 46)
     (84  38 42.8  38 42.8  43 42.8  52 43.2  52 43.2  44 40.6)                   ; mouth
     (182  40 39.4  40 39.4  44 39.8  49 39.2  49 39.2  44 37)
     (192  37 75  37 75  45 77.4  55 75  55 75  45 76))))                         ; brow
