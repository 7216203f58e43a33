package tests

import (
	"fmt"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// usageOf runs call, in which items is a list of that length.
func usageOf(t *testing.T, call string, length int, unoptimised bool) value.Usage {
	t.Helper()
	in, _ := newCourse(t)
	in.Host().Unoptimised = unoptimised
	for _, text := range []string{fmt.Sprintf("(import (assignment)) (define items (iota %d))", length), call} {
		if _, err := in.Run(t.Context(), eval.Script{File: source.NewFile("depth.scm", text)}); err != nil {
			t.Fatal(err)
		}
	}
	return in.Usage()
}

func TestStackDepthOfSolutions(t *testing.T) {
	const short, long = 100, 1000
	for call, framesPerItem := range map[string]int{
		"(reverse1 items)":    1,
		"(reverse2 items)":    0,
		"(mapi square items)": 0,
		"(test-strategy (stop-at 0) (stop-at 0) (length items))": 0,
	} {
		for _, unoptimised := range []bool{false, true} {
			growth := usageOf(t, call, long, unoptimised).Depth - usageOf(t, call, short, unoptimised).Depth
			if want := framesPerItem * (long - short); growth != want {
				t.Errorf("%s (unoptimised: %v): the stack grew by %d frames, want %d", call, unoptimised, growth, want)
			}
		}
	}
}

func TestMapiTakesLinearTime(t *testing.T) {
	short, long := usageOf(t, "(mapi square items)", 5000, false).Steps, usageOf(t, "(mapi square items)", 50000, false).Steps
	if short < 5000 || long > 11*short {
		t.Errorf("5,000 items took %d steps, and 50,000 took %d", short, long)
	}
}
