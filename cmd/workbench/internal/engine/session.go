package engine

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/repl"
	"github.com/pontoon/pontoon/internal/substitution"
	"github.com/pontoon/pontoon/internal/value"
)

const promptHelp = `
Keys:
  Enter           evaluate the entry, if its parentheses are closed
  Shift-Enter     start a new line
  Up, Down        go through earlier entries
  Ctrl-Space      complete a name

Run starts afresh with the open file. Earlier results are $1, $2 and so on.
Things to try:
  (draw '(1 (2 3)))
  (wythoff-show 8)
`

// A session is the interpreter of the latest Run, with the prompt that sees its definitions.
type session struct {
	*machine
	prompt  *repl.Session
	columns int
	// ran is the program of the Run, if there has been one.
	ran project.Program
}

func (e *Engine) newSession(r request) *session {
	s := &session{}
	s.machine = e.newMachine(r.Program, func(options *course.Options) { options.Observed = drawsEnvironments(r.Program) })
	s.prompt = repl.New(s.Interpreter, repl.Setting{
		Files: s.files, Help: promptHelp, ShowSteps: s.printSteps,
		Width: func() int { return max(s.columns, 30) },
		Say:   func(lines string) { e.page.show(item{Kind: "remark", Text: lines}); s.endLine() },
	})
	return s
}

// drawsEnvironments reports whether a program needs its frames kept, which makes it slower.
func drawsEnvironments(p project.Program) bool {
	for _, name := range p.WithLoaded(p.Main) {
		for form := range outline.Forms(p.Source(name)) {
			if slices.Contains(outline.Words(form), "draw-environment") {
				return true
			}
		}
	}
	return false
}

func (e *Engine) run(ctx context.Context, r request) error {
	e.session = e.newSession(r)
	s := e.session
	s.ran = r.Program
	file, err := s.source(r.Program.Main)
	if err == nil {
		s.prompt.Loaded = []eval.Script{{File: file, Main: true, Echo: true}}
		_, err = s.Run(ctx, s.prompt.Loaded[0])
	}
	return e.ended(err)
}

// enter carries out the forms and commands of an entry, up to the first that fails.
func (e *Engine) enter(ctx context.Context, r request) error {
	if e.session == nil {
		e.session = e.newSession(r)
	}
	s := e.session
	s.files.refresh(e.given.Folder(r.Program))
	s.Host().Input.Initial.Port().Discard()
	s.columns, s.keyboard.unread = r.Columns, r.Text+"\n"
	s.endLine()
	for {
		s.keyboard.atPrompt = true
		action, err := s.prompt.Read(ctx)
		if s.keyboard.atPrompt = false; err == nil {
			err = action(ctx)
		}
		if err != nil {
			return s.hintAtRun(e.ended(err), r.Program)
		}
	}
}

// ended returns err, unless it is a way of ending that is no failure.
func (e *Engine) ended(err error) error {
	exit, exited := errors.AsType[*value.Exit](err)
	switch {
	case errors.Is(err, repl.ErrEndOfInput):
	case errors.Is(err, repl.ErrQuit):
		e.page.show(item{Kind: "remark", Text: "There is nothing to leave here. Run starts afresh."})
	case exited:
		e.page.show(item{Kind: "remark", Text: "Ended: " + exit.Error() + "."})
	default:
		return err
	}
	return nil
}

// printSteps serves ,step, which unlike the Step view sees what was defined at the prompt.
func (s *session) printSteps(ctx context.Context, stepper *substitution.Stepper) error {
	out := s.Host().Output.Initial.Port()
	for {
		step, err := stepper.Next(ctx)
		if err = cmp.Or(out.WriteString(step.Output), out.FreshLine(), err); err == io.EOF {
			break
		} else if err != nil {
			return err
		} else if err := out.WriteString(step.Text + "\n"); err != nil {
			return err
		}
	}
	return out.WriteString(stepper.CountLines())
}

// A Name is one that the session has defined, for the page's completion and help.
type Name struct {
	Name  string `json:"name"`
	Usage string `json:"usage"`
	Doc   string `json:"doc"`
}

func (s *session) names() (names []Name) {
	const most = 2000
	for _, name := range s.Names() {
		if _, defined := s.Lookup(name); (defined || s.HasMacro(name)) && !strings.HasPrefix(name, "$") && len(names) < most {
			entry, _ := s.Describe(name)
			names = append(names, Name{name, entry.Usage, entry.Doc})
		}
	}
	return names
}
