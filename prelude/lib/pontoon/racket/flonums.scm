;;; Floating-point numbers

;; This is what racket/flonum provides, without the % in front.
(define %flonum-names
  '(fl+ fl- fl* fl/ fl= fl< fl> fl<= fl>= flabs flmin flmax flround flfloor flceiling fltruncate
    flsin flcos fltan flatan flexp flsqrt fllog flasin flacos flexpt ->fl fl->exact-integer))

;; Where the generic operation would give a complex number, these give not-a-number.
(define (%on-flonums operation)
  (lambda numbers
    (for-each (lambda (number) (unless (racket:flonum? number) (%wrong-type "a flonum" number)))
              numbers)
    (let ((result (apply operation numbers)))
      (cond ((boolean? result) result)
            ((real? result) (inexact result))
            (else +nan.0)))))

(define %fl+ (%on-flonums +))
(define %fl- (%on-flonums -))
(define %fl* (%on-flonums *))
(define %fl/ (%on-flonums /))
(define %fl= (%on-flonums =))
(define %fl< (%on-flonums <))
(define %fl> (%on-flonums >))
(define %fl<= (%on-flonums <=))
(define %fl>= (%on-flonums >=))
(define %flabs (%on-flonums abs))
(define %flmin (%on-flonums min))
(define %flmax (%on-flonums max))
(define %flround (%on-flonums round))
(define %flfloor (%on-flonums floor))
(define %flceiling (%on-flonums ceiling))
(define %fltruncate (%on-flonums truncate))
(define %flsin (%on-flonums sin))
(define %flcos (%on-flonums cos))
(define %fltan (%on-flonums tan))
(define %flatan (%on-flonums atan))
(define %flexp (%on-flonums exp))
(define %flsqrt (%on-flonums sqrt))
(define %fllog (%on-flonums log))
(define %flasin (%on-flonums asin))
(define %flacos (%on-flonums acos))
(define %flexpt (%on-flonums expt))

(define (%->fl integer) (inexact integer))
(define (%fl->exact-integer number) (exact number))
