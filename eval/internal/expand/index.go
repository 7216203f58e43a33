package expand

import (
	"cmp"
	"maps"
	"strings"
	"sync"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// An Index is the standard environment: the one namespace of the special forms, the
// builtins and the prelude. Or it is one of the prelude's libraries, which has a
// namespace of its own inside that one. Once filled it is safe for concurrent use.
//
// At first it has only the names. What they mean is worked out a section at a time, and a
// definition is read and expanded when some interpreter needs it, which keeps start-up short.
type Index struct {
	module *Module
	// sections are in the order of declaration, and sectionOf has the one for each name.
	sections  []*section
	sectionOf map[string]*section
	// replaceable holds the variables through which the prelude follows course code.
	replaceable map[string]*ast.Global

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

// A section is the special forms, a topic's builtins, or a file of the prelude.
type section struct {
	once sync.Once
	// fill adds the section's names to it, on first use.
	fill     func(s *section)
	meanings map[string]meaning
	public   []string
}

type meaning struct {
	binding
	entry func() Entry
}

func (s *section) add(name string, b binding, entry func() Entry) {
	s.meanings[name] = meaning{b, entry}
	if !value.IsPrivate(name) {
		s.public = append(s.public, name)
	}
}

func (s *section) filled() *section {
	s.once.Do(func() {
		s.meanings = map[string]meaning{}
		s.fill(s)
	})
	return s
}

func (index *Index) addSection(fill func(s *section)) *section {
	s := &section{fill: fill}
	index.sections = append(index.sections, s)
	return s
}

// announce says that a section will have a name.
func (index *Index) announce(name string, s *section) {
	before := len(index.sectionOf)
	if index.sectionOf[name] = s; len(index.sectionOf) == before {
		panic("expand: the standard environment defines " + name + " twice")
	}
}

// own returns what one of the index's own names means, or else the zero binding.
func (index *Index) own(name string) binding {
	if s := index.sectionOf[name]; s != nil {
		return s.filled().meanings[name].binding
	}
	return binding{}
}

func (index *Index) has(name string) bool { return index.sectionOf[name] != nil }

// NewIndex returns an index with only the special forms.
func NewIndex(library func(name string) *Index) *Index {
	const expectedNames = 1500
	index := &Index{Library: library, sectionOf: make(map[string]*section, expectedNames), replaceable: map[string]*ast.Global{}}
	index.module = newModule(index, standardKind, ast.Shared)
	index.module.Freeze()
	all := specials()
	syntax := index.addSection(func(s *section) {
		for _, special := range all {
			s.add(special.name, binding{special: special}, func() Entry {
				return Entry{Usage: special.usage, Doc: special.doc, Topic: "Syntax"}
			})
		}
	})
	for _, special := range all {
		index.announce(special.name, syntax)
	}
	return index
}

// NewLibrary returns an empty library inside the standard environment.
func (index *Index) NewLibrary(name string) *Index {
	library := &Index{sectionOf: map[string]*section{}, replaceable: maps.Clone(index.replaceable), Library: index.Library, outer: index, prefix: name + ":"}
	library.module = newModule(library, standardKind, ast.Shared)
	library.module.Freeze()
	return library
}

// find returns what a name means in the prelude's own code. There, a:b is the b of the
// library a, and a plain name is a library's own only if it is no standard one.
func (index *Index) find(name string) (binding, bool) {
	if standard := cmp.Or(index.outer, index); standard.has(name) && !(value.IsPrivate(name) && index.has(name)) {
		return standard.own(name), true
	} else if index.has(name) {
		return index.own(name), true
	}
	if libraryName, rest, isQualified := strings.Cut(name, ":"); isQualified {
		if library := index.Library(libraryName); library != nil {
			return library.own(rest), library.has(rest)
		}
	}
	return binding{}, false
}

// exports returns the public names of index, and what they mean.
func (index *Index) exports() map[*value.Symbol]binding {
	exports := make(map[*value.Symbol]binding, len(index.sectionOf))
	for _, name := range index.PublicNames() {
		exports[value.Intern(name)] = index.own(name)
	}
	return exports
}

// AddBuiltins declares a topic's builtins.
func (index *Index) AddBuiltins(topic value.Topic) {
	builtins := index.addSection(func(s *section) {
		for _, b := range topic.Builtins {
			s.add(b.Name, binding{global: &ast.Global{Name: b.Name, Builtin: b, Home: ast.Standard}}, func() Entry {
				return Entry{Usage: b.Signature.String(), Doc: b.Doc, Topic: topic.Title}
			})
		}
	})
	for _, b := range topic.Builtins {
		index.announce(b.Name, builtins)
	}
}

// Variable returns the variable that the prelude's own code calls name, or nil.
func (index *Index) Variable(name string) *ast.Global {
	b, _ := index.find(name)
	return b.global
}

// Exported returns the variable that the index offers as name, or nil.
func (index *Index) Exported(name string) *ast.Global { return index.own(name).global }

// Defines reports whether g is one of the index's own variables.
func (index *Index) Defines(g *ast.Global) bool { return index.Exported(g.Name) == g }

// Exports reports whether name is one of the public names.
func (index *Index) Exports(name string) bool {
	return index.has(name) && !value.IsPrivate(name)
}

// PublicNames returns the names of course code, or those that a library exports.
func (index *Index) PublicNames() []string {
	names := make([]string, 0, len(index.sectionOf))
	for _, s := range index.sections {
		names = append(names, s.filled().public...)
	}
	return names
}

// Describe documents a public name.
func (index *Index) Describe(name string) (entry Entry, ok bool) {
	if !index.Exports(name) {
		return entry, false
	}
	entry = index.sectionOf[name].filled().meanings[name].entry()
	entry.Name = name
	return entry, true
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
