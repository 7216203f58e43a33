package printer

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// Brief returns v as Write prints it, cut to about a line. It takes little time
// whatever v is, and has no control characters.
func Brief(v value.Value) string { return brief(v, lineLength, false) }

// BriefWithStreams is Brief, but shows the forced elements of a stream, as the prompt does.
func BriefWithStreams(v value.Value) string { return brief(v, lineLength, true) }

const lineLength = 72

func brief(v value.Value, limit int, streams bool) string {
	const searchBudget = 2000
	p := printer{meter: value.Unmetered{}, limit: limit, streams: streams}
	// A cycle that is too long to find is also too long to show.
	p.labels, _ = findLabels(&budget{left: searchBudget}, v, cycleLabels)
	p.print(v)
	return string(p.text)
}

// A budget is a meter that allows a fixed amount of work.
type budget struct {
	value.Unmetered
	left int
}

var errSpent = errors.New("the budget is spent")

func (b *budget) Work(units int) error {
	if b.left -= units; b.left < 0 {
		return errSpent
	}
	return nil
}

// endsWithDots reports whether the text already shows that it was cut here.
func (p *printer) endsWithDots() bool {
	return bytes.HasSuffix(bytes.TrimRight(p.text, ")>"), []byte("..."))
}

// isHuge reports whether a number has too many digits to work them out in passing.
func isHuge(n value.Value) bool {
	const bits = 1 << 14
	switch n.Kind() {
	case value.KindBignum:
		return n.Bignum().BitLen() > bits
	case value.KindRatio:
		return n.Ratio().Num().BitLen() > bits || n.Ratio().Denom().BitLen() > bits
	case value.KindComplex:
		return isHuge(n.Complex().Real) || isHuge(n.Complex().Imag)
	}
	return false
}

func describeHuge(n value.Value) string {
	if !n.Is(value.KindBignum) {
		return "#<number with thousands of digits>"
	}
	sign := ""
	if n.Bignum().Sign() < 0 {
		sign = "negative "
	}
	return fmt.Sprintf("#<%sinteger of about %.0f digits>", sign, math.Ceil(float64(n.Bignum().BitLen())*math.Log10(2)))
}
