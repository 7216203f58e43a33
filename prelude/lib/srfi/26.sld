(define-library (srfi 26)
  (export cut cute))
