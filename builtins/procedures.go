package builtins

import (
	"slices"

	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

func procedureBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("compound-procedure? obj", "Whether obj is a procedure that the program made with lambda, and no standard one.",
			predicateOf(isCompoundProcedure)),
		value.Declare("%procedure-place procedure:procedure", "", procedurePlace),
		value.Declare("%defined-inside? procedure:procedure", "", definedInside),
	}
}

// procedurePlace returns the file, line and column at which the program wrote a procedure, or #f.
func procedurePlace(m value.Machine, args []value.Value) (value.Value, error) {
	if !isCompoundProcedure(args[0]) || !args[0].Signature().Span.Known() {
		return value.False, nil
	}
	span := args[0].Signature().Span
	if template := args[0].Signature().Template; template != nil {
		span = *template
	}
	name := span.File.Name
	if full, err := m.Host().FullName(name); err == nil && span.File.Stored() {
		name = full
	}
	line, column := span.File.Position(int(span.Start))
	return value.List(value.NewString(name), value.Int(line), value.Int(column)), m.Work(column)
}

// definedInside reports whether a procedure is written as a definition in a body.
func definedInside(m value.Machine, args []value.Value) (value.Value, error) {
	if !isCompoundProcedure(args[0]) || !args[0].Signature().Span.Known() {
		return value.False, nil
	}
	span := args[0].Signature().Span
	var heads []string // These are the first words of the forms around it, innermost first.
	for _, node := range slices.Backward(reader.Around(span)) {
		if node.Head() != "begin" {
			heads = append(heads, node.Head())
		}
	}
	if len(heads) > 0 && heads[0] == "lambda" {
		heads = heads[1:]
	}
	return value.Bool(len(heads) > 1 && heads[0] == "define"), m.Work(int(span.End))
}

// Code that a program builds for eval has no place, but the prelude's always has.
func isCompoundProcedure(v value.Value) bool {
	if !v.Is(value.KindClosure) && !v.Is(value.KindCaseLambda) {
		return false
	}
	span := v.Signature().Span
	return !span.Known() || !span.File.Builtin
}
