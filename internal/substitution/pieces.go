package substitution

// A Piece is a stretch of a step's text that is marked in one way.
type Piece struct {
	Text                               string
	IsChanging, IsResult, IsDefinition bool
}

// Pieces cuts a part of the step's text wherever the marks change. Line breaks and
// indentation are never marked.
func (s Step) Pieces(part Range) (pieces []Piece) {
	start, isLayout := part.Start, false
	var current Piece
	for at := part.Start; at < part.End; at++ {
		isLayout = s.Text[at] == '\n' || s.Text[at] == ' ' && (isLayout || at > 0 && s.Text[at-1] == '\n')
		var marks Piece
		if !isLayout {
			marks = Piece{IsChanging: s.Changing.Contains(at), IsResult: s.Result.Contains(at), IsDefinition: s.Definitions.Contains(at)}
		}
		if marks != current && at > start {
			current.Text = s.Text[start:at]
			pieces, start = append(pieces, current), at
		}
		current = marks
	}
	current.Text = s.Text[start:part.End]
	return append(pieces, current)
}
