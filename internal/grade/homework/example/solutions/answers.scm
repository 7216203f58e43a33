(load "streams.scm")

(define-syntax cons-stream
  (syntax-rules ()
    ((_ first rest) (cons first (delay rest)))))

(define (nth stream index)
  (cond ((< index 0) (error "nth: the index is negative:" index))
        ((= index 0) (head stream))
        (else (nth (tail stream) (- index 1)))))
