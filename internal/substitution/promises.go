package substitution

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// delayed returns the expression in what the macro delay or delay-force has made, and that macro's name.
func delayed(e ast.Expr) (expression ast.Expr, keyword string) {
	if call, ok := privateCall(e, "%make-promise"); ok {
		state, isConstant := call.Args[0].(*ast.Const)
		if thunk, isLambda := call.Args[1].(*ast.Lambda); isConstant && isLambda {
			return thunk.Body, delayKeyword(state.Value.Symbol().Name())
		}
	}
	return nil, ""
}

// delayKeyword returns the macro that makes a promise of a state, or ""; see prelude/promises.scm.
func delayKeyword(state string) string {
	return map[string]string{"delayed": "delay", "lazy": "delay-force"}[state]
}

// isPromise reports whether v is what delay makes.
func isPromise(v value.Value) bool {
	_, _, is := printer.PromiseIn(v)
	return is
}

// promiseParts returns the macro that made a promise and its thunk, or if it has been
// forced, "" and its value.
func promiseParts(promise value.Value) (keyword string, content value.Value) {
	state, content, _ := printer.PromiseIn(promise)
	return delayKeyword(state), content
}
