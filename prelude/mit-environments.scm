;;; Environments

;; A new environment with the standard names, and none that the program has defined. Each
;; of the list names is bound there to its counterpart in the list contents.
(define (make-top-level-environment #!optional names contents)
  (let ((environment (%new-course-environment))
        (names (if (default-object? names) '() names)))
    (unless (default-object? contents)
      (unless (= (length names) (length contents))
        (%wrong-type "as many values as there are names" contents))
      (for-each (lambda (name obj) (environment-define environment name obj)) names contents))
    environment))

;; Whether name is a keyword in environment, or a variable that has a value.
(define (environment-bound? environment name)
  (not (eq? (environment-reference-type environment name) 'unbound)))

;; Whether name is a variable that has a value in environment.
(define (environment-assigned? environment name)
  (eq? (environment-reference-type environment name) 'normal))
