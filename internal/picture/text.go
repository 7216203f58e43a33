package picture

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/value"
)

// A Screen is the room that there is for a picture as text.
type Screen struct {
	Columns, Rows int
	// Colour allows escape sequences, for 256 colours.
	Colour bool
}

// maxCells bounds both sides of a Screen, whatever a terminal says of itself.
const maxCells = 1000

// Text returns p as lines of characters, as large as fits. It is drawn in braille dots,
// unless it has shades and the screen can show them.
func (p Picture) Text(m value.Meter, screen Screen) (string, error) {
	// A cell is about twice as tall as it is wide, so these make square pixels.
	cell, draw, inDots := image.Pt(2, 4), brailleRow, true
	if screen.Colour && slices.ContainsFunc(p.Marks, func(mark Mark) bool { return mark.Shape.hasShades() }) {
		cell, draw, inDots = image.Pt(1, 2), halfBlockRow, false
	}
	aspect := 2 * float64(p.Width) / float64(p.Height) // in columns for each row
	rows := max(1, min(screen.Rows, maxCells, int(float64(min(screen.Columns, maxCells))/aspect)))
	columns := max(1, min(screen.Columns, maxCells, int(math.Round(float64(rows)*aspect))))

	pixels, err := Picture{columns * cell.X, rows * cell.Y, p.Marks}.rasterise(m, inDots)
	if err == nil {
		const bytesPerCell = 32
		err = value.AllocItems(m, columns*rows, bytesPerCell)
	}
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for row := range rows {
		if line := draw(pixels, row*cell.Y); screen.Colour {
			text.WriteString(blackOnWhite + line + plain + "\n")
		} else {
			text.WriteString(strings.TrimRight(line, " ") + "\n")
		}
	}
	return text.String(), nil
}

const blackOnWhite, plain = "\x1b[38;5;16;48;5;231m", "\x1b[0m"

func brightness(pixels *image.RGBA, x, y int) int {
	c := pixels.RGBAAt(x, y)
	return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000
}

// brailleRow draws four rows of pixels, from top on, with a dot for ink.
func brailleRow(pixels *image.RGBA, top int) string {
	dotBits := [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	var line strings.Builder
	for left := 0; left < pixels.Rect.Dx(); left += 2 {
		var dots rune
		for down, bits := range dotBits {
			for across, bit := range bits {
				if hasDot(pixels, left+across, top+down) {
					dots |= bit
				}
			}
		}
		if dots == 0 {
			line.WriteByte(' ')
		} else {
			line.WriteRune('\u2800' + dots)
		}
	}
	return line.String()
}

// hasDot turns a shade into a share of the dots, by Bayer's ordered dither.
func hasDot(pixels *image.RGBA, x, y int) bool {
	order := [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return 0xff-brightness(pixels, x, y) > 16*order[y%4][x%4]+8
}

// halfBlockRow draws two rows of pixels, from top on, as the two colours of each cell.
func halfBlockRow(pixels *image.RGBA, top int) string {
	var line strings.Builder
	var inUse [2]int
	for x := range pixels.Rect.Dx() {
		colours := [2]int{terminalGrey(brightness(pixels, x, top)), terminalGrey(brightness(pixels, x, top+1))}
		if colours != inUse {
			fmt.Fprintf(&line, "\x1b[38;5;%d;48;5;%dm", colours[0], colours[1])
			inUse = colours
		}
		line.WriteRune('▀')
	}
	return line.String()
}

// terminalGrey returns the nearest of a terminal's black, white and 24 greys, which go
// from 8 to 238 in steps of 10.
func terminalGrey(brightness int) int {
	const black, white, darkestGrey = 16, 231, 232
	switch {
	case brightness < 4:
		return black
	case brightness > 246:
		return white
	}
	return darkestGrey + min((brightness-3)/10, 23)
}
