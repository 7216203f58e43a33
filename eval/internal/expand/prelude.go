package expand

import (
	"bytes"
	"strings"
	"sync"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// AddPrelude declares the definitions of a prelude file. It does not keep text, but calls
// readAgain when one of them is first needed. If the file's second line says so, the
// prelude's references to its public names go to course code's variables.
func (index *Index) AddPrelude(fileName string, text []byte, readAgain func() []byte) {
	file := index.addSection(func(s *section) { index.fillFromFile(s, fileName, readAgain()) })
	_, rest, _ := bytes.Cut(text, []byte("\n"))
	isReplaceable := bytes.HasPrefix(rest, []byte(";;; Replaceable"))
	for start, end := range topLevelForms(text) {
		for name := range index.namesDefinedBy(text[start:end]) {
			index.announce(name, file)
			if isReplaceable && !value.IsPrivate(name) && !bytes.HasPrefix(text[start:], []byte(macroOpening)) {
				index.replaceable[name] = &ast.Global{Name: name, Home: ast.ByName}
			}
		}
	}
}

func (index *Index) fillFromFile(s *section, fileName string, content []byte) {
	text, previous := string(content), 0
	title, _, _ := strings.Cut(strings.TrimPrefix(text, ";;; "), "\n")
	for start, end := range topLevelForms(content) {
		d := &preludeDefinition{index: index, file: fileName, topic: title, before: text[previous : start-1], text: text[start:end]}
		d.expandOnce = sync.OnceValues(d.expand)
		for name := range index.namesDefinedBy(content[start:end]) {
			d.declare(s, name)
		}
		previous = start
	}
}

// A preludeDefinition is one top-level form of the prelude.
type preludeDefinition struct {
	index        *Index
	file, topic  string
	before, text string
	expandOnce   func() (ast.Expr, error)
}

func (d *preludeDefinition) declare(s *section, name string) {
	if !strings.HasPrefix(d.text, macroOpening) {
		g := &ast.Global{Name: name, Init: d.expandOnce, Home: ast.Standard}
		s.add(name, binding{global: g}, func() Entry { return d.entry(g) })
		return
	}
	m := &macro{transformer: sync.OnceValues(d.transformer), usage: name}
	firstLine, _, _ := strings.Cut(d.text, "\n")
	m.reserved = strings.HasSuffix(firstLine, "; reserved")
	if _, variable, has := strings.Cut(firstLine, "; as a value: "); has {
		m.asValue = func() *ast.Global { return d.index.Variable(variable) }
	}
	if comment := d.comment(); len(comment) > 0 {
		m.usage = comment[0]
	}
	s.add(name, binding{macro: m}, func() Entry {
		return Entry{Usage: m.usage, Doc: strings.Join(d.comment()[1:], " "), Topic: d.topic}
	})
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
	if comment := d.comment(); len(comment) > 1 && (strings.HasPrefix(comment[0], "("+g.Name+" ") || strings.HasPrefix(comment[0], "("+g.Name+")")) {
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
