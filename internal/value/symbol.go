package value

import (
	"unique"
	"unsafe"
)

// A Symbol is a name. Two symbols are the same when their addresses are.
type Symbol struct {
	name       string
	uninterned bool
}

// Intern returns the one symbol with this name. It is collected when unused.
func Intern(name string) *Symbol {
	// A Handle is a pointer to the canonical copy, which lives as long as
	// anything points to it.
	handle := unique.Make(Symbol{name: name})
	return *(**Symbol)(unsafe.Pointer(&handle))
}

// Uninterned returns a symbol that differs from every other.
func Uninterned(name string) *Symbol { return &Symbol{name, true} }

// Sym returns the interned symbol with this name, as a value.
func Sym(name string) Value { return Intern(name).Value() }

func (s *Symbol) Name() string   { return s.name }
func (s *Symbol) Interned() bool { return !s.uninterned }
func (s *Symbol) Value() Value   { return Tagged(KindSymbol, unsafe.Pointer(s)) }
func (v Value) Symbol() *Symbol  { return (*Symbol)(v.object(KindSymbol)) }
