package expand

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Loader reads the files that code asks for while it is expanded.
type Loader interface {
	// Include returns the forms of a file that is named at from.
	Include(name string, from source.Span, foldCase bool) ([]value.Form, error)
	// FoldsCase reports whether course code is read with its case folded.
	FoldsCase() bool
	// Library returns the forms of the file for a library, or nil if there is none.
	Library(name []string) ([]value.Form, error)
	// Bundle returns the bundle of a name, or nil, and Course is where bundles are loaded.
	Bundle(name string) *value.Bundle
	Course() *Module
	// Call calls the value of a variable, which is a macro's procedure.
	Call(procedure *ast.Global, args ...value.Value) (value.Value, error)
}

type library struct {
	exports map[*value.Symbol]binding // nil while the library is being defined
	// ready is a variable whose first use runs the library's body.
	ready *ast.Global

	module *Module     // nil if its variables are all from elsewhere
	place  source.Span // of the user's definition

	// shared says that a snapshot or a program has it too.
	shared bool

	// For the memory limit:
	source value.Value
	size   int64
}

// Holds visits the data in the libraries, and returns their own size.
func (e *Expander) Holds(visit func(value.Value)) (size int64) {
	for _, m := range e.live {
		visit(value.Held(m))
	}
	for _, lib := range e.libraries {
		if lib != nil {
			visit(lib.source)
			lib.ready.Visit(visit)
			if lib.module != nil {
				visit(value.Held(lib.module))
			}
			for _, b := range lib.exports {
				b.global.Visit(visit)
			}
			size += lib.size + bindingSize*int64(1+len(lib.exports))
		}
	}
	return size
}

// FreezeLibraries makes the libraries safe to share, and returns where one of them
// was defined by the user, if any was.
func (e *Expander) FreezeLibraries() (defined source.Span) {
	for _, lib := range e.libraries {
		if lib != nil && lib.module != nil {
			if lib.module.Freeze(); !defined.Known() || lib.place.Start < defined.Start {
				defined = lib.place
			}
		}
	}
	return defined
}

func (e *Expander) libraryName(f *form) (key string, parts []string) {
	items, proper := f.list()
	for _, item := range items {
		switch {
		case item.isIdentifier():
			parts = append(parts, item.datum.Symbol().Name())
		case item.shape == atomShape && item.datum.IsFixnum() && item.datum.Fixnum() >= 0:
			parts = append(parts, strconv.FormatInt(item.datum.Fixnum(), 10))
		default:
			proper = false
		}
	}
	if !proper || len(items) == 0 {
		fail(f, "expected a library name, such as (scheme base)")
	}
	return "(" + strings.Join(parts, " ") + ")", parts
}

func (e *Expander) register(key string, lib *library) {
	if e.libraries == nil {
		e.libraries = map[string]*library{}
	}
	e.libraries[key] = lib
}

// DefineLibrary registers a library of existing variables.
func (e *Expander) DefineLibrary(name value.Form, variables []*ast.Global) (err error) {
	defer abort.Catch(&err)
	e.reset()
	key, _ := e.libraryName((&origin{cars: name.Cars, meter: value.Unmetered{}}).wrap(name.Datum, name.Span))
	lib := &library{exports: map[*value.Symbol]binding{}}
	for _, g := range variables {
		lib.exports[value.Intern(g.Name)] = binding{global: g}
	}
	e.register(key, lib)
	return nil
}

// library returns the library that name names, reading its file if need be.
func (e *Expander) library(name *form) *library {
	key, parts := e.libraryName(name)
	if bundle := e.Loader.Bundle(strings.Join(parts, " ")); bundle != nil && e.libraries[key] == nil {
		lib := &library{exports: map[*value.Symbol]binding{}, ready: e.runOnce(key, name.span, e.loadBundle(name))}
		for _, export := range bundle.Exports {
			lib.exports[value.Intern(export)] = binding{global: e.Loader.Course().Declare(export)}
		}
		e.register(key, lib)
	}
	if e.libraries[key] == nil {
		forms, err := e.Loader.Library(parts)
		abort.On(placed(err, name))
		if index := e.indexOf(parts); forms == nil && index != nil {
			e.register(key, &library{exports: index.exports()})
		} else if forms == nil {
			abort.On(syntaxError(name, "there is no library %s", key).
				Hint("it would be the file " + strings.Join(parts, "/") + ".sld, beside the program or in a folder given with -L"))
		}
		e.readLibraries(forms)
		if e.libraries[key] == nil {
			fail(name, "the file %s.sld does not define the library %s", strings.Join(parts, "/"), key)
		}
	}
	if e.libraries[key].exports == nil {
		fail(name, "the library %s imports itself, directly or through others", key)
	}
	return e.libraries[key]
}

