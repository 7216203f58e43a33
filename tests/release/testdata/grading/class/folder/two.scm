(define (greet name) (display (string-append "Hello, " name)))
(define (spin) 0)
(define (dive) 0)
(define (hoard) 0)
