package explain

import (
	"cmp"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// Blame words the error of a builtin, and names the procedure as the user knows it:
// the builtin, or the prelude procedure that called it by name.
func (s Scene) Blame(e *value.Error, b *value.Builtin) {
	if s.GiveMessage(e); e.Kind == value.SyntaxError || e.Span.Known() || e.Who != "" && e.Who != b.Name {
		return
	}
	e.Who = b.Name
	caller, _, direct := s.callers()
	switch name, ref := s.entryName(), caller.global(); {
	case name == "":
	case direct:
		// The user may have imported it under another name, or used a macro that calls it.
		if ref != nil && ref.Global.Root().Builtin == b && !ref.Global.Defined && (ref.Global.Home != ast.Standard || value.IsPrivate(b.Name)) {
			e.Who = name
		}
	case !caller.InPrelude:
	case ref != nil:
		e.Who = name
	default:
		e.Hint(b.Name + " was called by " + name)
	}
	if value.IsPrivate(e.Who) {
		e.Who = ""
	}
	if !direct {
		e.Argument = 0 // The user's call has other arguments.
	}
}

// entryName returns the name of the prelude procedure, or macro, that the user called.
func (s Scene) entryName() (name string) {
	for call := range s.Stack {
		if call.InPrelude {
			if p := call.Procedure; p != nil && !value.IsPrivate(p.Name) && s.IsStandardVariable(p.Name) {
				name = p.Name
			}
			continue
		}
		// The name of a variable that happens to hold it would say less.
		if ref := call.global(); ref != nil && !ref.Global.Defined {
			return cmp.Or(call.calleeAsWritten(), ref.Global.Name)
		}
		return cmp.Or(name, call.calleeAsWritten())
	}
	return name
}

// global returns the top-level variable that a is reading, assigning or calling, or nil.
func (a Activation) global() *ast.GlobalRef {
	at := a.At
	if call, ok := at.(*ast.Call); ok {
		at = call.Operator
	}
	ref, _ := at.(*ast.GlobalRef)
	return ref
}

// calleeAsWritten returns the name by which a calls a procedure, or "".
func (a Activation) calleeAsWritten() string {
	if call, ok := a.At.(*ast.Call); ok {
		switch call.Operator.(type) {
		case *ast.GlobalRef, *ast.Ref:
			// What a macro inserts is placed at its use, so this finds the macro's name.
			return reader.FirstWord(call.Operator.Place())
		}
	}
	return ""
}
