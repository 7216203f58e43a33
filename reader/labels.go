package reader

import (
	"strings"

	"github.com/pontoon/pontoon/internal/value"
)

// A label is what #n= names. Until its datum is complete, that is a stand-in: an
// opaque value, which no text can denote, that leads back to the label.
type label struct{ datum value.Value }

// labelName returns the number in #n= or #n#.
func (p *parser) labelName(t token) string {
	return strings.TrimLeft(p.text[t.start+1:t.end-1], "0")
}

func (p *parser) openLabel(t token) {
	if p.labels == nil {
		p.labels = map[string]*label{}
	}
	if old := p.labels[p.labelName(t)]; old != nil && old.datum.Is(value.KindOpaque) {
		p.fail(t.start, t.end, "the label "+excerpt(p.textOf(t))+" is defined again inside its own datum")
	}
	l := &label{}
	l.datum = (&value.Opaque{Content: l}).Value()
	p.labels[p.labelName(t)] = l
}

func (p *parser) closeLabel(t token, datum value.Value) {
	l := p.labels[p.labelName(t)]
	if l.datum == datum {
		p.fail(t.start, t.end, "the label "+excerpt(p.textOf(t))+" names nothing but itself")
	}
	l.datum = datum
}

func (p *parser) reference(t token) value.Value {
	l := p.labels[p.labelName(t)]
	if l == nil {
		p.fail(t.start, t.end, excerpt(p.textOf(t))+" refers to a label that is not defined before it")
		return value.False
	}
	return resolved(l.datum)
}

// resolved returns the datum that v stands in for, as far as that is known.
func resolved(v value.Value) value.Value {
	for v.Is(value.KindOpaque) {
		datum := v.Opaque().Content.(*label).datum
		if datum == v {
			break
		}
		v = datum
	}
	return v
}

func (p *parser) noteHole(place *value.Value) {
	if place.Is(value.KindOpaque) {
		p.holes = append(p.holes, place)
	}
}

func (p *parser) fillHoles() {
	for _, place := range p.holes {
		*place = resolved(*place)
	}
}
