package eval

import (
	"strings"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A foresight looks ahead for the variables that a file will define, so that its
// procedures can call one that has the name of a keyword.
type foresight struct {
	in     *Interpreter
	module *expand.Module
	// seen has the names of the loaded files that it has looked into.
	seen map[string]bool
}

// foresee tells module what file is about to define.
func (in *Interpreter) foresee(module *expand.Module, file *source.File, foldCase bool) {
	f := foresight{in, module, map[string]bool{}}
	for top := range reader.NewTree(in.machine, file).TopLevel() {
		for _, defined := range reader.AppendDefinitions(nil, top) {
			module.Expect(nameAt(defined, foldCase))
		}
		f.lookInto(top, foldCase)
	}
}

func nameAt(word source.Span, foldCase bool) string {
	if foldCase {
		return lexical.Fold(word.Text())
	}
	return word.Text()
}

// lookInto finds the definitions under conditions and in loaded files too. Those may never
// be reached, so they do not displace the keywords that course code has always had.
func (f foresight) lookInto(top reader.Node, foldCase bool) {
	for forms := []reader.Node{top}; len(forms) > 0; forms = forms[1:] {
		switch form := forms[0]; strings.ToLower(form.Head()) {
		case "begin", "if", "when", "unless", "and", "or":
			forms = append(forms, form.Parts()[1:]...)
		case "cond", "case", "cond-expand":
			for _, clause := range form.Parts()[1:] {
				forms = append(forms, clause.Parts()...)
			}
		case "load", "include":
			f.follow(form)
		default:
			for _, word := range form.DefinedNames() {
				if name := nameAt(word.Span, foldCase); f.module.IsNewKeyword(name) {
					f.module.Expect(name)
				}
			}
		}
	}
}

// follow looks into the file of a form such as (load "name"). Whatever is wrong with that
// file is reported when it is loaded.
func (f foresight) follow(load reader.Node) {
	parts := load.Parts()
	if len(parts) != 2 {
		return
	}
	name, err := reader.Read(f.in.machine, port.FromString(parts[1].Text()))
	if err != nil || !name.Is(value.KindString) {
		return
	}
	file, _ := f.in.findSourceBy(f.readStored, name.Text(), load.Span)
	if file != nil && !f.seen[file.Name] {
		f.seen[file.Name] = true
		foldCase := f.in.dialectOf(file).folds(f.in.host.FoldCase)
		for top := range reader.NewTree(f.in.machine, file).TopLevel() {
			f.lookInto(top, foldCase)
		}
	}
}

// readStored passes over pipes and devices, which can be read only once.
func (f foresight) readStored(name string) (*source.File, error) {
	if info, err := f.in.host.Files.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	return f.in.readSource(name)
}
