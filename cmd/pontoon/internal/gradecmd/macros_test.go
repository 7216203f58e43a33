package gradecmd

import "testing"

func TestAStudentsMacroIntroducesTheStudentsNames(t *testing.T) {
	spec := fileOf(t, `(grading-spec 1)
		(define runs 0)
		(define (helper) 'teacher)
		(question 1 "q" (macros later) (answers now)
		  (check "global" (set! runs 0) (later (set! runs (+ runs 1))) (expect runs 0))
		  (check "local" (let ((n 0)) (later (set! n (+ n 1))) (expect n 0)))
		  (check "operand" (let ((x (force (delay 1)))) (expect (now (later (list x (helper)))) '(1 teacher))))
		  (check "name" (let ((x 1)) (expect (now (later x)) 1))))`)
	const eager = "(define (now v) v) (define runs 0) (define n 0)"
	const thunks = "(define (now p) (p)) (define (helper) 'student)"
	const bothWrong = "1.1:wrong 1.2:wrong"
	for _, c := range []struct{ text, failures string }{
		{thunks + "(define-macro (later e) `(lambda () (helper) ,e))", ""},
		{thunks + "(define-macro (later . body) `(lambda () ,@body))", ""},
		{thunks + "(define-macro (delay e) `(lambda () ,e)) (define-macro (later e) `(delay ,e))", ""},
		{thunks + "(define-macro (later e) `(if (eq? (helper) 'student) (lambda () ,e) 0))", ""},
		{thunks + "(define-macro (inner) 'made) (define-macro (later e) `(let ((made (lambda () ,e))) (inner)))", ""},
		{thunks + "(define (copy x) (if (pair? x) (map copy x) x)) (define-macro (later e) `(lambda () ,(copy e)))", ""},
		{eager + "(define-macro (later e) `(let ((v ,e)) (set! runs 0) (set! n 0) v))", bothWrong},
		{eager + "(define-macro (later e) `(let ((runs 0) (n 0)) ,e))", bothWrong},
		{eager + "(define-syntax later (er-macro-transformer (lambda (f r c) `(let ((v ,(cadr f))) (set! runs 0) (set! n 0) v))))", bothWrong},
		{eager + `(define-syntax later (syntax-rules ()
			((_ e) (let ((v e)) (define-macro (undo) '(begin (set! runs 0) (set! n 0))) (undo) v))))`, bothWrong},
	} {
		if summary, evidence := graded(t, "--spec", spec, fileOf(t, c.text))[0].failures(); summary != c.failures {
			t.Errorf("%s\nfailed %q with %s", c.text, summary, evidence)
		}
	}
}

func TestAStudentsMacroBindsNamesForItsOperands(t *testing.T) {
	spec := fileOf(t, `(grading-spec 1)
		(question 1 "q" (macros aif my-let)
		  (check "it" (expect (aif (+ 1 2) (* it it) 0) 9))
		  (check "let" (let ((x 1)) (expect (my-let ((x 2) (list x)) (+ x list)) 3))))`)
	s := graded(t, "--spec", spec, fileOf(t, "(define it 0) (define-macro (aif a b c) `(let ((it ,a)) (cond (it ,b) (else ,c))))"+
		"(define-macro (my-let bindings . body) `((lambda ,(map car bindings) ,@body) ,@(map cadr bindings)))"))[0]
	if summary, evidence := s.failures(); summary != "" {
		t.Errorf("failed %q with %s", summary, evidence)
	}
}
