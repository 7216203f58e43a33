// Package repl is a session at the prompt: its commands, numbered results, help
// and completion, and the indenting and colouring of what is typed. It knows no
// terminal, so that any front end can offer it.
package repl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strconv"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/substitution"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A Session reads entries from its interpreter's standard input, and answers on
// the standard output.
type Session struct {
	in *eval.Interpreter
	Setting
	debugging
	results int
}

// A Setting is what a front end tells a session about itself.
type Setting struct {
	// Files are what ,load reads and what completion offers.
	Files fs.FS
	// Loaded has the files that ,reload runs again.
	Loaded []eval.Script
	// Width returns the number of columns that output should fit.
	Width func() int
	// Say shows a remark to the person at the prompt. It is nil if there is nobody,
	// and results are then written plainly.
	Say func(lines string)
	// Help, if not empty, follows the commands in ,help, in place of the terminal's keys and advice.
	Help string
	// ShowSteps shows the steps that ,step has prepared.
	ShowSteps func(context.Context, *substitution.Stepper) error
}

// New returns a session on an interpreter.
func New(in *eval.Interpreter, setting Setting) *Session { return &Session{in: in, Setting: setting} }

// ErrQuit is the error of ,quit and of the end of the input.
var ErrQuit = errors.New("quit")

// ErrEndOfInput is the ErrQuit of the end of the input, which in the debugger leaves only that.
var ErrEndOfInput = fmt.Errorf("%w: the input has ended", ErrQuit)

// An Action is a form or a command that is ready to be carried out.
type Action func(context.Context) error

// Read waits for the next form or command. After a mistake in the text, or a
// UsageError, it can be called again.
func (s *Session) Read(ctx context.Context) (Action, error) {
	action, err := s.read(ctx)
	return func(ctx context.Context) error { return cmp.Or(action(ctx), s.output().Flush()) }, err
}

func (s *Session) read(ctx context.Context) (Action, error) {
	form, err := reader.ReadForm(s.meter(ctx), s.input())
	switch {
	case err != nil:
		return nil, err
	case form.IsEnd():
		return nil, ErrEndOfInput
	case isCommand(form):
		return s.readCommand(s.meter(ctx), form)
	}
	return s.inRole(ordinary, "", func(ctx context.Context) error { return s.evaluate(ctx, form) }), nil
}

func (s *Session) input() *port.Port  { return s.in.Host().Input.Initial.Port() }
func (s *Session) output() *port.Port { return s.in.Host().Output.Initial.Port() }

func (s *Session) evaluate(ctx context.Context, form value.Form) error {
	result, err := s.eval(ctx, form)
	if err != nil {
		s.hintAtCommand(form, err)
		s.hintAtUnwatchedFailure(err)
		return err
	}
	defer s.hintAtPassedBreakpoint()
	defer s.hintAtExit(form, result)
	if result == value.Unspecified && s.inPast() && s.debugger.WillUndo() {
		s.output().FreshLine()
		s.printf("This step is in the past, so any change to variables or data has been undone.\n")
	}
	return s.show(ctx, result)
}

// show writes each value of result, and keeps it under the next number.
func (s *Session) show(ctx context.Context, result value.Value) error {
	for _, v := range result.Values() {
		if v == value.Unspecified {
			continue
		}
		s.output().FreshLine()
		// A value from the past would not stay as it is shown.
		if !s.inPast() {
			s.results++
			name := "$" + strconv.Itoa(s.results)
			if s.in.Define(name, v); s.Say != nil {
				s.printf("%s = ", name)
			}
		}
		err := s.print(ctx, v)
		if s.printf("\n"); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) print(ctx context.Context, v value.Value) error {
	if s.in.PrintsAsRacket() {
		print, _ := s.in.StandardValue(ctx, "racket:print")
		_, err := s.in.Call(ctx, print, v)
		return err
	} else if s.Say == nil {
		return s.printer(ctx).Write(v)
	}
	return s.printer(ctx).Pretty(v, s.Width())
}

// printf leaves a failed write for the console to notice.
func (s *Session) printf(format string, args ...any) {
	s.output().WriteString(fmt.Sprintf(format, args...))
}

func (s *Session) printer(ctx context.Context) printer.Output {
	return printer.Output{Meter: s.meter(ctx), Port: s.output(), FoldCase: s.in.Host().FoldCase, Streams: true}
}

// meter is for reading and printing, which go on outside the interpreter's budget
// so that a program that has filled its memory leaves the prompt usable.
func (s *Session) meter(ctx context.Context) value.Meter {
	return contextMeter{ctx, s.in.Host().Limits.Memory, s.in.Host().Yield}
}

// A contextMeter stops when its context ends, and refuses any one request over the memory limit.
type contextMeter struct {
	ctx    context.Context
	memory int64
	yield  func()
}

func (m contextMeter) Alloc(bytes int64) error {
	if m.memory > 0 && bytes > m.memory {
		return &value.Halt{Cause: explain.ErrMemory}
	}
	return value.Unmetered{}.Alloc(bytes)
}

func (m contextMeter) Work(int) error {
	if m.yield != nil {
		m.yield()
	}
	if m.ctx.Err() != nil {
		return value.Cancelled(m.ctx)
	}
	return nil
}
