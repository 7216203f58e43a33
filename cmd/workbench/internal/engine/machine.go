package engine

import (
	"io"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// limits suit a small laptop. The collector needs a few times the memory that a program holds.
var limits = value.Limits{Memory: 128 << 20, Depth: 1_000_000}

// A machine is an interpreter whose streams and files are the page's.
type machine struct {
	*eval.Interpreter
	files    *files
	keyboard *keyboard
}

// newMachine lets adjust change the usual options.
func (e *Engine) newMachine(p project.Program, adjust func(*course.Options)) *machine {
	page := e.page
	m := &machine{files: newFiles(e.given.Folder(p), page), keyboard: &keyboard{page: page}}
	options := course.Options{
		Stdin: m.keyboard, Stdout: stream{page, "output"}, Stderr: stream{page, "stderr"}, InputIsTerminal: true, OutputIsTerminal: true,
		Files: m.files, Bundles: []value.Bundle{e.assignment()}, CommandLine: []string{p.Main}, CanExit: true, Limits: limits,
		Yield:    page.yield,
		Progress: func(text string) { page.progress = text },
		Warn:     func(warning *value.Error) { page.show(item{Kind: "warning", Report: report.Of(warning)}) },
		Show: func(picture value.Picture) error {
			page.show(item{Kind: "picture", Text: picture.Text, SVG: picture.SVG})
			m.endLine()
			return nil
		},
	}
	adjust(&options)
	m.Interpreter = course.New(options)
	m.keyboard.answered = m.endLine
	return m
}

// silence is for a program whose output nobody is to see, and that nobody is to answer.
func silence(options *course.Options) {
	options.Stdin, options.Stdout, options.Stderr, options.InputIsTerminal, options.Show, options.Warn = nil, nil, nil, false, nil, nil
}

// endLine notes that the page has started a new line of output by itself.
func (m *machine) endLine() { m.Host().Output.Initial.Port().SetColumn(0) }

func (m *machine) source(name string) (*source.File, error) {
	return source.ReadFile(m.files, name, source.MaxScriptSize)
}

// assignment returns the library of the model solutions, or one that refuses.
func (e *Engine) assignment() value.Bundle {
	if len(e.given.Solutions) == 0 {
		return course.WithheldAssignment
	}
	bundle := course.Assignment
	bundle.Files = project.Folder(e.given.Solutions)
	bundle.Hints.Unbound = "%s is part of the assignment: define it and Run, or get the model solution with (import (assignment))"
	return bundle
}

// A keyboard is the standard input. As on a terminal, the prompt's entries come through it too.
type keyboard struct {
	page   *link
	unread string
	// atPrompt says that the input ends with the entry. Otherwise the user is asked for more.
	atPrompt     bool
	askedForCard bool
	answered     func()
}

func (k *keyboard) Read(into []byte) (count int, err error) {
	if k.unread == "" && k.atPrompt {
		return 0, io.EOF
	} else if k.unread == "" {
		k.unread, k.askedForCard, err = k.page.ask(k.askedForCard)
		k.answered()
	}
	count = copy(into, k.unread)
	k.unread = k.unread[count:]
	return count, err
}
