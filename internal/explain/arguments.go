package explain

import (
	"fmt"
	"iter"
	"slices"
	"strings"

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
	Arguments(index int, registers []value.Value) Arguments
	// Loops yields the name and arguments of each local procedure that is running as a
	// part of the call, innermost first.
	Loops(index int, registers []value.Value) iter.Seq2[string, Arguments]
}

// Arguments yields the name of each parameter that the user wrote, with the argument
// that it was given. One that is no longer known is value.Unassigned.
type Arguments = iter.Seq2[string, value.Value]

const maxArguments, maxParameterName, maxLoops = 8, 40, 4

// arguments returns a phrase such as "n = 3" for each argument. They are put into words
// at once, since the data may change, and a report should keep none of it alive.
func (l Locals) arguments() []string {
	if l.Code == nil {
		return nil
	}
	return phrased(l.Code.Arguments(l.Index, l.Registers))
}

// loops returns a line such as "looping in iter with n = 3" for each of the innermost
// loops that have variables, from the outside in.
func (l Locals) loops() (lines []string) {
	if l.Code == nil {
		return nil
	}
	for name, arguments := range l.Code.Loops(l.Index, l.Registers) {
		lead := "looping with"
		if name != "" {
			lead = "looping in " + shortName(name) + " with"
		}
		if phrases := phrased(arguments); len(phrases) > 0 {
			lines = slices.Insert(lines, 0, strings.Join(listed(lead, phrases), "\n    "))
		}
		if len(lines) == maxLoops {
			break
		}
	}
	return lines
}

func shortName(name string) string { return display.Escape(display.Head(name, maxParameterName)) }

func phrased(arguments Arguments) (phrases []string) {
	for name, argument := range arguments {
		if len(phrases) == maxArguments {
			return append(phrases, "...")
		}
		text := "#<not kept>"
		if argument != value.Unassigned {
			text = printer.Brief(argument)
		}
		phrases = append(phrases, fmt.Sprintf("%s = %s", shortName(name), text))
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
