package inspect

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Breakpoint stops the program, and moves through its history, at a procedure or a line.
// It goes by names, so that it outlasts the reloading of a file.
type Breakpoint struct {
	Number int
	// Procedure is a name, or else File and Line are set.
	Procedure string
	File      string
	Line      int

	// closure is what the name stood for when the breakpoint was set, which may have another name or none.
	closure value.Procedure
	// lines has where the line is in each text that has been met. It is the zero Span in another file.
	lines map[*source.File]source.Span
}

func (b *Breakpoint) String() string {
	if b.Procedure != "" {
		return b.Procedure
	}
	return fmt.Sprintf("%s:%d", b.File, b.Line)
}

// BreakAtProcedure stops at each call of a procedure with a name, internal ones included.
func (d *Debugger) BreakAtProcedure(name string) *Breakpoint {
	b := &Breakpoint{Procedure: name}
	if v, defined := d.in.Lookup(name); defined {
		b.closure, _ = d.in.Host().Environments.Procedure(v)
	}
	return d.add(b)
}

// BreakAtLine stops whenever a call comes to a line of a file.
func (d *Debugger) BreakAtLine(file string, line int) *Breakpoint {
	return d.add(&Breakpoint{File: filepath.Clean(file), Line: line, lines: map[*source.File]source.Span{}})
}

func (d *Debugger) add(b *Breakpoint) *Breakpoint {
	if same := slices.IndexFunc(d.breakpoints, func(other *Breakpoint) bool { return other.String() == b.String() }); same >= 0 {
		b.Number, d.breakpoints[same] = d.breakpoints[same].Number, b
		return b
	}
	d.numbered++
	b.Number, d.breakpoints = d.numbered, append(d.breakpoints, b)
	return b
}

// Breakpoints returns them all, oldest first.
func (d *Debugger) Breakpoints() []*Breakpoint { return slices.Clone(d.breakpoints) }

// Remove takes a breakpoint away.
func (d *Debugger) Remove(b *Breakpoint) {
	d.breakpoints = slices.DeleteFunc(d.breakpoints, func(other *Breakpoint) bool { return other == b })
}

// Breakpoint returns the one at the step that is being looked at, or nil.
func (d *Debugger) Breakpoint() *Breakpoint { return d.breakpointAt(d.history.at) }

func (d *Debugger) breaksAt(number int64) bool {
	return d.history.step(number).Event == observe.Paused || d.breakpointAt(number) != nil
}

func (d *Debugger) breakpointAt(number int64) *Breakpoint {
	if number == d.history.first() {
		return d.breakpointOf(d.history.step(number), nil)
	}
	return d.breakpointOf(d.history.step(number), d.history.step(number-1))
}

// breakpointOf returns the breakpoint at a step, or nil. Previous is the step before, if that is known.
func (d *Debugger) breakpointOf(step, previous *observe.Step) *Breakpoint {
	starts := step.Event == observe.Entered || step.Event == observe.Before || step.Event == observe.After && step.Site.Simple
	for _, b := range d.breakpoints {
		if b.Procedure != "" {
			if step.Event == observe.Entered && b.isOf(step.Frame) {
				return b
			}
		} else if starts && b.isOnLine(step.Site) {
			// A line stops a call once, however many expressions it has.
			if previous == nil || previous.Call != step.Call || !b.isOnLine(previous.Site) {
				return b
			}
		}
	}
	return nil
}

func (b *Breakpoint) isOf(frame *value.Frame) bool {
	return strings.EqualFold(frame.Procedure.Name, b.Procedure) || frame.Span == b.closure.Span && frame.Parent == b.closure.Frame
}

func (b *Breakpoint) isOnLine(site *observe.Site) bool {
	if !site.Known() || site.File.Streamed {
		return false
	}
	line, met := b.lines[site.File]
	if !met {
		if filepath.Clean(site.File.Name) == b.File {
			line = LineOf(site.File, b.Line)
		}
		b.lines[site.File] = line
	}
	return line.Known() && site.From <= line.End && line.Start <= site.Start
}

// LineOf returns a line of a file without its newline, or the zero Span if there is no such line.
func LineOf(file *source.File, line int) source.Span {
	if last, _ := file.Position(len(file.Text())); line < 1 || line > last {
		return source.Span{}
	}
	start := file.LineStart(line)
	return source.Span{File: file, Start: int32(start), End: int32(start + len(file.Line(line)))}
}
