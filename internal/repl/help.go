package repl

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

const generalHelp = `
Keys:
  Tab             complete a name
  Up, Down        go through earlier entries; Ctrl-R searches them
  Ctrl-C          drop the entry, or stop the running program
  Ctrl-D          leave

To do the assignment, run pontoon handout DIR in a shell, and check your answers
with pontoon grade . in DIR. The library (assignment) has the model answers.

Earlier results are $1, $2 and so on. Things to try:
  (import (assignment))
  (twenty-one interactive-strategy (stop-at 16))
  (trace reverse1) (reverse1 '(1 2 3))
  (draw '(1 (2 3)))
`

func (s *Session) help(ctx context.Context, name string) error {
	if name == "" {
		s.listCommands()
		return nil
	}
	if c, known := findCommand(name[1:]); known && name[0] == ',' {
		s.printf("%s\n  %s\n", c.usage(), c.help)
		return nil
	}
	name = cmp.Or(strings.Trim(name, "()'"), name)
	entry, known := s.in.Describe(name)
	if !known && s.in.Host().FoldCase {
		name = strings.ToLower(name)
		entry, known = s.in.Describe(name)
	}
	if !known {
		return s.undefined(ctx, name)
	}
	s.describe(entry)
	return nil
}

const debuggerHelp = `
An expression sees the variables of the selected call. In the past, whatever it
changes in variables and data is undone once its value has been shown.
`

func (s *Session) listCommands() {
	list := func(title string, forDebugger bool) {
		s.printf("%s\n", title)
		for _, c := range commands() {
			if c.role >= startsDebugging == forDebugger {
				s.printf("  %-17s %s\n", c.usage(), c.help)
			}
		}
	}
	if s.InDebugger() {
		list("The debugger's commands, besides the usual ones:", true)
		s.printf("%s", debuggerHelp)
		return
	}
	if list("Commands:", false); s.debugger != nil {
		list("The debugger's commands:", true)
	} else if s.Help == "" {
		s.printf("Under pontoon --debug there is also a debugger.\n")
	}
	s.printf("%s", cmp.Or(s.Help, generalHelp))
}

// undefined gives the hints that using the name would: a spelling, or an import.
func (s *Session) undefined(ctx context.Context, name string) error {
	notes := []value.Note{{Text: ",apropos " + name + " lists the names that contain it"}}
	var unbound *explain.Failure
	if _, err := s.in.Eval(ctx, value.Form{Datum: value.Sym(name)}); errors.As(err, &unbound) && len(unbound.Notes) > 0 {
		notes = unbound.Notes
	}
	return &explain.Failure{Message: name + " is not defined", Notes: notes}
}

func (s *Session) describe(entry eval.Entry) {
	s.printf("%s\n", display.Escape(entry.Usage))
	if entry.Doc != "" {
		s.printf("%s", indented(entry.Doc, s.Width()))
	}
	if entry.Span.InUserCode() {
		s.printf("  Defined at %s.\n", display.Escape(entry.Span.String()))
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
func (s *Session) apropos(_ context.Context, text string) error {
	text = strings.ToLower(strings.Trim(text, `"'`))
	var named, mentioned []string
	for _, name := range s.in.Names() {
		if strings.Contains(strings.ToLower(name), text) {
			named = append(named, display.Escape(name))
		} else if entry, _ := s.in.Describe(name); strings.Contains(strings.ToLower(entry.Doc), text) {
			mentioned = append(mentioned, display.Escape(name))
		}
	}
	switch {
	case len(named) > 0:
		s.printf("%s", display.Columns(named, s.Width()))
	case len(mentioned) > 0:
		s.printf("No name contains that, but the help of these does:\n%s", display.Columns(mentioned, s.Width()))
	default:
		s.printf("No name or help contains that.\n")
	}
	return nil
}
