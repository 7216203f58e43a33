package explain

import (
	"fmt"
	"iter"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// Locals is a call's part of the VM's stack. It is valid only while that stack stands.
type Locals struct {
	Code      Code
	Index     int // of the instruction that the call has got to
	Registers []value.Value
}

// Code knows where a procedure keeps its arguments.
type Code interface {
	// Arguments yields the name of each parameter that the user wrote, with the argument
	// that it was given. One that is no longer known is value.Unassigned.
	Arguments(index int, registers []value.Value) iter.Seq2[string, value.Value]
}

const maxArguments, maxParameterName = 8, 40

// arguments returns a phrase such as "n = 3" for each argument. They are put into words
// at once, since the data may change, and a report should keep none of it alive.
func (l Locals) arguments() (phrases []string) {
	if l.Code == nil {
		return nil
	}
	for name, argument := range l.Code.Arguments(l.Index, l.Registers) {
		if len(phrases) == maxArguments {
			return append(phrases, "...")
		}
		text := "#<not kept>"
		if argument != value.Unassigned {
			text = printer.Brief(argument)
		}
		phrases = append(phrases, fmt.Sprintf("%s = %s", display.Escape(display.Head(name, maxParameterName)), text))
	}
	return phrases
}

// listed returns lead and then the phrases, on as many lines as a narrow terminal needs.
func listed(lead string, phrases []string) []string {
	const columns, indent = 74, "     "
	lines := []string{lead}
	for i, phrase := range phrases {
		if i < len(phrases)-1 {
			phrase += ","
		}
		if last := &lines[len(lines)-1]; i == 0 || display.Width(*last)+1+display.Width(phrase) <= columns {
			*last += " " + phrase
		} else {
			lines = append(lines, indent+phrase)
		}
	}
	return lines
}
