package eval

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/pontoon/pontoon/eval/internal/expand"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// Names returns, sorted, what is bound in the main environment now.
func (in *Interpreter) Names() []string { return in.main.Names() }

// Describe documents a name of the main environment, or a standard one.
func (in *Interpreter) Describe(name string) (Entry, bool) {
	g, usersMacro := in.main.Find(name)
	switch v, defined := in.Lookup(name); {
	case defined && v.IsProcedure():
		signature := *v.Signature()
		signature.Name = name
		entry := Entry{Name: name, Usage: signature.String()}
		if signature.Span.InUserCode() {
			entry.Span, entry.Doc = signature.Span, reader.CommentAbove(signature.Span)
		}
		return entry, true
	case defined, usersMacro:
		return Entry{Name: name, Usage: name}, true
	case g != nil && g.Root().Home == ast.Standard:
		for _, index := range in.indexes() {
			if root := g.Root(); index.Defines(root) {
				name = root.Name
				if entry, ok := index.Describe(name); ok {
					return entry, true
				}
			}
		}
	}
	for _, index := range in.indexes() {
		if entry, ok := index.Describe(name); ok {
			return entry, true
		}
	}
	return Entry{}, false
}

// indexes returns the standard environment and the prelude's libraries, the dialect in use first.
func (in *Interpreter) indexes() []*expand.Index {
	indexes := []*expand.Index{cmp.Or(in.main.Dialect, in.std.index), in.std.index}
	for _, name := range slices.Sorted(maps.Keys(in.std.libraries())) {
		indexes = append(indexes, in.std.library(name))
	}
	return indexes
}

// Expand returns the tree of a form as it was written, with its macros expanded.
func (in *Interpreter) Expand(ctx context.Context, form value.Form) (ast.Expr, error) {
	return within(ctx, in, func() (ast.Expr, error) { return in.expand(form, in.main) })
}

// Disassemble evaluates a form, and lists the code of the procedure that it gives.
func (in *Interpreter) Disassemble(ctx context.Context, form value.Form) (string, error) {
	return within(ctx, in, func() (string, error) {
		procedure, err := in.evaluate(form)
		if err != nil {
			return "", err
		}
		return in.machine.Disassemble(procedure)
	})
}