// indexOf returns the namespace of the prelude that a library's name stands for, or nil.
func (e *Expander) indexOf(name []string) *Index {
	if len(name) != 2 || name[0] != "pontoon" {
		return nil
	} else if name[1] == "course" {
		return e.Index
	} else if index := e.Index.Library(name[1]); index != nil && len(index.PublicNames()) > 0 {
		return index
	}
	return nil // A folder with no public names is only for the prelude.
}

func (e *Expander) loadBundle(name *form) ast.Expr {
	return e.standardCall(name, "%load-bundle", constant(name, name.head().datum))
}

// runOnce returns a variable whose first use runs the body of a library.
func (e *Expander) runOnce(key string, at source.Span, body ...ast.Expr) *ast.Global {
	ready := e.NamelessGlobal(key)
	done := &ast.GlobalSet{Span: at, Target: &ast.GlobalRef{Span: at, Global: ready}, Value: &ast.Const{Span: at, Value: value.True}, Define: true}
	init := ast.Sequence(at, append(body, done)...)
	ready.Init = func() (ast.Expr, error) { return init, nil }
	return ready
}

// NamelessGlobal returns a variable that is in no module.
func (e *Expander) NamelessGlobal(label string) *ast.Global {
	if e.ForUnit {
		return &ast.Global{Name: label, Home: ast.Shared}
	}
	return &ast.Global{Name: label, Era: e.Versions.Era()}
}

// placed gives err a position if it has none.
func placed(err error, at *form) error {
	if e, ok := err.(*value.Error); ok && !e.Span.Known() {
		e.Span = at.span
	}
	return err
}

func (e *Expander) readLibraries(forms []value.Form) {
	top := e.NewModule(Program).top
	for _, f := range e.wrapAll(forms) {
		if !f.head().is("define-library") {
			fail(f, "expected define-library in a library's file")
		}
		e.defineLibrary(f, top)
	}
}

func (e *Expander) defineLibrary(use *form, s *scope) []statement {
	defer e.leave(e.enter(use))
	operands := e.operands(use, s, 1, -1)
	if !s.isTop() {
		fail(use, "a library can be defined only at top level")
	}
	key, _ := e.libraryName(operands[0])
	lib, earlier, work := &library{source: e.strip(use)}, e.libraries[key], e.work
	e.register(key, lib)
	defer func() {
		if lib.exports == nil {
			e.register(key, earlier) // the definition failed
		}
	}()
	module := e.NewModule(libraryKind)
	statements, exports := e.declarations(use, operands[1:], module.top)
	if len(statements) > 0 {
		lib.ready = e.runOnce(key, use.span, expandAll(statements)...)
	}
	// A standard library only lists names of the standard environment.
	if !use.span.Known() || !use.span.File.Builtin {
		lib.module, lib.place = module, use.span
	}
	lib.exports, lib.size = e.exports(exports, lib.module), int64(e.work-work)*workSize
	return nil
}

func (e *Expander) declarations(use *form, pending []*form, top *scope) (statements []statement, exports []*form) {
	scan := func(forms []*form) {
		more, _ := e.scan(forms, top)
		statements = append(statements, more...)
	}
	for len(pending) > 0 {
		f := pending[0]
		pending = pending[1:]
		e.spend(f, macroUseCost+len(pending))
		switch head := f.head(); {
		case head.is("export"):
			exports = append(exports, e.operands(f, top, 0, -1)...)
		case head.is("import"):
			statements = append(statements, e.importForm(f, top)...)
		case head.is("begin"):
			scan(e.operands(f, top, 0, -1))
		case head.is("include"):
			scan(e.include(f, top))
		case head.is("include-ci"):
			scan(e.includeFolded(f, top))
		case head.is("include-library-declarations"):
			pending = slices.Concat(e.include(f, top), pending)
		case head.is("cond-expand"):
			pending = slices.Concat(e.condExpand(f, top), pending)
		default:
			e.malformed(use, f, top, "expected export, import, begin, include or cond-expand; code goes inside begin")
		}
	}
	return statements, exports
}

// exports resolves export specs in a module, or with none, in the standard environment.
func (e *Expander) exports(specs []*form, module *Module) map[*value.Symbol]binding {
	exports := make(map[*value.Symbol]binding, len(specs))
	for _, spec := range specs {
		inner, outer := spec, spec
		if parts, proper := spec.list(); proper && len(parts) == 3 && parts[0].is("rename") {
			inner, outer = parts[1], parts[2]
		}
		if !inner.isIdentifier() || !outer.isIdentifier() {
			fail(spec, "expected a name or (rename inner outer) to export")
		}
		b, _ := e.Index.find(inner.datum.Symbol().Name())
		if module != nil {
			if b = e.meaning(inner, module.top); b.isOwnVariable() && !b.global.Defined {
				b = binding{}
			}
		}
		if b == (binding{}) {
			fail(inner, "%s is exported but not defined", inner.spelling())
		}
		exports[outer.datum.Symbol()] = b
	}
	return exports
}
