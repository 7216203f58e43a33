package value

import (
	"slices"
	"strings"
	"unsafe"
)

// A Func is the code of a builtin. Its arguments have the declared number and
// types. They lie on the VM's stack, so it must neither keep nor change args.
type Func func(m Machine, args []Value) (Value, error)

// A Builtin is a procedure written in Go.
type Builtin struct {
	Signature
	Doc string
	Fn  Func
	// MayTailCall says that it can end by calling a procedure, as apply does.
	MayTailCall bool
	// HasState says that Fn keeps something of one interpreter, so no other may share it.
	HasState bool
	// Record, if not nil, lets the VM do a record procedure's work itself.
	Record *RecordProcedure
	types  []*paramType // one for each of Params
	// takesAnything says that no parameter is optional, or has a type to check.
	takesAnything bool
}

// Declare makes a builtin from a header such as
//
//	"string-fill! string char [start:index] [end:index]"
//	"max real real..."
//
// Each parameter is name:type, or a type alone with an optional digit (list1).
// Brackets mark an optional one, and three dots the rest. The types are those
// of paramTypes.
func Declare(header, doc string, fn Func) *Builtin {
	words := strings.Fields(header)
	b := &Builtin{Doc: doc, Fn: fn, types: make([]*paramType, len(words)-1), takesAnything: true}
	b.Name, b.Params = words[0], words[1:]
	for i, word := range b.Params {
		switch {
		case strings.HasSuffix(word, "..."):
			word, b.Rest = strings.TrimSuffix(word, "..."), true
		case strings.HasPrefix(word, "["):
			word = strings.Trim(word, "[]")
			b.Optional++
		default:
			b.Required++
		}
		name, typeName, typed := strings.Cut(word, ":")
		if !typed {
			typeName = strings.TrimRight(name, "0123456789")
		}
		b.Params[i], b.types[i] = name, paramTypes[typeName]
		if b.types[i] == nil {
			panic("value: unknown parameter type in " + header)
		}
		b.takesAnything = b.takesAnything && typeName == "obj" && b.Optional == 0
	}
	return b
}

// PlainlyTakes is a quick test that Call would pass args straight to Fn. It may give a false no.
func (b *Builtin) PlainlyTakes(args []Value) bool {
	return b.Accepts(len(args)) && (b.takesAnything || b.kindsSuffice(args))
}

func (b *Builtin) kindsSuffice(args []Value) bool {
	for i, arg := range args {
		const absent = 1 << KindDefault
		if (b.types[min(i, len(b.types)-1)].kinds&^absent)>>(arg.Kind()&63)&1 == 0 {
			return false
		}
	}
	return true
}

// IsPrivate reports whether a standard name is for the prelude alone.
func IsPrivate(name string) bool { return strings.HasPrefix(name, "%") }

func (b *Builtin) Value() Value   { return Tagged(KindBuiltin, unsafe.Pointer(b)) }
func (v Value) Builtin() *Builtin { return (*Builtin)(v.object(KindBuiltin)) }

// Call checks args against the declaration and runs the builtin. Optional
// arguments at the end that are #!default count as absent.
func (b *Builtin) Call(m Machine, args []Value) (Value, error) {
	if !b.Accepts(len(args)) {
		return Value{}, WrongCount(b.Value(), len(args))
	}
	for !b.Rest && len(args) > b.Required && args[len(args)-1].Is(KindDefault) {
		args = args[:len(args)-1]
	}
	for i, arg := range args {
		t := b.types[min(i, len(b.types)-1)]
		if t.kinds&(1<<arg.Kind()) == 0 {
			if err := t.check(m, i, arg); err != nil {
				if e, ok := err.(*Error); ok {
					e.OtherArgumentIsNumber = slices.ContainsFunc(args, Value.IsNumber)
				}
				return Value{}, err
			}
		}
	}
	return b.Fn(m, args)
}

// A Topic is a group of builtins, and a section of the reference.
type Topic struct {
	Title    string
	Builtins []*Builtin
}
