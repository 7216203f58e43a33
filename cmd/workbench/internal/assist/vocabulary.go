package assist

import (
	"context"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A vocabulary knows the names that a program can use, without running it.
type vocabulary struct {
	// in has evaluated heading, which is the #lang line and the imports of the latest program.
	in      *eval.Interpreter
	heading string
}

func (v *vocabulary) interpreterFor(p project.Program) *eval.Interpreter {
	const mostForms = 40
	heading, forms := "", 0
	for node := range reader.NewTree(value.Unmetered{}, p.Source(p.Main)).TopLevel() {
		if node.Kind == reader.Directive || !node.Unfinished && slices.Contains([]string{"import", "require", "#%require"}, outline.Head(node)) {
			if forms++; forms > mostForms {
				break
			}
			heading += node.Text() + "\n"
		}
	}
	if v.in == nil || heading != v.heading {
		v.in, v.heading = course.New(course.Options{Limits: value.Limits{Steps: 200_000, Memory: 16 << 20}}), heading
		ctx := context.Background()
		text, err := v.in.Open(ctx, eval.Script{File: source.NewFile(p.Main, heading), Main: true})
		for err == nil {
			var form value.Form
			if form, err = v.in.Read(ctx, text); err != nil || form.IsEnd() {
				break
			}
			v.in.Eval(ctx, form) // An import that fails is Run's to report, and only offers no names here.
		}
	}
	return v.in
}

type names struct {
	// Own has what the open file defines, and the files that it loads.
	Own      []string `json:"own"`
	Standard []string `json:"standard"`
}

func (v *vocabulary) names(p project.Program) names {
	own := []string{}
	for _, name := range p.WithLoaded(p.Main) {
		for form := range outline.Forms(p.Source(name)) {
			for _, defined := range form.DefinedNames() {
				own = append(own, defined.Text())
			}
			if outline.DefinesMacro(form) {
				own = append(own, outline.Defined(form)...)
			}
		}
	}
	slices.Sort(own)
	return names{slices.Compact(own), append([]string{}, v.interpreterFor(p).Names()...)}
}

type help struct {
	Usage string `json:"usage"`
	Doc   string `json:"doc"`
	// IsOwn says that it is of a definition in the user's files.
	IsOwn bool `json:"isOwn"`
}

// help returns nil for a name that it does not know.
func (v *vocabulary) help(p project.Program, name string) *help {
	for _, file := range p.WithLoaded(p.Main) {
		for form := range outline.Forms(p.Source(file)) {
			if slices.Contains(outline.Defined(form), strings.ToLower(name)) {
				return &help{usageIn(form, name), reader.CommentAbove(form.Span), true}
			}
		}
	}
	in := v.interpreterFor(p)
	entry, known := in.Describe(name)
	if !known && in.Host().FoldCase {
		entry, known = in.Describe(strings.ToLower(name))
	}
	if !known {
		return nil
	}
	return &help{Usage: entry.Usage, Doc: entry.Doc}
}

// usageIn returns the heading of a procedure's definition, or else the name.
func usageIn(definition reader.Node, name string) string {
	if parts := definition.Parts(); outline.Head(definition) == "define" && len(parts) > 1 && parts[1].Kind == reader.List {
		return display.Head(strings.Join(strings.Fields(parts[1].Text()), " "), 200)
	}
	return name
}
