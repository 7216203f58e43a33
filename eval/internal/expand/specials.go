package expand

import (
	"strings"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A special is a keyword that the expander itself knows. One of its functions
// is set, or none for an auxiliary keyword such as else.
type special struct {
	name, usage, doc string
	reserved         bool // see givesWay

	expand func(e *Expander, use *form, s *scope) ast.Expr
	define func(e *Expander, use *form, s *scope) []statement
	// splice returns forms that stand in the place of the use.
	splice func(e *Expander, use *form, s *scope) []*form
}

func specials() []*special {
	all := []*special{
		{reserved: true, usage: "(define name expression) or (define (name parameter ...) body ...)", doc: "Binds a name to a value, or to a new procedure.", define: (*Expander).define},
		{reserved: true, usage: "(lambda (parameter ...) body ...)", doc: "Makes a procedure. Parameters after #!optional may be left out, and one after a dot takes the rest.", expand: (*Expander).lambda},
		{reserved: true, usage: "(named-lambda (name parameter ...) body ...)", doc: "Makes a procedure that prints with a name.", expand: (*Expander).namedLambda},
		{reserved: true, usage: "(set! name expression)", doc: "Gives a variable a new value.", expand: (*Expander).set},
		{reserved: true, usage: "(quote datum)", doc: "The datum itself, not evaluated. Also written 'datum.", expand: (*Expander).quote},
		{reserved: true, usage: "(quasiquote template)", doc: "Like quote, but evaluates the parts marked with , or ,@. Also written with a backquote.", expand: (*Expander).quasiquote},
		{reserved: true, usage: "(if test consequent [alternative])", doc: "Evaluates consequent if test is true, and otherwise alternative.", expand: (*Expander).ifForm},
		{reserved: true, usage: "(cond (test expression ...) ... [(else expression ...)])", doc: "Evaluates the first clause whose test is true.", expand: (*Expander).cond},
		{reserved: true, usage: "(case key ((datum ...) expression ...) ... [(else expression ...)])", doc: "Evaluates the first clause that lists the value of key.", expand: (*Expander).caseForm},
		{reserved: true, usage: "(and test ...)", doc: "The first false value, or else the last value.", expand: (*Expander).and},
		{reserved: true, usage: "(or test ...)", doc: "The first true value, or else #f.", expand: (*Expander).or},
		{reserved: true, usage: "(when test expression ...)", doc: "Evaluates the expressions if test is true.", expand: (*Expander).when},
		{reserved: true, usage: "(unless test expression ...)", doc: "Evaluates the expressions if test is false.", expand: (*Expander).unless},
		{reserved: true, usage: "(let [name] ((variable init) ...) body ...)", doc: "Binds variables for body. With a name, body can call it to loop.", expand: (*Expander).let},
		{reserved: true, usage: "(let* ((variable init) ...) body ...)", doc: "Like let, but each init sees the variables before it.", expand: (*Expander).letStar},
		{reserved: true, usage: "(letrec ((variable init) ...) body ...)", doc: "Like let, for procedures that call each other.", expand: letrec(ast.Recursive)},
		{reserved: true, usage: "(letrec* ((variable init) ...) body ...)", doc: "Like letrec, with the inits evaluated and bound in order.", expand: letrec(ast.SequentialRecursive)},
		{reserved: true, usage: "(do ((variable init [step]) ...) (test result ...) command ...)", doc: "Runs the commands and steps the variables until test is true.", expand: (*Expander).do},
		{reserved: true, usage: "(begin expression ...)", doc: "Evaluates the expressions in order, and has the last value.", splice: (*Expander).beginForm},
		{reserved: true, usage: "(define-record-type name (constructor field ...) predicate (field accessor [modifier]) ...)", doc: "Defines a new type with named fields.", define: (*Expander).defineRecordType},
		{reserved: true, usage: "(define-syntax keyword (syntax-rules ...))", doc: "Defines a macro.", define: (*Expander).defineSyntax},
		{reserved: true, usage: "(let-syntax ((keyword (syntax-rules ...)) ...) body ...)", doc: "Binds macros for body.", expand: (*Expander).letSyntax},
		{reserved: true, usage: "(letrec-syntax ((keyword (syntax-rules ...)) ...) body ...)", doc: "Like let-syntax, for macros that use each other.", expand: (*Expander).letrecSyntax},
		{reserved: true, usage: "(syntax-rules [ellipsis] (literal ...) (pattern template) ...)", doc: "A macro that rewrites a use by the first pattern that fits."},
		{usage: "(er-macro-transformer (lambda (form rename compare) ...))", doc: "A macro whose procedure returns what a use stands for. (rename symbol) gives a name that means what it does where the macro is defined, and (compare a b) says whether two names mean the same."},
		{reserved: true, usage: "(syntax-error message datum ...)", doc: "Signals an error when it is expanded.", splice: (*Expander).syntaxErrorForm},
		{reserved: true, usage: "(import import-set ...)", doc: "Brings in the names of libraries.", define: (*Expander).importForm},
		{reserved: true, usage: "(define-library (name ...) declaration ...)", doc: "Defines a library, from export, import, begin and include declarations.", define: (*Expander).defineLibrary},
		{reserved: true, usage: "(include file ...)", doc: "Stands for the forms in the files.", splice: (*Expander).include},
		{reserved: true, usage: "(include-ci file ...)", doc: "Like include, with case folded.", splice: (*Expander).includeFolded},
		{reserved: true, usage: "(cond-expand (requirement form ...) ...)", doc: "Stands for the first clause whose features are present.", splice: (*Expander).condExpand},
		{reserved: true, usage: "(the-environment)", doc: "The environment of course code, for eval. It cannot be used where there are local variables.", expand: (*Expander).theEnvironment},
		{reserved: true, usage: "(%here)", expand: (*Expander).here},
		{reserved: true, usage: "(unquote expression)", doc: "Marks what to evaluate in a quasiquote. Also written ,expression."},
		{reserved: true, usage: "(unquote-splicing expression)", doc: "Marks a list to splice into a quasiquote. Also written ,@expression."},
		{reserved: true, usage: "else", doc: "Starts the last clause of a cond, case or guard."},
		{reserved: true, usage: "=>", doc: "In a clause, passes the value of the test to a procedure."},
		{reserved: true, usage: "...", doc: "In a macro, repeats what it follows."},
		{reserved: true, usage: "_", doc: "In a macro's pattern, matches anything."},
	}
	for _, special := range all {
		special.name, _, _ = strings.Cut(strings.Trim(special.usage, "()"), " ")
	}
	return all
}

func (e *Expander) beginForm(use *form, s *scope) []*form { return e.operands(use, s, 0, -1) }

func (e *Expander) syntaxErrorForm(use *form, s *scope) []*form {
	operands := e.operands(use, s, 1, -1)
	if operands[0].shape != atomShape || !operands[0].datum.IsString() {
		e.malformed(use, operands[0], s, "expected a string")
	}
	err := syntaxError(use, "%s", operands[0].datum.Text())
	for _, irritant := range operands[1:] {
		err.Irritants = append(err.Irritants, e.strip(irritant))
	}
	abort.On(err)
	return nil
}

// here gives a standard macro the place where it was used.
func (e *Expander) here(use *form, _ *scope) ast.Expr {
	return constant(use, value.NewString(use.span.String()))
}

func (e *Expander) theEnvironment(use *form, s *scope) ast.Expr {
	e.operands(use, s, 0, 0)
	if !s.isTop() {
		abort.On(syntaxError(use, "the-environment works only at the top level").
			Hint("eval cannot see local variables; give it system-global-environment"))
	}
	return e.standardCall(use, "nearest-repl/environment")
}
