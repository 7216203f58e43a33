;; Only the seconds can end this check in good time.
(grading-spec 1 (limits (steps 1000000000000) (seconds 1)))
(question 1 "Time" (answers spin) (check "never ends" (let loop () (spin) (loop))))
