(define-library (assignment)
  (export
   reverse1 reverse2 mapi substitute remove twenty-one test-strategy stop-at
   watch-player both))
