;;; What a spec's checks are written with. An answer may have the name of any
;;; standard procedure, so none is used here; builtins.go has the % procedures.

(define-syntax expect
  (syntax-rules ()
    ((_ expression expected) (expect expression expected %equal?))
    ((_ expression expected same?)
     (let ((wanted expected))
       (%trying-for 'expression wanted)
       (let ((got expression))
         (if (same? got wanted) #t (%differs 'expression wanted got)))))))

(define (output-of thunk)
  (let ((start (%start-output)))
    (thunk)
    (%output-since start)))

(define (calls-of thunk)
  (let ((start (%start-calls)))
    (thunk)
    (%calls-since start)))

(define (depth-of thunk)
  (let ((gauge (%start-depth-gauge)))
    (thunk)
    (%read-depth-gauge gauge)))

(define-syntax expect-error
  (syntax-rules ()
    ((_ expression) (expect-error expression ""))
    ((_ expression words)
     (let ((wanted words))
       (%trying-for-error 'expression wanted)
       (guard (raised (#t (%raised raised wanted)))
         (%returned expression))))))

(define (load name . environment)
  (let ((source (%open-beside-spec name)))
    (if source
        (%load-source source (if (%null? environment) (%submission) (%car environment)))
        (%apply %standard-load name environment))))
