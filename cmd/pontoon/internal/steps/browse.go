package steps

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
	"github.com/pontoon/pontoon/internal/substitution"
)

// A browser shows the steps up to a current one, as many as fit the screen, and draws them
// again in the same place after each key.
type browser struct {
	*console.Console
	stepper *substitution.Stepper
	history *substitution.History
	current substitution.Step
	// isPastEnd says that the user has asked for a step after the last.
	isPastEnd bool
	// rowsDrawn is how far the cursor is below the first row of the drawing.
	rowsDrawn int
}

// Browse goes through the steps by key, until the user leaves. The console must take keys,
// and this must not be called within its Do or Wait.
func Browse(c *console.Console, stepper *substitution.Stepper) error {
	b := &browser{Console: c, stepper: stepper, history: substitution.NewHistory(stepper)}
	if err := b.goTo(0); err != nil {
		return err
	}
	c.FreshRow()
	keys := c.Keys()
	defer keys.Close()
	defer b.draw(false)
	for {
		b.draw(true)
		var key lineedit.Key
		err := c.Wait(func(context.Context) (err error) {
			key, err = keys.Read()
			return err
		})
		if errors.Is(err, io.EOF) || errors.Is(err, console.ErrInterrupted) || key == 'q' {
			return nil
		} else if err != nil {
			return err
		} else if err := b.goTo(b.target(key)); err != nil {
			return err
		}
	}
}

// target returns the number of the step that a key asks for.
func (b *browser) target(key lineedit.Key) int {
	switch key {
	case lineedit.Right, lineedit.Down, lineedit.Enter, ' ', 'n':
		return b.current.Number + 1
	case lineedit.Left, lineedit.Up, lineedit.Backspace, 'p', 'b':
		return b.current.Number - 1
	case lineedit.Home, 'g':
		return 0
	case lineedit.End, 'G':
		return math.MaxInt
	}
	return b.current.Number
}

// goTo returns an error only if that ends the browsing. After any other, the steps that
// led to it can still be gone through.
func (b *browser) goTo(number int) error {
	return b.Do(func(ctx context.Context) error {
		step, exists := b.history.At(ctx, number)
		b.current, b.isPastEnd = step, number > step.Number
		if !exists || ctx.Err() != nil || b.Ends(b.history.End) {
			b.isPastEnd = false
			return withAdvice(b.history.End)
		}
		return nil
	})
}

func (b *browser) draw(withStatus bool) {
	columns, height := b.Host().ScreenSize()
	rows := b.page(page{columns: max(columns, 1), height: max(height, 3), colour: b.Host().Colour}, withStatus)
	const clearBelow = "\x1b[J"
	start := "\r"
	if b.rowsDrawn > 0 {
		start += fmt.Sprintf("\x1b[%dA", b.rowsDrawn)
	}
	b.Paint(start + clearBelow + strings.Join(rows, "\r\n") + "\r\n")
	b.rowsDrawn = len(rows)
}
