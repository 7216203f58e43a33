package repl

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/inspect"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// where lists the calls around the selected one, innermost first.
func (s *Session) where(_ context.Context, text string) error {
	shown, err := count(text)
	if err != nil {
		return err
	} else if text == "" {
		shown = 20
	}
	step := s.debugger.Step()
	_, selected := s.debugger.Selected()
	calls := int(step.Call.Depth) + 1
	first, level := max(0, min(selected-shown/2, calls-shown)), -1
	if first > 0 {
		s.printf("  ... %s further in\n", display.Plural(first, "call"))
	}
	for at := range step.Stack {
		if level++; level < first {
			continue
		} else if level-first == shown {
			s.printf("  ... %s further out; ,where N lists N\n", display.Plural(calls-level, "call"))
			break
		}
		mark, place := " ", at.Site.Span
		if level == selected {
			mark = ">"
		}
		if level == 0 {
			place = inspect.Place(step)
		}
		s.printf("%s %d  %s\n", mark, level, strings.TrimSpace(whereabouts(at, place.String())+"  "+explain.FirstLine(place)))
		if at.Call.TailCalled {
			s.printf("     ... reached by a tail call\n")
		}
	}
	return nil
}

// selecting returns the command that looks at a call further out, or with a negative sign, further in.
func selecting(sign int) func(*Session, context.Context, string) error {
	return func(s *Session, _ context.Context, text string) error {
		calls, err := count(text)
		if err != nil {
			return err
		}
		_, before := s.debugger.Selected()
		s.debugger.Select(before + sign*min(calls, int(s.debugger.Step().Call.Depth)))
		switch _, after := s.debugger.Selected(); {
		case after != before:
			s.showSelected()
			return nil
		case sign > 0:
			return usageErrorf("this is the outermost call")
		}
		return usageErrorf("this is the innermost call")
	}
}

func (s *Session) variables(context.Context, string) error {
	at, _ := s.debugger.Selected()
	var text strings.Builder
	for frame := at.Frame; frame != nil; frame = frame.Parent {
		for i, binding := range frame.Bindings() {
			if i == 0 {
				fmt.Fprintf(&text, "E%d, made by %s\n", frame.Number, inspect.Maker(frame))
			}
			fmt.Fprintf(&text, "  %s: %s\n", display.Escape(binding.Name), printer.BriefWithStreams(binding.Value))
		}
	}
	s.printf("%s", cmp.Or(text.String(), "There are no local variables here.\n"))
	return nil
}

func (s *Session) draw(ctx context.Context, file string) error {
	var args []value.Value
	if file != "" {
		args = append(args, value.NewString(strings.Trim(file, `"`)))
	}
	return s.debugger.Aside(ctx, func(ctx context.Context) error {
		draw, _ := s.in.StandardValue(ctx, "draw-environment")
		_, err := s.in.Call(ctx, draw, args...)
		return err
	})
}

// visibleNames returns, sorted, the names that an expression can use where the user is looking.
func (s *Session) visibleNames() []string {
	names := s.in.Names()
	if s.InDebugger() {
		at, _ := s.debugger.Selected()
		for frame := at.Frame; frame != nil; frame = frame.Parent {
			for _, binding := range frame.Bindings() {
				names = append(names, binding.Name)
			}
		}
		slices.Sort(names)
	}
	return slices.Compact(names)
}
