;;; Argument checks, so that a wrong call is reported in the caller's terms.

(define (check-argument who valid? expected argument)
  (if (not (valid? argument))
      (error (string-append who ": expected " expected ", got") argument)))

(define (check-strategy who argument)
  (check-argument who procedure? "a strategy (a procedure)" argument))
