package expand

import (
	"strings"
	"sync"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// AddPrelude declares the definitions of a prelude file. If its second line says
// so, the prelude's references to its public names go to course code's variables.
func (index *Index) AddPrelude(fileName, text string) {
	title, rest, _ := strings.Cut(strings.TrimPrefix(text, ";;; "), "\n")
	isReplaceable := strings.HasPrefix(rest, ";;; Replaceable")
	for start := strings.Index(text, "\n("); start >= 0; {
		d := &preludeDefinition{index: index, file: fileName, topic: title, before: text[:start], text: text[start+1:]}
		text = d.text
		if start = strings.Index(text, "\n("); start >= 0 {
			d.text = text[:start]
		}
		d.declare(isReplaceable)
	}
}

// A preludeDefinition is one top-level form of the prelude.
type preludeDefinition struct {
	index        *Index
	file, topic  string
	before, text string
	// These do the work of sync.OnceValues, whose allocations would slow start-up.
	expansion sync.Once
	expanded  ast.Expr
	failure   error
}

func (d *preludeDefinition) declare(isReplaceable bool) {
	keyword := firstName(d.text)
	names := []string{strings.TrimPrefix(firstName(d.text[1+len(keyword):]), d.index.prefix)}
	switch keyword {
	case "define-syntax":
		m := &macro{transformer: sync.OnceValues(d.transformer), usage: names[0]}
		firstLine, _, _ := strings.Cut(d.text, "\n")
		m.reserved = strings.HasSuffix(firstLine, "; reserved")
		if _, variable, has := strings.Cut(firstLine, "; as a value: "); has {
			m.asValue = func() *ast.Global { return d.index.Variable(variable) }
		}
		if comment := d.comment(); len(comment) > 0 {
			m.usage = comment[0]
		}
		d.index.add(names[0], binding{macro: m}, func() Entry {
			return Entry{Usage: m.usage, Doc: strings.Join(d.comment()[1:], " "), Topic: d.topic}
		})
		return
	case "define-record-type":
		names = d.recordNames()
	}
	init := d.expandOnce
	for _, name := range names {
		g := &ast.Global{Name: name, Init: init, Home: ast.Standard}
		d.index.add(name, binding{global: g}, func() Entry { return d.entry(g) })
		if isReplaceable && !value.IsPrivate(name) {
			d.index.replaceable[name] = &ast.Global{Name: name, Home: ast.ByName}
		}
	}
}

// comment returns the lines of the comment right above the definition.
func (d *preludeDefinition) comment() (lines []string) {
	for rest := d.before; ; {
		start := strings.LastIndexByte(rest, '\n')
		line, isComment := strings.CutPrefix(rest[start+1:], ";; ")
		if !isComment || start < 0 {
			return lines
		}
		lines, rest = append([]string{strings.TrimSpace(line)}, lines...), rest[:start]
	}
}

func (d *preludeDefinition) entry(g *ast.Global) Entry {
	entry := Entry{Usage: g.Name, Doc: strings.Join(d.comment(), " "), Topic: d.topic}
	if comment := d.comment(); len(comment) > 1 && strings.HasPrefix(comment[0], "(") && firstName(comment[0]) == g.Name {
		entry.Usage, entry.Doc = comment[0], strings.Join(comment[1:], " ")
	} else if init, err := g.Init(); err == nil {
		if definition, ok := init.(*ast.GlobalSet); ok {
			if lambda, ok := definition.Value.(*ast.Lambda); ok {
				entry.Usage = lambda.Signature.String()
			}
		}
	}
	return entry
}

// with reads the definition and passes it to use, with an expander of its own.
func (d *preludeDefinition) with(use func(e *Expander, f *form, top *scope)) (err error) {
	e := &Expander{Index: d.index, Meter: value.Unmetered{}}
	defer abort.Catch(&err)
	e.reset()
	file := source.NewFile("prelude/"+d.file, d.text)
	file.Builtin = true
	f, err := reader.ReadForm(e.Meter, port.FromFile(file))
	abort.On(err)
	use(e, e.wrap(f), d.index.module.top)
	return nil
}

func (d *preludeDefinition) expandOnce() (ast.Expr, error) {
	d.expansion.Do(func() { d.expanded, d.failure = d.expand() })
	return d.expanded, d.failure
}

func (d *preludeDefinition) expand() (expr ast.Expr, err error) {
	err = d.with(func(e *Expander, f *form, top *scope) { expr = e.topLevel(f, top) })
	if definition, ok := expr.(*ast.GlobalSet); ok {
		for _, lambda := range proceduresMadeBy(definition.Value) {
			lambda.Name = strings.TrimPrefix(lambda.Name, d.index.prefix)
		}
	}
	return expr, err
}

func (d *preludeDefinition) transformer() (t *transformer, err error) {
	var b binding
	if err := d.with(func(e *Expander, f *form, top *scope) { b = e.transformer(e.operands(f, top, 2, 2)[1], top) }); err != nil {
		return nil, err
	}
	return b.macro.transformer()
}

// recordNames returns what a define-record-type defines, without the cost of expanding it.
func (d *preludeDefinition) recordNames() (names []string) {
	for form := range reader.NewTree(value.Unmetered{}, source.NewFile(d.file, d.text)).TopLevel() {
		for _, name := range form.DefinedNames() {
			if name.Text() != "#f" {
				names = append(names, name.Text())
			}
		}
	}
	return names
}

// firstName returns the name that a declaration starts with. The index uses it in
// place of the reader, to keep start-up short.
func firstName(text string) string {
	text = strings.TrimLeft(text, "([ \t\n")
	if end := strings.IndexAny(text, "()[] \t\n"); end >= 0 {
		return text[:end]
	}
	return text
}
