(define-library (srfi 216)
  (export true false nil (rename current-jiffy runtime) random
          parallel-execute test-and-set!
          cons-stream the-empty-stream stream-null?))
