package steps

import (
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/substitution"
)

// The marks are SGR parameters. They can overlap, and can be told apart without colour.
const changingStyle, resultStyle, resultColour, faintStyle = "4", "1", "32", "2"

// marked returns a part of a step's text, with the step's marks on it.
func marked(step substitution.Step, part substitution.Range, colour bool) string {
	var text strings.Builder
	for _, piece := range step.Pieces(part) {
		var styles []string
		if piece.IsChanging {
			styles = append(styles, changingStyle)
		}
		if piece.IsResult {
			styles = append(styles, resultStyle)
		}
		if piece.IsResult && colour {
			styles = append(styles, resultColour)
		}
		if piece.IsDefinition {
			styles = append(styles, faintStyle)
		}
		if styles != nil {
			piece.Text = display.Styled(strings.Join(styles, ";"), piece.Text)
		}
		text.WriteString(piece.Text)
	}
	return text.String()
}
