package eval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

var errorKindNames = map[value.ErrorKind]string{
	value.UserError: "user", value.TypeError: "type", value.RangeError: "range", value.ArityError: "arity", value.ValueCountError: "arity",
	value.UnboundError: "variable", value.UnassignedError: "variable", value.NotProcedureError: "call",
	value.ReadError: "read", value.FileError: "file", value.SyntaxError: "syntax",
}

func errorBuiltins() []*value.Builtin {
	ofKind := func(kind value.ErrorKind) func(value.Value) bool {
		return func(v value.Value) bool { return v.Is(value.KindError) && v.ErrorObject().Kind == kind }
	}
	isError := func(v value.Value) bool { return v.Is(value.KindError) }
	return []*value.Builtin{
		predicate("error-object?", "Whether obj was made by error, or by a failed operation.", isError),
		predicate("error?", "The same as error-object?.", isError),
		predicate("read-error?", "Whether obj is the error of text that could not be read.", ofKind(value.ReadError)),
		predicate("file-error?", "Whether obj is the error of a file that could not be used.", ofKind(value.FileError)),
		value.Declare("error-object-message error", "The message of an error object, without its irritants.", func(m value.Machine, args []value.Value) (value.Value, error) {
			return value.AllocString(m, args[0].ErrorObject().Message)
		}),
		value.Declare("error-object-irritants error", "The values that an error object was given besides its message.", func(m value.Machine, args []value.Value) (value.Value, error) {
			irritants := args[0].ErrorObject().Irritants
			return value.List(irritants...), value.AllocItems(m, len(irritants), value.PairSize)
		}),
		value.Declare("condition/report-string obj", "The text with which obj would be reported if it were raised.", func(m value.Machine, args []value.Value) (value.Value, error) {
			return value.AllocString(m, explain.Message(args[0]))
		}),
		value.Declare("%error-facts error", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			err := args[0].ErrorObject()
			return value.List(value.Sym(cmp.Or(errorKindNames[err.Kind], "general")), value.NewString(err.Who), value.NewString(err.Expected)), nil
		}),
		builtin("%make-error parts:list", "", (*Interpreter).makeError),
		value.Declare("%fail message:string irritant:obj...", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			return value.Value{}, value.NewError(args[0].Text(), slices.Clone(args[1:])...)
		}),
		value.Declare("%wrong-type expected:string obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			return value.Value{}, value.WrongType(-1, args[0].Text(), args[1])
		}),
		value.Declare("%handler-returned raised:obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			err := value.NewError("a handler returned from an exception that is not continuable:", args[0])
			return value.Value{}, err.Hint("use guard to carry on after an error, or raise-continuable to let a handler return")
		}),
	}
}

// makeError takes the arguments of error. Besides a message first, course code
// has the name of the procedure and then a message, or anything at all.
func (in *Interpreter) makeError(args []value.Value) (value.Value, error) {
	parts := slices.Collect(args[0].Elements())
	err := &value.Error{Kind: value.UserError, Span: in.machine.Scene().UserSite()}
	if len(parts) > 1 && parts[1].IsString() && (parts[0].IsSymbol() || parts[0].IsFalse()) {
		if parts[0].IsSymbol() {
			err.Who = strings.TrimSuffix(parts[0].Symbol().Name(), ":")
		}
		parts = parts[1:]
	}
	switch {
	case len(parts) == 0:
		err.Message = "error"
	case parts[0].IsString():
		err.Message, err.Irritants = parts[0].Text(), slices.Clone(parts[1:])
	default:
		err.Message, err.Irritants = printer.Brief(parts[0]), slices.Clone(parts[1:])
	}
	return err.Value(), in.machine.Alloc(int64(len(err.Message) + len(parts)*value.SlotSize))
}
