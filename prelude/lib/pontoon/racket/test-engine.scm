;;; The test engine

;; This is what test-engine/racket-tests provides, without the %engine- in front.
(define %test-engine-names
  '(check-expect check-within check-error check-member-of check-range check-satisfied test))

;; A check waits for (test), so it may stand above the definitions that it uses. It is a
;; pair of its code and a thunk, which returns #f or says what is wrong. The newest is first.
(define %engine-checks '())

(define-syntax %add-check
  (syntax-rules ()
    ((_ code complaint) (%add-check! 'code (lambda () complaint)))))

(define (%add-check! code thunk) (set! %engine-checks (cons (cons code thunk) %engine-checks)))

(define (%unless-fits actual fits? wanted)
  (and (not (fits? actual)) (racket:format "got ~v, expected ~a" actual wanted)))

(define (%unless-among actual . choices)
  (%unless-fits actual (lambda (actual) (member actual choices)) (string-join (map ~v choices) " or ")))

(define (%within? a b tolerance)
  (cond ((and (number? a) (number? b)) (<= (magnitude (- a b)) tolerance))
        ((and (%printed-parts a) (%printed-parts b))
         (and (eq? (%record-type-of a) (%record-type-of b))
              (eq? (pair? a) (pair? b))
              (list= (lambda (a b) (%within? a b tolerance)) (%printed-parts a) (%printed-parts b))))
        (else (equal? a b))))

(define-syntax %engine-check-expect
  (syntax-rules ()
    ((_ actual expected) (%add-check actual (%unless-among actual expected)))))

(define-syntax %engine-check-member-of
  (syntax-rules ()
    ((_ actual choice ...) (%add-check actual (%unless-among actual choice ...)))))

(define-syntax %engine-check-within
  (syntax-rules ()
    ((_ actual expected tolerance)
     (%add-check actual
                 (let ((middle expected) (distance tolerance))
                   (%unless-fits actual (lambda (value) (%within? value middle distance))
                                 (~a (~v middle) " within " distance)))))))

(define-syntax %engine-check-range
  (syntax-rules ()
    ((_ actual low high)
     (%add-check actual
                 (let ((from low) (to high))
                   (%unless-fits actual (lambda (value) (<= from value to)) (~a from " to " to)))))))

(define-syntax %engine-check-satisfied
  (syntax-rules ()
    ((_ actual predicate) (%add-check actual (%unless-fits actual predicate 'predicate)))))

(define-syntax %engine-check-error
  (syntax-rules ()
    ((_ actual message ...) (%add-check actual (%unless-raises (lambda () actual) message ...)))))

(define (%unless-raises thunk #!optional message)
  (guard (problem ((exn:fail? problem)
                   (and (string? message) (%unless-among (exn-message problem) message))))
    (racket:format "got ~v, expected an error" (thunk))))

;; Each call runs all the checks so far.
(define (%engine-test)
  (define (failure-of check)
    (let ((complaint (guard (problem ((exn:fail? problem) (exn-message problem))) ((cdr check)))))
      (and complaint (racket:format "  ~s: ~a\n" (car check) complaint))))
  (let ((total (length %engine-checks))
        (failures (filter-map failure-of (reverse %engine-checks))))
    (cond ((pair? failures)
           (printf "~a of ~a tests failed:\n" (length failures) total)
           (for-each display failures))
          ((= total 1) (displayln "The test passed!"))
          ((= total 2) (displayln "Both tests passed!"))
          ((> total 2) (printf "All ~a tests passed!\n" total)))))
