package eval

import (
	"path/filepath"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// loadingBuiltins are what the prelude makes load and require of.
func loadingBuiltins() []*value.Builtin {
	return []*value.Builtin{
		builtin("%open-source file:string [environment:obj] [beside:port]", "", (*Interpreter).openSource),
		builtin("current-load-pathname", "The full name of the file that is being loaded, or #f.", (*Interpreter).loadPathname),
		builtin("%open-bundle name:symbol", "", func(in *Interpreter, args []value.Value) (value.Value, error) {
			bundle := (*loader)(in).Bundle(args[0].Symbol().Name())
			if bundle == nil {
				return value.Value{}, value.NewError("this interpreter has no library called", args[0])
			}
			file, err := in.bundleFile(bundle, bundle.Entry)
			if err != nil {
				return value.Value{}, err
			}
			return value.PortValue(port.FromFile(file)), nil
		}),
		builtin("%warn-of-replaced library:list", "", func(in *Interpreter, args []value.Value) (value.Value, error) {
			in.expander.WarnOfReplaced(args[0], in.machine.Scene().UserSite())
			return value.Unspecified, nil
		}),
		value.Declare("%warn message:string", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			if warn := m.Host().Warn; warn != nil {
				warn(value.NewError(args[0].Text()))
			}
			return value.Unspecified, nil
		}),
		value.Declare("%source-name source:port", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			return value.AllocString(m, filepath.Clean(args[0].Port().File().Name))
		}),
		value.Declare("%source-language source:port", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			if l, _ := languageCalled(args[0].Port().Lang); l.library != "" {
				return value.Sym(l.name), nil
			}
			return value.False, nil
		}),
		builtin("%read-form source:port", "", func(in *Interpreter, args []value.Value) (value.Value, error) {
			form, err := reader.ReadForm(in.machine, args[0].Port())
			if err != nil || form.IsEnd() {
				return value.False, err
			}
			return formValue(form), nil
		}),
		value.Declare("%form-datum form:obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			return formIn(args[0]).Datum, nil
		}),
		value.Declare("%form-parts form:obj", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			var parts value.ListBuilder
			whole := formIn(args[0])
			for rest := whole.Datum; rest.IsPair(); rest = rest.Cdr() {
				part := whole
				part.Datum, part.Span = rest.Car(), whole.Cars[rest.Pair()]
				if parts.Add(formValue(part)); m.Alloc(heldFormSize) != nil {
					break
				}
			}
			return parts.List(), m.Work(1)
		}),
		value.Declare("%form-pairs form:obj", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			var pairs value.ListBuilder
			for pair := range formIn(args[0]).Cars {
				pairs.Add(pair.Value())
			}
			return pairs.List(), value.AllocItems(m, len(formIn(args[0]).Cars), value.PairSize)
		}),
		builtin("%compile-form form:obj [environment:obj]", "", (*Interpreter).compileForm),
		builtin("%new-course-environment", "", func(in *Interpreter, _ []value.Value) (value.Value, error) {
			return environmentValue(in.expander.ReplaceIn(in.expander.NewModule(expand.Course))), nil
		}),
		builtin("%prelude-environment [library:symbol]", "", func(in *Interpreter, args []value.Value) (value.Value, error) {
			if len(args) == 0 {
				return environmentValue(in.std.index.Module()), nil
			}
			return environmentValue(in.std.library(args[0].Symbol().Name()).Module()), nil
		}),
		value.Declare("%offered-names environment:obj", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			var list value.ListBuilder
			names := asModule(args[0]).Offered()
			for _, name := range names {
				list.Add(name.Value())
			}
			return list.List(), value.AllocItems(m, len(names), value.PairSize)
		}),
		value.Declare("%import! environment:obj name:symbol from:obj original:symbol over:symbol", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			over := map[string]expand.Precedence{"all": expand.OverAll, "imported": expand.OverImported, "unbound": expand.OverUnbound}[args[4].Symbol().Name()]
			return value.Bool(asModule(args[0]).Import(args[1].Symbol(), asModule(args[2]), args[3].Symbol(), over)), nil
		}),
	}
}

// openSource looks for a file beside another, or else beside the code that asks for it.
func (in *Interpreter) openSource(args []value.Value) (value.Value, error) {
	module, err := in.moduleIn(args)
	if err == nil {
		err = value.AllocItems(in.machine, len(args[0].Runes()), 2*value.CharSize)
	}
	if err != nil {
		return value.Value{}, err
	}
	from := in.machine.Scene().UserSite()
	if len(args) > 2 {
		from = source.Span{File: args[2].Port().File()}
	}
	file, err := in.findSource(args[0].Text(), from)
	if err != nil {
		return value.Value{}, err
	}
	if take := in.host.TakeOverLoad; take != nil && module == in.main && take(file, from) {
		file = source.NewFile(file.Name, "")
	}
	return value.PortValue(in.openIn(module, Script{File: file})), nil
}

// A heldForm is a form, with the places of its parts, that Scheme code holds.
type heldForm value.Form

const heldFormSize = 96

func (f *heldForm) Holds(visit func(value.Value)) int64 {
	visit(f.Datum)
	visit(value.Held(f.Span.File))
	return heldFormSize
}

func (f *heldForm) CopyFor(c value.Copying) any {
	copied := *f
	copied.Datum, copied.Cars = c.Copy(f.Datum), make(map[*value.Pair]source.Span, len(f.Cars))
	for pair, span := range f.Cars {
		copied.Cars[c.Copy(pair.Value()).Pair()] = span
	}
	return &copied
}

func formValue(form value.Form) value.Value {
	return (&value.Opaque{TypeName: "form", Content: (*heldForm)(&form)}).Value()
}

func formIn(v value.Value) value.Form { return value.Form(*v.Opaque().Content.(*heldForm)) }

// compileForm returns a procedure that evaluates a form.
func (in *Interpreter) compileForm(args []value.Value) (value.Value, error) {
	module, err := in.moduleIn(args)
	if err != nil {
		return value.Value{}, err
	}
	form := formIn(args[0])
	if form.Span.Bundle() != "" {
		module = in.course
	}
	return in.prepare(form, module, true)
}
