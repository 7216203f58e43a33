package printer

import (
	"cmp"

	"github.com/pontoon/pontoon/internal/value"
)

// promiseIn returns the state and the content of a promise, as prelude/promises.scm makes it.
func promiseIn(v value.Value) (state string, content value.Value, isPromise bool) {
	for v.Is(value.KindRecord) {
		t, fields := v.Record()
		if !t.Sealed || t.Name != "promise" {
			break
		}
		if state, v = fields[0].Symbol().Name(), fields[1]; state != "merged" {
			return state, v, true
		}
	}
	return "", v, false
}

func isStream(v value.Value) bool {
	if !v.IsPair() {
		return false
	}
	_, _, isPromise := promiseIn(v.Cdr())
	return isPromise
}

// stream prints the elements that have been forced, as in {0 1 2 ...}. Each is cut to about
// a line and there is a limit to their number, so a stream that is a cycle needs no labels.
func (p *printer) stream(s value.Value) {
	const maxShown = 100
	// The limit halves with each stream inside another, which ends the recursion.
	elementLimit, separator := max(1, cmp.Or(p.limit, 2*lineLength)/2), "{"
	for shown := 1; ; shown++ {
		p.add(separator + brief(s.Car(), elementLimit, true))
		separator = " "
		state, rest, _ := promiseIn(s.Cdr())
		if s = rest; state == "done" && rest.IsNull() {
			break
		} else if state != "done" || !isStream(rest) || shown == maxShown || p.isFull() {
			p.add(" ...")
			break
		}
	}
	p.add("}")
}
