package diagram

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// rowLengths are the lengths of row that a slide is tried with, in pixels. Any other
// picture has the first.
var rowLengths = [...]int{1680, 2600, 1280, 960}

// layOutEnvironment returns the layout of the picture, or for a slide, the best of several.
func layOutEnvironment(m value.Meter, env Environment) (*layout, error) {
	if env.RowLength > 0 && !env.ForSlide {
		return layOutInRows(m, env, env.RowLength)
	}
	best, err := layOutInRows(m, env, rowLengths[0])
	if err != nil || !env.ForSlide || len(best.links) > manyLinks {
		return best, err
	}
	for _, length := range rowLengths[1:] {
		l, err := layOutInRows(m, env, length)
		if err != nil {
			return nil, err
		}
		if l.awkwardness() < best.awkwardness() {
			best = l
		}
	}
	return best, nil
}

// awkwardness is the width of the smallest 16 by 9 slide that holds the picture, with a
// surcharge for all that makes its arrows hard to follow. It is in whole numbers, so
// that every machine makes the same choice.
func (l *layout) awkwardness() int {
	const (
		fullSlide                         = 1920 // Nothing is gained by a smaller picture.
		perBend, perCrossing, perExtraRow = 70, 200, 150
	)
	if l.isCrowded {
		return math.MaxInt
	}
	total := max(fullSlide, l.width, l.height*16/9) + perCrossing*l.crossings + perExtraRow*l.extraRows
	for _, a := range l.arrows {
		total += perBend * (len(a.path) - 2)
	}
	return total
}
