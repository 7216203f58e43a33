package value

import (
	"strings"
	"unsafe"

	"github.com/pontoon/pontoon/internal/source"
)

// A Signature is how a procedure is called.
type Signature struct {
	Name string // empty for an anonymous procedure
	// Params names the required parameters, the optional ones, then the rest.
	Params             []string
	Required, Optional int
	Rest               bool
	Span               source.Span // of the definition
	// Template is the place in a user's macro that made the procedure, whose use is at Span.
	Template *source.Span
}

// Accepts reports whether the procedure can take count arguments.
func (s *Signature) Accepts(count int) bool {
	return count >= s.Required && (s.Rest || count <= s.Required+s.Optional)
}

// String returns a sample call, such as "(name required [optional] rest ...)".
func (s *Signature) String() string {
	words := append([]string{s.Name}, s.Params...)
	for i := range s.Optional {
		words[1+s.Required+i] = "[" + words[1+s.Required+i] + "]"
	}
	if s.Rest {
		words = append(words, "...")
	}
	if s.Name == "" {
		return "(lambda (" + strings.Join(words[1:], " ") + ") ...)"
	}
	return "(" + strings.Join(words, " ") + ")"
}

// Signature returns the signature of a procedure; of a case-lambda, its first.
func (v Value) Signature() *Signature {
	switch v.Kind() {
	case KindClosure:
		// A closure starts with a pointer to its code, and code starts with
		// a pointer to its signature.
		return *(**Signature)((*Value)(v.pointer).pointer)
	case KindBuiltin:
		return &v.Builtin().Signature
	case KindCaseLambda:
		if clauses := v.Clauses(); len(clauses) > 0 {
			return clauses[0].Signature()
		}
	case KindContinuation:
		return &Signature{Params: []string{"obj"}, Rest: true}
	}
	return &Signature{}
}

// CaseLambda returns a procedure that calls the first of clauses that accepts
// its arguments.
func CaseLambda(clauses []Value) Value {
	return Tagged(KindCaseLambda, unsafe.Pointer(&Vector{clauses}))
}

// Clauses returns the closures of a case-lambda.
func (v Value) Clauses() []Value { return (*Vector)(v.object(KindCaseLambda)).Items }

// A Parameter is a parameter object.
type Parameter struct {
	Initial   Value // its value outside any parameterize
	Converter Value // a procedure, or False
}

func (p *Parameter) Value() Value     { return Tagged(KindParameter, unsafe.Pointer(p)) }
func (v Value) Parameter() *Parameter { return (*Parameter)(v.object(KindParameter)) }
