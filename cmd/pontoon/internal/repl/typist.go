package repl

import (
	"io"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/history"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
	"github.com/pontoon/pontoon/internal/display"
)

// The prompts are of one width, so that an entry's lines stay lined up.
const (
	firstPrompt = "pontoon> "
	laterPrompt = "    ...> "
)

// A typist gathers entries from a terminal. An entry is the lines up to one
// that leaves no form open.
type typist struct {
	console *console.Console
	history *history.History
}

func newTypist(c *console.Console) *typist {
	t := &typist{console: c}
	var err error
	t.history, err = history.Open(history.Path())
	t.warn(err)
	return t
}

func (t *typist) warn(err error) {
	if err != nil {
		t.console.Tell("pontoon: history will not be saved: " + display.Escape(err.Error()) + "\n")
	}
}

// entries returns a source of text for the reading of one form. Ctrl-D within
// an entry ends the input for that form alone, so the reader says what is open.
func (t *typist) entries() func() (string, error) {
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
		return entry, err
	}
}

func (t *typist) readLines() ([]string, error) {
	var lines []string
	var sofar scanner
	request := lineedit.Request{
		Prompt:       t.styled(boldStyle, firstPrompt),
		Continuation: t.styled(faintStyle, laterPrompt),
		History:      t.history.Entries,
		Complete:     func(before string) (string, []string) { return complete(t.console, &sofar, before) },
	}
	if t.console.Host().Colour {
		request.Styles, request.Remark = sofar.styles, sofar.remark
	}
	for {
		line, err := t.console.ReadLine(request)
		if err != nil {
			return lines, err
		}
		lines = append(lines, line)
		if sofar.scan([]rune(line)); sofar.complete() {
			return lines, nil
		}
		request.Prompt, request.Indent = request.Continuation, sofar.indent()
	}
}

func (t *typist) styled(style, text string) string {
	if !t.console.Host().Colour {
		return text
	}
	return display.Styled(style, text)
}
