;;; Shorthands (SRFI 2 and 26)

;; (and-let* (clause ...) body ...)
;; Like let*, but gives #f as soon as a clause does. A clause is
;; (name expression), (expression) or a name.
(define-syntax and-let* ; reserved
  (syntax-rules ()
    ((_ ()) #t)
    ((_ () body ...) (let () body ...))
    ((_ ((name expression))) (let ((name expression)) name))
    ((_ ((expression))) expression)
    ((_ ((name expression) clause ...) body ...)
     (let ((name expression))
       (and name (and-let* (clause ...) body ...))))
    ((_ ((expression) clause ...) body ...)
     (and expression (and-let* (clause ...) body ...)))
    ((_ (name clause ...) body ...)
     (and-let* ((value (%name-clause name)) clause ...) body ...))))

;; Expands to clause if that is a name. As a pattern, a name matches any symbol,
;; and no other atom or vector does.
(define-syntax %name-clause
  (syntax-rules ()
    ((_ (part . parts)) (%bad-clause (part . parts)))
    ((_ clause)
     (let-syntax ((if-name (syntax-rules ()
                             ((_ clause yes no) yes)
                             ((_ other yes no) no))))
       (if-name any-symbol clause (%bad-clause clause))))))

(define-syntax %bad-clause
  (syntax-rules ()
    ((_ clause)
     (syntax-error "expected (name expression), (expression) or a name, got" clause))))

;; (cut procedure argument ...)
;; A procedure with a parameter for each <> in the call. A final <...> stands
;; for any further arguments.
(define-syntax cut
  (syntax-rules ()
    ((_ part1 part2 ...) (%cut each-call () () () part1 part2 ...))))

;; (cute procedure argument ...)
;; Like cut, but evaluates the parts that are not slots once, straight away.
(define-syntax cute
  (syntax-rules ()
    ((_ part1 part2 ...) (%cut once () () () part1 part2 ...))))

;; Moves the parts one by one into bindings, parameters and the call.
(define-syntax %cut
  (syntax-rules (<> <...> once each-call)
    ((_ mode bindings parameters (operator operand ...))
     (let bindings (lambda parameters ((begin operator) operand ...))))
    ((_ mode bindings (parameter ...) (operator operand ...) <...>)
     (let bindings
       (lambda (parameter ... . rest) (apply operator operand ... rest))))
    ((_ mode bindings parameters call <...> part ...)
     (syntax-error "<...> must come last, after the procedure"))
    ((_ mode bindings (parameter ...) (done ...) <> part ...)
     (%cut mode bindings (parameter ... slot) (done ... slot) part ...))
    ((_ once (binding ...) parameters (done ...) next part ...)
     (%cut once (binding ... (value next)) parameters (done ... value) part ...))
    ((_ each-call bindings parameters (done ...) next part ...)
     (%cut each-call bindings parameters (done ... next) part ...))))
