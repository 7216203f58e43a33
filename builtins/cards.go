package builtins

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

func cardBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("%input-is-terminal?", "Whether the current input port is a terminal.", inputIsTerminal),
		value.Declare("%start-progress games:obj", "A progress line for a match, or #f if there is no terminal to show it.", startProgress),
		value.Declare("%show-progress progress:obj played:index", "Redraws the progress line, if that is due.", showProgress),
		value.Declare("%erase-progress", "Takes the progress line off the screen.", eraseProgress),
	}
}

func inputIsTerminal(m value.Machine, _ []value.Value) (value.Value, error) {
	host := m.Host()
	return value.Bool(host.InputIsTerminal && m.Parameter(host.Input) == host.Input.Initial), nil
}

const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// A progress is the line that a long match shows on standard error.
type progress struct {
	games    int64
	started  time.Time
	nextLook int64 // the count of games at which to look at the clock again
}

func startProgress(m value.Machine, args []value.Value) (value.Value, error) {
	if !m.Host().ErrorIsTerminal || !args[0].IsFixnum() || args[0].Fixnum() <= 0 {
		return value.False, nil
	}
	line := &progress{games: args[0].Fixnum(), started: time.Now()}
	return (&value.Opaque{TypeName: "progress", Content: line}).Value(), nil
}

func showProgress(m value.Machine, args []value.Value) (value.Value, error) {
	if args[0].Is(value.KindOpaque) {
		if line, ok := args[0].Opaque().Content.(*progress); ok {
			if args[1].Fixnum() < line.nextLook {
				return value.Unspecified, nil
			}
			return value.Unspecified, line.update(m.Host().Error.Initial.Port(), args[1].Fixnum(), time.Since(line.started))
		}
	}
	return value.Value{}, value.WrongType(0, "a progress line", args[0])
}

// update draws the line and leaves the text that erases it in the port's
// buffer. So the next flush clears the screen, even one after an error or Ctrl-C.
func (p *progress) update(screen *port.Port, played int64, elapsed time.Duration) error {
	gamesInInterval := float64(played) * float64(progressInterval) / float64(max(elapsed, progressInterval))
	p.nextLook = played + int64(math.Ceil(gamesInInterval))
	if elapsed < progressDelay {
		return nil
	}
	text := fmt.Sprintf("%d of %d games (%d%%)", played, p.games, int(100*float64(played)/float64(p.games)))
	defer func(buffering port.Buffering, column int) {
		screen.Buffering = buffering
		screen.SetColumn(column)
	}(screen.Buffering, screen.Column())
	screen.Buffering = port.FullyBuffered
	// Backspaces, unlike a carriage return, spare what is on the line already.
	back := strings.Repeat("\b", len(text))
	if err := screen.WriteString(text + back); err != nil {
		return err
	}
	if err := screen.Flush(); err != nil {
		return err
	}
	return screen.WriteString(strings.Repeat(" ", len(text)) + back)
}

func eraseProgress(m value.Machine, _ []value.Value) (value.Value, error) {
	return value.Unspecified, m.Host().Error.Initial.Port().Flush()
}
