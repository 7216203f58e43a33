package prompt

import (
	"io"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/history"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/repl"
)

// The prompts are of one width, so that an entry's lines stay lined up.
const (
	firstPrompt = "pontoon> "
	debugPrompt = "  debug> "
	laterPrompt = "    ...> "
)

// The styles are SGR parameters, from the eight colours that every theme keeps readable.
const boldStyle, faintStyle = "1", "2"

var roleStyles = [...]string{
	repl.Keyword: "35", repl.Literal: "36", repl.String: "32", repl.Comment: faintStyle, repl.Matched: "1;4", repl.Stray: "1;31",
}

// A terminal gathers the entries that a person types. An entry is the lines up to one
// that leaves no form open.
type terminal struct {
	console *console.Console
	session *repl.Session
	history *history.History
}

func newTerminal(c *console.Console, session *repl.Session) *terminal {
	t := &terminal{console: c, session: session}
	var err error
	t.history, err = history.Open(history.Path())
	t.warn(err)
	return t
}

func (t *terminal) warn(err error) {
	if err != nil {
		t.console.Tell("pontoon: history will not be saved: " + display.Escape(err.Error()) + "\n")
	}
}

// entries returns a source of text for the reading of one form. Ctrl-D within
// an entry ends the input for that form alone, so the reader says what is open.
func (t *terminal) entries() func() (string, error) {
	ended := false
	return func() (string, error) {
		if ended {
			return "", io.EOF
		}
		lines, err := t.readLines()
		entry := strings.Join(lines, "\n")
		// A dropped entry is kept too: recalling it is the way to mend its earlier lines.
		t.warn(t.history.Add(strings.TrimSpace(entry)))
		if ended = err == io.EOF; ended && len(lines) > 0 {
			return entry, nil
		}
		if err == nil && strings.TrimSpace(entry) == "" {
			return t.session.Repeat(), nil
		}
		return entry, err
	}
}

func (t *terminal) readLines() ([]string, error) {
	var lines []string
	draft := repl.NewDraft()
	request := lineedit.Request{
		Prompt:       t.styled(boldStyle, firstPrompt),
		Continuation: t.styled(faintStyle, laterPrompt),
		History:      t.history.Entries,
		Complete:     func(before string) (string, []string) { return t.session.Complete(draft, before) },
	}
	if t.session.InDebugger() {
		request.Prompt = t.styled(boldStyle, debugPrompt)
	}
	if t.console.Host().Colour {
		request.Styles = func(line []rune, cursor int) (styles []string) {
			for _, role := range draft.Roles(line, cursor) {
				styles = append(styles, roleStyles[role])
			}
			return styles
		}
		request.Remark = func(line []rune, cursor int) string {
			if list := draft.Closes(string(line[:cursor])); list != "" {
				return "  closes " + display.Head(list, 40)
			}
			return ""
		}
	}
	for {
		line, err := t.console.ReadLine(request)
		if err != nil {
			return lines, err
		}
		lines = append(lines, line)
		if draft.Add(line); draft.IsComplete() {
			return lines, nil
		}
		request.Prompt, request.Indent = request.Continuation, strings.Repeat(" ", draft.Indentation())
	}
}

func (t *terminal) styled(style, text string) string {
	if !t.console.Host().Colour {
		return text
	}
	return display.Styled(style, text)
}
