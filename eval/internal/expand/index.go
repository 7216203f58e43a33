package expand

import (
	"cmp"
	"maps"
	"strings"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// An Index is the standard environment: the one namespace of the special forms, the
// builtins and the prelude. Or it is one of the prelude's libraries, which has a
// namespace of its own inside that one. Once filled it is safe for concurrent use.
//
// The prelude is only indexed at first, by its layout. A definition is read and
// expanded when some interpreter needs it, which keeps start-up short.
type Index struct {
	module   *Module
	bindings map[string]binding
	// replaceable holds the variables through which the prelude follows course code.
	replaceable map[string]*ast.Global
	// documented lists every public name in the order of declaration.
	documented []documented

	// Library returns the prelude's library (pontoon name), or nil.
	Library func(name string) *Index
	// IsFirstName reports whether course code has always had a standard name.
	IsFirstName func(name string) bool
	// For a library: the standard environment, and its own name followed by a colon.
	outer  *Index
	prefix string
}

// An Entry documents a name.
type Entry struct {
	Name  string
	Usage string // a sample call or use; the name alone for a plain variable
	Doc   string
	Topic string      // the section of the reference; empty for the user's own
	Span  source.Span // the user's definition, if it is theirs
}

type documented struct {
	name  string
	entry func() Entry
}

// NewIndex returns an index with only the special forms.
func NewIndex(library func(name string) *Index) *Index {
	const expectedNames = 1500
	index := &Index{Library: library, bindings: make(map[string]binding, expectedNames), replaceable: map[string]*ast.Global{}, documented: make([]documented, 0, expectedNames)}
	index.module = newModule(index, standardKind, ast.Shared)
	index.module.Freeze()
	for _, special := range specials() {
		index.add(special.name, binding{special: special}, func() Entry {
			return Entry{Usage: special.usage, Doc: special.doc, Topic: "Syntax"}
		})
	}
	return index
}

// NewLibrary returns an empty library inside the standard environment.
func (index *Index) NewLibrary(name string) *Index {
	library := &Index{bindings: map[string]binding{}, replaceable: maps.Clone(index.replaceable), Library: index.Library, outer: index, prefix: name + ":"}
	library.module = newModule(library, standardKind, ast.Shared)
	library.module.Freeze()
	return library
}

// find returns what a name means in the prelude's own code. There, a:b is the b of the
// library a, and a plain name is a library's own only if it is no standard one.
func (index *Index) find(name string) (binding, bool) {
	if b, ok := cmp.Or(index.outer, index).bindings[name]; ok && (index.outer == nil || !value.IsPrivate(name)) {
		return b, true
	} else if own, isOwn := index.bindings[name]; isOwn || ok {
		return cmp.Or(own, b), true
	}
	if libraryName, rest, isQualified := strings.Cut(name, ":"); isQualified {
		if library := index.Library(libraryName); library != nil {
			b, ok := library.bindings[rest]
			return b, ok
		}
	}
	return binding{}, false
}

// exports returns the public names of index, and what they mean.
func (index *Index) exports() map[*value.Symbol]binding {
	exports := make(map[*value.Symbol]binding, len(index.documented))
	for _, d := range index.documented {
		exports[value.Intern(d.name)] = index.bindings[d.name]
	}
	return exports
}

func (index *Index) add(name string, b binding, entry func() Entry) {
	if _, twice := index.bindings[name]; twice {
		panic("expand: the standard environment defines " + name + " twice")
	}
	index.bindings[name] = b
	if !value.IsPrivate(name) {
		index.documented = append(index.documented, documented{name, entry})
	}
}

// AddBuiltins declares a topic's builtins.
func (index *Index) AddBuiltins(topic value.Topic) {
	for _, b := range topic.Builtins {
		index.add(b.Name, binding{global: &ast.Global{Name: b.Name, Builtin: b, Home: ast.Standard}}, func() Entry {
			return Entry{Usage: b.Signature.String(), Doc: b.Doc, Topic: topic.Title}
		})
	}
}

// Variable returns the variable that the prelude's own code calls name, or nil.
func (index *Index) Variable(name string) *ast.Global {
	b, _ := index.find(name)
	return b.global
}

// Exported returns the variable that the index offers as name, or nil.
func (index *Index) Exported(name string) *ast.Global { return index.bindings[name].global }

// Defines reports whether g is one of the index's own variables.
func (index *Index) Defines(g *ast.Global) bool { return index.bindings[g.Name].global == g }

// Exports reports whether name is one of the public names.
func (index *Index) Exports(name string) bool {
	_, has := index.bindings[name]
	return has && !value.IsPrivate(name)
}

// PublicNames returns the names of course code, or those that a library exports.
func (index *Index) PublicNames() []string {
	names := make([]string, len(index.documented))
	for i, d := range index.documented {
		names[i] = d.name
	}
	return names
}

// Describe documents a public name.
func (index *Index) Describe(name string) (entry Entry, ok bool) {
	for _, d := range index.documented {
		if d.name == name {
			entry = d.entry()
			entry.Name = name
			return entry, true
		}
	}
	return entry, false
}

// Expand returns the code of a definition of the prelude, or of a macro's procedure.
// Definitions are expanded on first use, so this is how a test finds their mistakes.
func (index *Index) Expand(name string) (ast.Expr, error) {
	b, _ := index.find(name)
	if b.macro != nil {
		t, err := b.macro.transformer()
		if err != nil || t.procedure == nil {
			return ast.Unspecified(source.Span{}), err
		}
		b.global = t.procedure
	}
	return b.global.Init()
}
