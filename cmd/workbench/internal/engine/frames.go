package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/internal/diagram"
	"github.com/pontoon/pontoon/internal/inspect"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// maxCalls is how many of the calls in progress are listed, and looked at for changes.
const maxCalls = 20

// frames are the environment at one step.
type frames struct {
	SVG     string        `json:"svg"`
	Text    string        `json:"text"`
	Calls   []report.Call `json:"calls,omitempty"`
	Depth   int32         `json:"depth"`
	Changes []change      `json:"changes,omitempty"`
}

// A change is a new frame, or with a Name, a variable that is new or has another value.
type change struct {
	Frame string `json:"frame"`
	Name  string `json:"name,omitempty"`
	Says  string `json:"says"`
}

// frames draws the step that is being looked at, and says what has changed since an earlier one.
func (s *environmentSteps) frames(since int64, pixels int) (*frames, error) {
	const narrowestRow, textColumns = 360, 80
	d := s.debugger
	now, _, _ := d.Numbers()
	if rowLength := max(pixels, narrowestRow); rowLength != s.rowLength {
		s.places, s.rowLength = &diagram.Places{}, rowLength
		s.reservePlaces()
	}
	d.GoTo(since)
	framesMade, before := d.Step().FramesMade, s.snapshot()
	d.GoTo(now)
	f := &frames{Depth: d.Step().Call.Depth, Changes: changesBetween(before, s.snapshot(), framesMade)}
	for at := range d.Step().Stack {
		if title := inspect.CallText(at.Call); title != "" {
			f.Calls = append(f.Calls, report.Call{Title: title, Place: report.PlaceOf(at.Site.Span)})
		}
		if len(f.Calls) == maxCalls {
			break
		}
	}
	return f, d.Aside(context.Background(), func(context.Context) error {
		picture, err := s.diagram().Picture(value.Unmetered{}, textColumns)
		f.SVG, f.Text = picture.SVG, picture.Text
		return err
	})
}

func (s *environmentSteps) diagram() diagram.Environment {
	environments := s.Host().Environments
	return diagram.Environment{Environments: environments, Marked: environments.Current(), RowLength: s.rowLength, Places: s.places}
}

// A snapshot has, by their numbers, the frames that a step is most likely to change. The global one is 0.
type snapshot map[int]frameState

type frameState struct {
	maker     string
	variables []variable
}

type variable struct {
	name, text string
	value      value.Value
}

func (s *environmentSteps) snapshot() snapshot {
	environments, taken := s.Host().Environments, snapshot{}
	take := func(frame *value.Frame) {
		const mostFrames = 200
		for ; frame != nil && len(taken) < mostFrames && taken[frame.Number].maker == ""; frame = frame.Parent {
			taken[frame.Number] = frameState{inspect.Maker(frame), variablesOf(frame.Bindings())}
		}
	}
	calls := 0
	for at := range s.debugger.Step().Stack {
		take(at.Frame)
		if calls++; calls == maxCalls {
			break
		}
	}
	globals := slices.DeleteFunc(environments.Globals(), func(b value.Binding) bool { return b.Span.Bundle() != "" })
	for _, global := range globals {
		if procedure, isUsers := environments.Procedure(global.Value); isUsers {
			take(procedure.Frame)
		}
	}
	taken[0] = frameState{variables: variablesOf(globals)}
	return taken
}

func variablesOf(bindings []value.Binding) (variables []variable) {
	for _, b := range bindings {
		variables = append(variables, variable{b.Name, printer.BriefWithStreams(b.Value), b.Value})
	}
	return variables
}

// changesBetween is given the number of the latest frame at the time of before.
func changesBetween(before, after snapshot, framesMade int) (changes []change) {
	for _, number := range slices.Sorted(maps.Keys(after)) {
		name, state := "global", after[number]
		if number > 0 {
			name = fmt.Sprint("E", number)
		}
		earlier, wasSeen := before[number]
		if number > framesMade {
			changes = append(changes, change{Frame: name, Says: fmt.Sprintf("%s is new, made by %s", name, state.maker)})
		} else if wasSeen {
			changes = append(changes, state.changesSince(earlier, name)...)
		}
	}
	const most = 8
	return changes[max(0, len(changes)-most):]
}

func (f frameState) changesSince(earlier frameState, frame string) (changes []change) {
	for _, v := range f.variables {
		at := slices.IndexFunc(earlier.variables, func(old variable) bool { return old.name == v.name })
		says := fmt.Sprintf("%s is defined in %s, as %s", v.name, frame, v.text)
		if at >= 0 && earlier.variables[at] == v {
			continue
		} else if at >= 0 {
			says = fmt.Sprintf("%s in %s was %s, and is now %s", v.name, frame, earlier.variables[at].text, v.text)
		}
		changes = append(changes, change{frame, v.name, says})
	}
	return changes
}
