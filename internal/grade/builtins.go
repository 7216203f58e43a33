package grade

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

const (
	maxOutput = 1 << 20 // bytes
	maxCalls  = 100_000
	maxShown  = 600 // characters of one piece of evidence
)

// A conclusion ends a check. It is the cause of a halt, so that no handler of the
// student's can catch it.
type conclusion struct{ Outcome }

func (c conclusion) Error() string { return c.Verdict.Phrase() }

func conclude(outcome Outcome) error { return &value.Halt{Cause: conclusion{outcome}} }

// standardHelpers has the standard procedures that the harness uses, by its names for them.
func standardHelpers() map[string]string {
	return map[string]string{
		"%start-depth-gauge": "%start-depth-gauge", "%read-depth-gauge": "%read-depth-gauge",
		"%load-source": "%load-source", "%standard-load": "load", "%submission": "interaction-environment",
		"%null?": "null?", "%car": "car", "%apply": "apply",
	}
}

// builtins are the part of the checks' vocabulary that harness.scm does not define.
func (s *session) builtins() []*value.Builtin {
	simple := func(header string, fn func(args []value.Value) value.Value) *value.Builtin {
		return value.Declare(header, "", func(_ value.Machine, args []value.Value) (value.Value, error) { return fn(args), nil })
	}
	return []*value.Builtin{
		simple("trying call:obj", func(args []value.Value) value.Value {
			s.trying = Outcome{Call: asText(args[0])}
			return value.Unspecified
		}),
		simple("%trying-for call:obj expected:obj", func(args []value.Value) value.Value {
			s.trying = Outcome{Call: asCode(args[0]), Expected: printer.Brief(args[1])}
			return value.Unspecified
		}),
		value.Declare("wrong expected:obj got:obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			return value.Value{}, conclude(Outcome{Wrong, s.trying.Call, asText(args[0]), asText(args[1])})
		}),
		value.Declare("%differs call:obj expected:obj got:obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			return value.Value{}, conclude(Outcome{Wrong, asCode(args[0]), printer.Brief(args[1]), printer.Brief(args[2])})
		}),
		value.Declare("%equal? obj1 obj2", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			same, err := value.Equal(m, args[0], args[1])
			return value.Bool(same), err
		}),
		simple("%trying-for-error call:obj words:obj", func(args []value.Value) value.Value {
			if s.trying = (Outcome{Call: asCode(args[0]), Expected: "an error"}); asText(args[1]) != "" {
				s.trying.Expected += " that says " + display.Quote(asText(args[1]))
			}
			return value.Unspecified
		}),
		value.Declare("%returned result:obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			return value.Value{}, conclude(Outcome{Wrong, s.trying.Call, s.trying.Expected, "no error, and the value " + printer.Brief(args[0])})
		}),
		value.Declare("%raised obj words:string", "", s.raised),
		value.Declare("%unanswered name:symbol", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			return value.Value{}, conclude(s.unanswered[args[0].Symbol().Name()])
		}),
		value.Declare("%open-beside-spec name:string", "", s.openBesideSpec),
		value.Declare("%share! name:symbol obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			name := args[0].Symbol().Name()
			if _, has := s.in.Lookup(name); !has && !s.in.HasMacro(name) {
				s.in.Define(name, args[1])
			}
			return value.Unspecified, nil
		}),
		value.Declare("answered? name:symbol", "", s.answered),
		value.Declare("%start-output", "", func(m value.Machine, _ []value.Value) (value.Value, error) {
			err := m.Host().Flush()
			return value.Int(s.output.start()), err
		}),
		value.Declare("%output-since start:index", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			if err := m.Host().Flush(); err != nil {
				return value.Value{}, err
			}
			text := s.output.since(args[0].Int())
			return value.NewString(string(text)), value.AllocItems(m, len(text), value.CharSize)
		}),
		simple("%start-calls", func([]value.Value) value.Value { return value.Int(s.calls.start()) }),
		simple("%calls-since start:index", func(args []value.Value) value.Value {
			return value.List(s.calls.since(args[0].Int())...)
		}),
	}
}

// raised judges what a call raised under expect-error. A misspelt name is not the error
// that a question asks for.
func (s *session) raised(_ value.Machine, args []value.Value) (value.Value, error) {
	raised, message := args[0], explain.Message(args[0])
	switch {
	case raised.Is(value.KindError) && raised.ErrorObject().Kind == value.UnboundError:
		return value.Value{}, conclude(Outcome{Raised, s.trying.Call, s.trying.Expected, shorten(message)})
	case !strings.Contains(strings.ToLower(message), strings.ToLower(args[1].Text())):
		return value.Value{}, conclude(Outcome{Wrong, s.trying.Call, s.trying.Expected, "another error: " + shorten(message)})
	}
	return value.True, nil
}

// openBesideSpec returns #f if the spec has no such file.
func (s *session) openBesideSpec(_ value.Machine, args []value.Value) (value.Value, error) {
	file, err := s.judge.spec.Find(args[0].Text(), s.judge.spec.File)
	if errors.Is(err, fs.ErrNotExist) {
		return value.False, nil
	} else if err != nil {
		return value.Value{}, value.NewError(err.Error())
	}
	text := port.FromFile(file)
	text.FoldCase = true
	return value.PortValue(text), nil
}

func (s *session) answered(_ value.Machine, args []value.Value) (value.Value, error) {
	name := args[0].Symbol().Name()
	declared := slices.Contains(s.judge.spec.Uses, name)
	for _, answer := range s.judge.spec.Answers() {
		declared = declared || answer.Name == name
	}
	if !declared {
		return value.Value{}, value.WrongType(0, "a name from an answers or uses clause", args[0])
	}
	_, absent := s.unanswered[name]
	return value.Bool(!absent), nil
}

// A recording keeps items, up to a limit, between a start and its since. Those may nest.
type recording[T any] struct {
	items     []T
	on, limit int
}

func (r *recording[T]) reset() { r.items, r.on = nil, 0 }

func (r *recording[T]) add(items ...T) {
	if r.on > 0 {
		r.items = append(r.items, items[:min(len(items), r.limit-len(r.items))]...)
	}
}

func (r *recording[T]) start() int {
	r.on++
	return len(r.items)
}

func (r *recording[T]) since(start int) []T {
	items := r.items[min(start, len(r.items)):]
	if r.on--; r.on <= 0 {
		r.reset()
	}
	return items
}

type writerTo struct{ *recording[byte] }

func (w writerTo) Write(data []byte) (int, error) {
	w.add(data...)
	return len(data), nil
}

// asText shows a string as it is, and anything else as code.
func asText(v value.Value) string {
	if v.IsString() {
		return shorten(v.Text())
	}
	return asCode(v)
}

// asCode writes a datum as a student would type it, with ' for quote.
func asCode(datum value.Value) string {
	var text strings.Builder
	var write func(v value.Value)
	write = func(v value.Value) {
		count, end := v.Spine()
		switch {
		case text.Len() > utf8.UTFMax*maxShown:
		case count == 0 || !end.IsNull():
			text.WriteString(printer.Brief(v))
		case count == 2 && v.Car() == value.Sym("quote"):
			text.WriteString("'" + printer.Brief(v.Cdr().Car()))
		default:
			separator := "("
			for element := range v.Elements() {
				text.WriteString(separator)
				write(element)
				separator = " "
			}
			text.WriteString(")")
		}
	}
	write(datum)
	return shorten(text.String())
}

func shorten(text string) string { return display.Head(text, maxShown) }
