package repl

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/value"
)

const generalHelp = `
Keys:
  Tab             complete a name
  Up, Down        go through earlier entries; Ctrl-R searches them
  Ctrl-C          drop the entry, or stop the running program
  Ctrl-D          leave

Earlier results are $1, $2 and so on. Things to try:
  (import (assignment))
  (twenty-one interactive-strategy (stop-at 16))
  (trace reverse1) (reverse1 '(1 2 3))
  (draw '(1 (2 3)))
`

func (r *repl) help(ctx context.Context, name string) error {
	if name == "" {
		r.printf("Commands:\n")
		for _, c := range commands() {
			r.printf("  %-15s %s\n", c.usage(), c.help)
		}
		r.printf("%s", generalHelp)
		return nil
	}
	if c, known := findCommand(name[1:]); known && name[0] == ',' {
		r.printf("%s\n  %s\n", c.usage(), c.help)
		return nil
	}
	name = cmp.Or(strings.Trim(name, "()'"), name)
	entry, known := r.Describe(name)
	if !known && r.Host().FoldCase {
		name = strings.ToLower(name)
		entry, known = r.Describe(name)
	}
	if !known {
		return r.undefined(ctx, name)
	}
	r.describe(entry)
	return nil
}

// undefined gives the hints that using the name would: a spelling, or an import.
func (r *repl) undefined(ctx context.Context, name string) error {
	notes := []value.Note{{Text: ",apropos " + name + " lists the names that contain it"}}
	var unbound *engine.Failure
	if _, err := r.Eval(ctx, value.Form{Datum: value.Sym(name)}); errors.As(err, &unbound) && len(unbound.Notes) > 0 {
		notes = unbound.Notes
	}
	return &engine.Failure{Message: name + " is not defined", Notes: notes}
}

func (r *repl) describe(entry engine.Entry) {
	r.printf("%s\n", display.Escape(entry.Usage))
	if entry.Doc != "" {
		r.printf("%s", indented(entry.Doc, r.Width()))
	}
	if entry.Span.InUserCode() {
		r.printf("  Defined at %s.\n", display.Escape(entry.Span.String()))
	}
}

// indented fills lines of less than width with the words of text.
func indented(text string, width int) string {
	var lines strings.Builder
	line := " "
	for word := range strings.FieldsSeq(text) {
		if line != " " && display.Width(line+" "+word) >= width {
			lines.WriteString(line + "\n")
			line = " "
		}
		line += " " + display.Escape(word)
	}
	return lines.String() + line + "\n"
}

// apropos falls back on the help texts when no name holds the text.
func (r *repl) apropos(_ context.Context, text string) error {
	text = strings.ToLower(strings.Trim(text, `"'`))
	var named, mentioned []string
	for _, name := range r.Names() {
		if strings.Contains(strings.ToLower(name), text) {
			named = append(named, display.Escape(name))
		} else if entry, _ := r.Describe(name); strings.Contains(strings.ToLower(entry.Doc), text) {
			mentioned = append(mentioned, display.Escape(name))
		}
	}
	switch {
	case len(named) > 0:
		r.printf("%s", display.Columns(named, r.Width()))
	case len(mentioned) > 0:
		r.printf("No name contains that, but the help of these does:\n%s", display.Columns(mentioned, r.Width()))
	default:
		r.printf("No name or help contains that.\n")
	}
	return nil
}
