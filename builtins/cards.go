package builtins

import (
	"fmt"
	"math"
	"time"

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

// A progress decides when a long match tells the host how far it has got.
type progress struct {
	games          int64
	started        time.Time
	nextClockCheck int64 // the count of games at which to look at the clock again
}

func startProgress(m value.Machine, args []value.Value) (value.Value, error) {
	if m.Host().Progress == nil || !args[0].IsFixnum() || args[0].Fixnum() <= 0 {
		return value.False, nil
	}
	line := &progress{games: args[0].Fixnum(), started: time.Now()}
	return (&value.Opaque{TypeName: "progress", Content: line}).Value(), nil
}

func showProgress(m value.Machine, args []value.Value) (value.Value, error) {
	line := opaqueContent[progress](args[0])
	if line == nil {
		return value.Value{}, value.WrongType(0, "a progress line", args[0])
	}
	if played := args[1].Fixnum(); played >= line.nextClockCheck {
		m.Host().Progress(line.update(played, time.Since(line.started)))
	}
	return value.Unspecified, nil
}

// update returns the text to show, which is empty while the match is young.
func (p *progress) update(played int64, elapsed time.Duration) string {
	gamesInInterval := float64(played) * float64(progressInterval) / float64(max(elapsed, progressInterval))
	p.nextClockCheck = played + int64(math.Ceil(gamesInInterval))
	if elapsed < progressDelay {
		return ""
	}
	return fmt.Sprintf("%d of %d games (%d%%)", played, p.games, int(100*float64(played)/float64(p.games)))
}

func eraseProgress(m value.Machine, _ []value.Value) (value.Value, error) {
	m.Host().Progress("")
	return value.Unspecified, nil
}
