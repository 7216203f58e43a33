package builtins

import (
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

// printsToStdout reports whether the current output port is still the host's own.
func printsToStdout(m value.Machine) bool {
	return m.Parameter(m.Host().Output) == m.Host().Output.Initial
}

func printsInColour(m value.Machine) bool {
	return m.Host().Colour && m.Host().OutputIsTerminal && printsToStdout(m)
}

// showPicture hands a picture to the host's Show hook. Without one, or while the output
// goes elsewhere, it prints the lines of text, starting on a fresh one.
func showPicture(m value.Machine, text string, svg func() ([]byte, error)) (value.Value, error) {
	return textOut.printTo(m, nil, func(p *port.Port) error {
		if show := m.Host().Show; show != nil && printsToStdout(m) {
			image, err := svg()
			if err != nil {
				return err
			}
			// What the program printed before the picture must arrive before it.
			if err := p.Flush(); err != nil {
				return err
			}
			return show(value.Picture{Text: text, SVG: string(image)})
		}
		if p.Column() > 0 {
			text = "\n" + text
		}
		return emitBytes(m, p, []byte(text))
	})
}
