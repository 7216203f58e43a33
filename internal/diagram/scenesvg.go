package diagram

import (
	"fmt"
	"html"
	"strings"

	"github.com/pontoon/pontoon/internal/value"
)

const (
	frameArrowColour = "#0b62a4"
	remarkColour     = "#5c5c5c"
)

// SVG draws the environment as an image. Each frame's box has the frame's name as its
// data-frame attribute, and the current one is of the class "current".
func (env Environment) SVG(m value.Meter) (string, error) {
	l, err := layOutEnvironment(m, env)
	if err != nil {
		return "", err
	}
	var c canvas
	c.begin("Environment diagram", l.width, l.height)
	for _, b := range l.boxes {
		c.figure(b)
	}
	for _, centre := range l.slashes {
		c.slash(centre)
	}
	for _, a := range l.arrows {
		c.roundedArrow(a)
	}
	for _, text := range l.labels {
		c.label(text)
	}
	c.add(`</svg>`)
	return c.String(), nil
}

func (c *canvas) figure(b box) {
	const procedureFill = "#e6f4e6"
	corner := point{b.left, b.top}
	switch b.kind {
	case frameBox:
		style := fmt.Sprintf(`fill="#fafafa" stroke="%s" stroke-width="1.5"`, ink)
		if b.frame.isCurrent {
			style = `class="current" fill="#fff6d6" stroke="#b35900" stroke-width="3"`
		} else if b.frame.isFinished {
			style = fmt.Sprintf(`fill="white" stroke="%s" stroke-width="1.5" stroke-dasharray="6 4"`, remarkColour)
		}
		c.add(`<rect data-frame="%s" x="%d" y="%d" width="%d" height="%d" %s/>`, b.frame.name(), b.left, b.top, b.right-b.left, b.bottom-b.top, style)
	case pairBox:
		c.box(corner, side, pairFill)
		c.box(corner.moved(rightwards, side), side, pairFill)
	case slotBox:
		c.box(corner, b.right-b.left, vectorFill)
	case procedureBox:
		for _, x := range []int{b.left + side/2, b.right - side/2} {
			c.add(`<circle cx="%d" cy="%d" r="%d" fill="%s" stroke="%s" stroke-width="1.5"/>`, x, b.top+side/2, side/2, procedureFill, ink)
		}
	}
}

var textAttributes = [...]string{
	plainText:  `fill="` + ink + `"`,
	nameText:   `fill="` + frameArrowColour + `" font-weight="bold"`,
	codeText:   `fill="` + ink + `" font-size="14"`,
	remarkText: `fill="` + remarkColour + `" font-size="14"`,
}

func (c *canvas) label(l label) {
	const belowBaseline = 4
	c.add(`<text x="%d" y="%d" %s xml:space="preserve">%s</text>`, l.left, l.bottom-belowBaseline, textAttributes[l.style], html.EscapeString(l.text))
}

// roundedArrow rounds the corners, which tells arrows that join from arrows that cross.
func (c *canvas) roundedArrow(a arrow) {
	colour := ink
	if a.toFrame {
		colour = frameArrowColour
	}
	var steps strings.Builder
	for i := 1; i < len(a.path)-1; i++ {
		const radius = pitch - 2
		corner := a.path[i]
		along := func(neighbour point) point {
			return corner.moved(corner.towards(neighbour), min(radius, rectAt(corner, 0, 0).distanceTo(neighbour)/2))
		}
		before, after := along(a.path[i-1]), along(a.path[i+1])
		fmt.Fprintf(&steps, "L%d %dQ%d %d %d %d", before.x, before.y, corner.x, corner.y, after.x, after.y)
	}
	start, end := a.path[0], headBase(a.path)
	c.add(`<path d="M%d %d%sL%d %d" fill="none" stroke="%s" stroke-width="1.75"/>`, start.x, start.y, &steps, end.x, end.y, colour)
	c.head(colour, a.path)
	if a.hasDot {
		c.dot(start, colour)
	}
}
