package console

import (
	"io"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
)

// TakesEscapes reports whether the standard output is a terminal that obeys escape sequences.
func (c *Console) TakesEscapes() bool { return cli.TakesEscapes(c.command.Stdout) }

// TakesKeys reports whether Keys and Paint may be called.
func (c *Console) TakesKeys() bool { return c.editor != nil }

// Keys returns a reader of single keys, whose Read belongs within Wait.
func (c *Console) Keys() *lineedit.KeyReader { return c.editor.Keys() }

// Paint writes text that may move the cursor, and that leaves it at the start of an empty row.
func (c *Console) Paint(text string) {
	io.WriteString(c.stdout, text)
	c.rowEnded()
}
