(define-library (srfi 2)
  (export and-let*))
