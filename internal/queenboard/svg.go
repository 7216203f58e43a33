package queenboard

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
)

// SVG returns the contents of an SVG file.
func (b *Board) SVG() ([]byte, error) {
	var c svgCanvas
	fmt.Fprintf(&c, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`+
		` font-family="Helvetica, Arial, sans-serif" role="img">`+"\n", pictureWidth, pictureHeight)
	fmt.Fprintf(&c, "<title>%s</title>\n", html.EscapeString(b.title()))
	b.draw(&c)
	c.WriteString("</svg>\n")
	return c.Bytes(), nil
}

type svgCanvas struct{ bytes.Buffer }

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (c *svgCanvas) rectangle(r image.Rectangle, fill color.RGBA) {
	fmt.Fprintf(c, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), hex(fill))
}

func (c *svgCanvas) polygon(corners []vec, fill color.RGBA) {
	c.WriteString(`<polygon points="`)
	for _, corner := range corners {
		fmt.Fprintf(c, "%.1f,%.1f ", corner.x, corner.y)
	}
	fmt.Fprintf(c, `" fill="%s"/>`+"\n", hex(fill))
}

func (c *svgCanvas) circle(centre vec, radius float64, fill color.RGBA) {
	fmt.Fprintf(c, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`+"\n", centre.x, centre.y, radius, hex(fill))
}

func (c *svgCanvas) text(s string, at vec, size float64, align alignment, fill color.RGBA) {
	anchor := map[alignment]string{flushLeft: "start", centred: "middle", flushRight: "end"}[align]
	fmt.Fprintf(c, `<text x="%.1f" y="%.1f" font-size="%.1f" text-anchor="%s" fill="%s">%s</text>`+"\n",
		at.x, baseline(at, size), size, anchor, hex(fill), html.EscapeString(s))
}
