package builtins

import (
	"strings"
	"testing"
	"time"

	"github.com/pontoon/pontoon/internal/port"
)

func TestProgressLine(t *testing.T) {
	var screen strings.Builder
	stderr := port.FromWriter("stderr", &screen)
	stderr.Buffering = port.Unbuffered
	line := &progress{games: 4000}
	check := func(when string, err error, want string) {
		t.Helper()
		if err != nil || screen.String() != want {
			t.Fatalf("%s: got %q and error %v, want %q", when, screen.String(), err, want)
		}
	}

	check("early on", line.update(stderr, 100, 100*time.Millisecond), "")
	const text = "1000 of 4000 games (25%)"
	back := strings.Repeat("\b", len(text))
	check("after a second", line.update(stderr, 1000, time.Second), text+back)
	if line.nextLook != 1100 {
		t.Errorf("at 1000 games a second, the next look is at game %d, want 1100", line.nextLook)
	}
	check("after a flush", stderr.Flush(), text+back+strings.Repeat(" ", len(text))+back)
}
