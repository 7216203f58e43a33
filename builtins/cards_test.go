package builtins

import (
	"testing"
	"time"
)

func TestProgressLine(t *testing.T) {
	match := &progress{games: 4000}
	if got := match.update(100, 100*time.Millisecond); got != "" {
		t.Errorf("early on it shows %q", got)
	}
	if got, want := match.update(1000, time.Second), "1000 of 4000 games (25%)"; got != want {
		t.Errorf("after a second it shows %q, want %q", got, want)
	}
	if match.nextClockCheck != 1100 {
		t.Errorf("at 1000 games a second, the next look is at game %d, want 1100", match.nextClockCheck)
	}
}
