package explain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// short returns the text at span, or dots if it is too long to quote.
func short(span source.Span) string {
	if text := span.Text(); len(text) <= 40 && !strings.Contains(text, "\n") {
		return text
	}
	return "..."
}

// explainCall looks for the usual mistakes in a call that failed.
func (s Scene) explainCall(failure *Failure, err *value.Error, call *ast.Call) {
	if err.Argument > 0 && err.Argument < len(call.Parts) && call.Span.Contains(call.Parts[err.Argument]) {
		failure.Culprit = call.Parts[err.Argument]
	}
	if operator := call.Parts[0]; err.Kind != value.UnboundError && operator.InUserCode() && !call.Span.Contains(operator) {
		failure.note(operator, "the macro "+reader.FirstWord(call.Span)+" makes this call")
		return
	}
	if ref, ok := call.Operator.(*ast.GlobalRef); ok && ref.Global.Root().Home == ast.Standard && !ref.Global.Defined && err.Kind != value.ArityError {
		for _, bundle := range s.Bundles() {
			if hint := bundle.Hints.Namesakes[ref.Global.Name]; hint != "" {
				failure.hint("%s", hint)
			}
		}
	}
	if err.Kind == value.TypeError {
		explainNotNumber(failure, err, call)
	}
	if before := wordBefore(call.Span); before != "" && (err.Kind == value.NotProcedureError || err.Kind == value.UnboundError) {
		arguments := strings.NewReplacer(", ", " ", ",", " ").Replace(strings.TrimPrefix(short(call.Span), "("))
		failure.hint("a call has its parenthesis before the name: (%s %s", before, arguments)
	} else if err.Kind == value.NotProcedureError {
		explainNotProcedure(failure, call)
	}
}

// explainNotNumber tells a list that was met among numbers, as in a tree, from values
// that = was never going to compare.
func explainNotNumber(failure *Failure, err *value.Error, call *ast.Call) {
	isEquals := call.Parts[0].Text() == "="
	wantsNumber := strings.HasSuffix(err.Expected, "number") || err.Expected == "an integer"
	isList := len(err.Irritants) == 1 && (err.Irritants[0].IsNull() || err.Irritants[0].IsPair() && (err.Irritants[0].Cdr().IsPair() || err.Irritants[0].Cdr().IsNull()))
	isElement := strings.EqualFold(reader.FirstWord(failure.Culprit), "car")
	switch amongNumbers := wantsNumber && isList && err.Argument > 0 && (!isEquals || err.OtherArgumentIsNumber); {
	case amongNumbers && isElement:
		failure.hint("this is a list, where a number was expected; if lists may hold lists, test for one with pair? and recur into it")
	case amongNumbers && isEquals:
		failure.hint("this is a list, where a number was expected; take its car, or if lists may hold lists, test for one with pair? and recur into it")
	case isEquals:
		failure.hint("= is for numbers; compare symbols with eq?, and lists and strings with equal?")
	}
}

// wordBefore returns the name that touches the start of span, as in f(x).
func wordBefore(span source.Span) string {
	if !span.InUserCode() {
		return ""
	}
	word := reader.WordBefore(span)
	if first, _ := utf8.DecodeRuneInString(word); !unicode.IsLetter(first) {
		return ""
	}
	return word
}

func explainNotProcedure(failure *Failure, call *ast.Call) {
	operator := short(call.Parts[0])
	failure.Culprit = call.Parts[0]
	_, isCall := call.Operator.(*ast.Call)
	local, isLocal := call.Operator.(*ast.Ref)
	_, isConstant := call.Operator.(*ast.Const)
	switch {
	case len(call.Args) >= 2 && isInfixOperator(call.Parts[1].Text()):
		failure.hint("the operator comes first: (%s %s %s)", call.Parts[1].Text(), operator, short(call.Parts[2]))
	case len(call.Args) == 0:
		failure.hint("there is one pair of parentheses too many: they call the value of %s", operator)
	case isCall:
		failure.hint("the value of %s is called here; to do one thing after another, write (begin ...)", operator)
	case isConstant:
		failure.hint("to write a list as data, quote it: '%s", short(call.Span))
	case isLocal && local.Var.Span.InUserCode():
		failure.note(local.Var.Span, operator+" is this variable, which hides any procedure of that name")
	}
}

func isInfixOperator(text string) bool {
	switch text {
	case "+", "-", "*", "/", "=", "<", ">", "<=", ">=":
		return true
	}
	return false
}
