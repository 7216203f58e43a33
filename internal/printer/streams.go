package printer

import (
	"cmp"

	"github.com/pontoon/pontoon/internal/value"
)

// PromiseIn returns the state and the content of a promise, as prelude/promises.scm makes it.
func PromiseIn(v value.Value) (state string, content value.Value, isPromise bool) {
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
	_, _, isPromise := PromiseIn(v.Cdr())
	return isPromise
}

// stream prints the elements that have been forced, as in {0 1 2 ...}. Their length and
// their number have limits, so a stream that is a cycle needs no labels.
func (p *printer) stream(s value.Value) {
	const maxShown, maxElementLength, tooShortForStreams = 100, 1000, 10
	// The limit shrinks with each stream inside another, which ends the recursion.
	elementLimit, separator := cmp.Or(p.limit/4, maxElementLength), "{"
	for shown := 1; ; shown++ {
		p.add(separator + brief(s.Car(), elementLimit, elementLimit > tooShortForStreams))
		separator = " "
		state, rest, _ := PromiseIn(s.Cdr())
		if s = rest; state == "done" && rest.IsNull() {
			break
		} else if state == "done" && !isStream(rest) {
			p.add(" . " + brief(rest, elementLimit, false))
			break
		} else if state != "done" || shown == maxShown || p.isFull() {
			p.add(" ...")
			break
		}
	}
	p.add("}")
}
