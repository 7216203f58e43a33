package repl

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/inspect"
	"github.com/pontoon/pontoon/internal/source"
)

func (s *Session) setBreakpoint(_ context.Context, place string) error {
	if place == "" {
		s.listBreakpoints()
		return nil
	}
	colon := strings.LastIndexByte(place, ':')
	line, err := strconv.Atoi(place[colon+1:])
	if err != nil {
		return s.breakAtProcedure(place)
	}
	file, err := s.fileCalled(strings.Trim(place[:max(0, colon)], `"`))
	if err != nil {
		return err
	}
	span := inspect.LineOf(file, line)
	if code := strings.TrimLeft(span.Text(), " \t)"); !span.Known() {
		return usageErrorf("%s has no line %d", display.Escape(file.Name), line)
	} else if code == "" || code[0] == ';' {
		return usageErrorf("line %d of %s has no code to stop at", line, display.Escape(file.Name))
	}
	s.showBreakpoint(s.debugger.BreakAtLine(file.Name, line))
	return nil
}

func (s *Session) breakAtProcedure(name string) error {
	if strings.ContainsAny(name, " \t()") {
		return usageErrorf("expected the name of a procedure, LINE or FILE:LINE, got %s", display.Quote(name))
	}
	if s.in.Host().FoldCase {
		name = strings.ToLower(name)
	}
	v, defined := s.in.Lookup(name)
	_, isUsers := s.in.Host().Environments.Procedure(v)
	entry, isKnown := s.in.Describe(name)
	// Of all that is not a variable, only a macro of the user's has no help text.
	if isKnown && !defined && entry.Doc == "" {
		return usageErrorf("%s is a macro, so it is never called; set the breakpoint at a line that uses it", display.Escape(name))
	}
	s.showBreakpoint(s.debugger.BreakAtProcedure(name))
	switch {
	case isUsers:
	case !defined && isKnown:
		s.printf("It stops only in a procedure of your own, and %s is built in.\n", display.Escape(name))
	case !v.IsProcedure():
		s.printf("No top-level procedure has that name yet. It stops in any procedure that does.\n")
	}
	return nil
}

// fileCalled returns the file that a breakpoint means. With no name that is the one that is
// being looked at, or else the last that was loaded.
func (s *Session) fileCalled(name string) (*source.File, error) {
	var known []*source.File
	if s.InDebugger() {
		selected, _ := s.debugger.Selected()
		for at := range selected.Stack {
			if at.Site.InUserCode() && !at.Site.File.Streamed {
				known = append(known, at.Site.File)
			}
		}
	}
	for i := range s.Loaded {
		known = append(known, s.Loaded[len(s.Loaded)-1-i].File)
	}
	for _, binding := range s.in.Host().Environments.Globals() {
		if file := binding.Span.File; name != "" && file != nil && !file.Streamed {
			known = append(known, file)
		}
	}
	for _, file := range known {
		if name == "" || filepath.Clean(name) == filepath.Clean(file.Name) || name == filepath.Base(file.Name) {
			// It may have been edited since.
			if again, err := source.ReadScript(s.Files, file.Name); err == nil && file.Bundle == "" {
				return again, nil
			}
			return file, nil
		}
	}
	if name == "" {
		return nil, usageErrorf("no file has been loaded; write the place as FILE:LINE")
	}
	return source.ReadScript(s.Files, name)
}

func (s *Session) showBreakpoint(b *inspect.Breakpoint) {
	s.printf("Breakpoint %d is at %s.\n", b.Number, display.Escape(b.String()))
}

func (s *Session) listBreakpoints() {
	if len(s.debugger.Breakpoints()) == 0 {
		s.printf("There are no breakpoints.\n")
	}
	for _, b := range s.debugger.Breakpoints() {
		s.showBreakpoint(b)
	}
}

func (s *Session) removeBreakpoints(_ context.Context, which string) error {
	removed := 0
	for _, b := range s.debugger.Breakpoints() {
		if which == "" || which == strconv.Itoa(b.Number) || strings.EqualFold(which, b.String()) {
			s.debugger.Remove(b)
			removed++
		}
	}
	if removed == 0 && which != "" {
		return usageErrorf("there is no breakpoint %s; ,break lists them", display.Escape(which))
	}
	s.printf("Removed %s.\n", display.Plural(removed, "breakpoint"))
	return nil
}
