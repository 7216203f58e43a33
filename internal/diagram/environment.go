package diagram

import "github.com/pontoon/pontoon/internal/value"

// An Environment is what an environment diagram is drawn from, and how much of it.
// The diagram shows what the user's global names and the calls in progress reach.
type Environment struct {
	value.Environments
	// Marked is the frame to mark as the current one. It is nil for the global frame.
	Marked *value.Frame
	// Finished has frames to draw even if nothing reaches them, oldest first.
	Finished []*value.Frame
	// Subject, if it is a procedure, narrows the picture to what that procedure reaches.
	Subject value.Value
	// Whole raises the limits on how much is drawn.
	Whole bool
	// ForSlide makes a picture that stands alone. Its frames are numbered from 1, the
	// procedures that made them are drawn, and its shape suits a slide. Other pictures keep
	// the run's numbers, and a call moves none of their frames, so that they can follow one another.
	ForSlide bool
	// RowLength, if not 0, is how many pixels along its row a part may start, in a picture that is not for a slide.
	RowLength int
	// Places, if not nil, keeps frames where other pictures have them, in the order of their age. It needs a RowLength.
	Places *Places
}

// Picture returns both forms of the diagram, with the text for a screen of a width.
func (env Environment) Picture(m value.Meter, width int) (value.Picture, error) {
	text, err := env.Text(m, width)
	if err != nil {
		return value.Picture{}, err
	}
	image, err := env.SVG(m)
	return value.Picture{Text: text, SVG: image}, err
}

// limits say how much of an environment is drawn.
type limits struct {
	frames, procedures int
	namesInFrame       int
	// Beyond this many, the procedures that only their global name points to are merely listed.
	globalProcedures int
	// Beyond this many, those that only their own frame points to show one line of their body.
	largeProcedures int
	// Boxes are pairs, elements of vectors and fields of records.
	boxes, boxesInValue    int
	pairsInRow, slotsInRow int
	bodyLines, textLength  int
}

var (
	usualLimits = limits{
		frames: 20, procedures: 20, namesInFrame: 20, globalProcedures: 4, largeProcedures: 6,
		boxes: 100, boxesInValue: 30, pairsInRow: 8, slotsInRow: 8, bodyLines: 12, textLength: 28,
	}
	wholeLimits = limits{
		frames: 200, procedures: 200, namesInFrame: 200, globalProcedures: 200, largeProcedures: 200,
		boxes: MaxBoxes, boxesInValue: MaxBoxes, pairsInRow: MaxBoxes, slotsInRow: 50, bodyLines: 100, textLength: 72,
	}
)
