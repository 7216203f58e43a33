package builtins

import "github.com/pontoon/pontoon/internal/value"

// recordBuiltins are what the prelude makes Racket's structures of.
func recordBuiltins() []*value.Builtin {
	return []*value.Builtin{
		ofRecordType("%compare-by-fields! type:obj", 0, func(t *value.RecordType, _ []value.Value) value.Value {
			t.ByFields = true
			return value.Unspecified
		}),
		ofRecordType("%adopt-type! type:obj parent:obj", 1, func(parent *value.RecordType, args []value.Value) value.Value {
			args[0].RecordType().Parent = parent
			return value.Unspecified
		}),
		ofRecordType("%instance? obj type:obj", 1, func(t *value.RecordType, args []value.Value) value.Value {
			return value.Bool(t.Includes(args[0]))
		}),
		// This gives the name, the parent or #f, whether it is compared by fields, and the fields.
		ofRecordType("%record-type-facts type:obj", 0, func(t *value.RecordType, _ []value.Value) value.Value {
			facts := []value.Value{value.Sym(t.Name), value.False, value.Bool(t.ByFields)}
			if t.Parent != nil {
				facts[1] = t.Parent.Value()
			}
			for _, field := range t.Fields {
				facts = append(facts, value.Sym(field))
			}
			return value.List(facts...)
		}),
		value.Declare("%record-type-of obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			if !args[0].Is(value.KindRecord) {
				return value.False, nil
			}
			t, _ := args[0].Record()
			return t.Value(), nil
		}),
		value.Declare("%instance-ref record:obj index", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			if args[0].Is(value.KindRecord) {
				if _, fields := args[0].Record(); args[1].Int() < len(fields) {
					return fields[args[1].Int()], nil
				}
			}
			return value.Value{}, value.WrongType(0, "a structure with more fields", args[0])
		}),
	}
}

// ofRecordType declares a builtin whose argument at an index is a record type.
func ofRecordType(header string, at int, fn func(*value.RecordType, []value.Value) value.Value) *value.Builtin {
	return value.Declare(header, "", func(_ value.Machine, args []value.Value) (value.Value, error) {
		if !args[at].Is(value.KindRecordType) {
			return value.Value{}, value.WrongType(at, "a structure type", args[at])
		}
		return fn(args[at].RecordType(), args), nil
	})
}
