package queenboard

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"
)

// The layout, in pixels: the board on the left of a slide and the legend on its right.
const (
	pictureWidth, pictureHeight = 1600, 1000

	boardLeft, boardTop, boardRoom = 140, 140, 800
	legendLeft, swatch             = 1020, 64
)

// The red is much lighter than the blue, which tells them apart in grey too.
var (
	red   = color.RGBA{0xe8, 0x59, 0x4f, 0xff}
	blue  = color.RGBA{0x17, 0x42, 0x91, 0xff}
	pink  = color.RGBA{0xf2, 0x9b, 0x95, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	ink   = color.RGBA{0x1c, 0x1f, 0x26, 0xff}
	grey  = color.RGBA{0x56, 0x5c, 0x68, 0xff}
)

// A canvas is what PNG and SVG have in common.
type canvas interface {
	rectangle(r image.Rectangle, fill color.RGBA)
	polygon(corners []vec, fill color.RGBA)
	circle(centre vec, radius float64, fill color.RGBA)
	// text draws a line whose digits are centred on at.y.
	text(s string, at vec, size float64, align alignment, fill color.RGBA)
}

type vec struct{ x, y float64 }

// An alignment is the share of a text that lies left of its position.
type alignment float64

const (
	flushLeft  alignment = 0
	centred    alignment = 0.5
	flushRight alignment = 1
)

// baseline returns where text of a size stands, to be centred on at.
func baseline(at vec, size float64) float64 { return math.Round(at.y + 0.36*size) }

func middle(r image.Rectangle) vec {
	return vec{float64(r.Min.X+r.Max.X) / 2, float64(r.Min.Y+r.Max.Y) / 2}
}

func (b *Board) title() string { return fmt.Sprintf("Wythoff’s game, %d × %d", b.size, b.size) }

// cell returns the side of a square.
func (b *Board) cell() int { return boardRoom / b.size }

// bounds returns the pixels of a square.
func (b *Board) bounds(at image.Point) image.Rectangle {
	margin := (boardRoom - b.size*b.cell()) / 2
	corner := at.Mul(b.cell()).Add(image.Pt(boardLeft+margin, boardTop+margin))
	return image.Rectangle{corner, corner.Add(image.Pt(b.cell(), b.cell()))}
}

func (b *Board) draw(c canvas) {
	c.rectangle(image.Rect(0, 0, pictureWidth, pictureHeight), white)
	whole := b.bounds(image.Pt(0, 0)).Union(b.bounds(image.Pt(b.size-1, b.size-1)))
	c.rectangle(whole, red)
	for _, at := range b.blue {
		drawBlueSquare(c, b.bounds(at))
	}
	b.drawGrid(c, whole)

	// On a large board the queen and the arrows are larger than a square, to stay visible.
	scale := float64(max(b.cell(), 30))
	queen := middle(b.bounds(b.queen))
	for _, move := range b.moves {
		drawArrow(c, queen, middle(b.bounds(move)), 0.22*scale, min(max(scale, 50), 110))
	}
	drawQueen(c, queen, scale)
	b.drawLegend(c)
}

func (b *Board) drawGrid(c canvas, whole image.Rectangle) {
	thickness, line := 1, pink
	if b.cell() >= 30 {
		thickness, line = 2, white
	}
	for i := 1; i < b.size; i++ {
		at := b.bounds(image.Pt(i, i)).Min.Sub(image.Pt(thickness/2, thickness/2))
		c.rectangle(image.Rect(at.X, whole.Min.Y, at.X+thickness, whole.Max.Y), line)
		c.rectangle(image.Rect(whole.Min.X, at.Y, whole.Max.X, at.Y+thickness), line)
	}

	step := b.labelStep(25)
	size := min(30, 0.56*float64(step*b.cell()))
	left, top := float64(whole.Min.X), float64(whole.Min.Y)
	for i := 0; i < b.size; i += step {
		at := middle(b.bounds(image.Pt(i, i)))
		c.text(strconv.Itoa(i), vec{at.x, top - 28}, size, centred, ink)
		c.text(strconv.Itoa(i), vec{left - 18, at.y}, size, flushRight, ink)
	}
	c.text("column", vec{middle(whole).x, top - 74}, 26, centred, grey)
	c.text("row", vec{left - 66, middle(whole).y}, 26, flushRight, grey)
}

func (b *Board) drawLegend(c canvas) {
	c.text(b.title(), vec{legendLeft, boardTop + 22}, 38, flushLeft, ink)
	for i, line := range []string{"Move the queen right, down or diagonally.", "Reach the lower right corner to win."} {
		c.text(line, vec{legendLeft, float64(boardTop + 86 + 38*i)}, 26, flushLeft, grey)
	}

	box := image.Rect(0, 0, swatch, swatch).Add(image.Pt(legendLeft, boardTop+200))
	entry := func(meaning string) image.Rectangle {
		this := box
		box = box.Add(image.Pt(0, swatch+28))
		c.text(meaning, vec{legendLeft + swatch + 22, middle(this).y}, 30, flushLeft, ink)
		return this
	}
	c.rectangle(entry("Red: the player to move wins"), red)
	drawBlueSquare(c, entry("Blue: the player to move loses"))
	queen := entry(fmt.Sprintf("Queen: row %d, column %d", b.queen.Y, b.queen.X))
	drawQueen(c, middle(queen), 1.15*swatch)

	verdict := "The first player loses."
	if len(b.moves) > 0 {
		verdict = "The first player wins."
		at := middle(entry("A winning move"))
		drawArrow(c, vec{at.x - swatch/2, at.y}, vec{at.x + swatch/2, at.y}, 0, 100)
	}
	c.text(verdict, vec{legendLeft, boardTop + boardRoom - 22}, 38, flushLeft, ink)
}

func drawBlueSquare(c canvas, r image.Rectangle) {
	c.rectangle(r, blue)
	c.circle(middle(r), 0.13*float64(r.Dx()), white)
}

// drawQueen draws a crown on a disc, to suit a square with this side.
func drawQueen(c canvas, centre vec, side float64) {
	at := func(x, y float64) vec { return vec{centre.x + x*side, centre.y + y*side} }
	c.circle(centre, 0.43*side, ink)
	c.circle(centre, 0.40*side, white)
	tips := []vec{at(-0.26, -0.11), at(-0.14, -0.20), at(0, -0.24), at(0.14, -0.20), at(0.26, -0.11)}
	c.polygon([]vec{
		tips[0], at(-0.125, 0.03), tips[1], at(-0.045, 0), tips[2], at(0.045, 0), tips[3], at(0.125, 0.03), tips[4],
		at(0.17, 0.16), at(-0.17, 0.16),
	}, ink)
	for _, tip := range tips {
		c.circle(tip, 0.037*side, ink)
	}
	c.polygon([]vec{at(-0.17, 0.19), at(0.17, 0.19), at(0.18, 0.25), at(-0.18, 0.25)}, ink)
}

// drawArrow draws an arrow that stops a gap short of its target. It has a white
// rim, to show on blue.
func drawArrow(c canvas, from, to vec, gap, scale float64) {
	distance := math.Hypot(to.x-from.x, to.y-from.y)
	unit := vec{(to.x - from.x) / distance, (to.y - from.y) / distance}
	at := func(along, across float64) vec {
		return vec{from.x + along*unit.x - across*unit.y, from.y + along*unit.y + across*unit.x}
	}
	shape := func(rim float64, fill color.RGBA) {
		tip, neck := distance-gap+2*rim, distance-gap-0.28*scale-rim
		shaft, barb := 0.035*scale+rim, 0.14*scale+1.6*rim
		c.polygon([]vec{
			at(0, shaft), at(neck, shaft), at(neck, barb), at(tip, 0), at(neck, -barb), at(neck, -shaft), at(0, -shaft),
		}, fill)
	}
	shape(0.02*scale, white)
	shape(0, ink)
}
