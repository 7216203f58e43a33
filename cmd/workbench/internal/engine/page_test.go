package engine

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/scm"
)

// A fakePage answers an engine as the real one does.
type fakePage struct {
	*testing.T
	engine *Engine
	events chan event

	items     []item
	questions []event
	// answers are given in turn, and after them the end of the input.
	answers []string
	// stopsWhen is asked at each pulse and question.
	stopsWhen func(event) bool
}

func newPage(t *testing.T, withSolutions bool) *fakePage {
	p := &fakePage{T: t, events: make(chan event, 1)}
	p.engine = New(func(message []byte) {
		var e event
		if err := json.Unmarshal(message, &e); err != nil {
			t.Error(err)
		}
		p.events <- e
	})
	h, err := homework.Assignment()
	if err != nil {
		t.Fatal(err)
	}
	handout, err := h.Handout(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	given := project.Given{Handout: map[string][]byte{}, Starter: []string{"answers.scm"}, Solutions: map[string][]byte{}}
	for _, file := range handout {
		given.Handout[file.Name] = file.Data
	}
	if names, _ := fs.Glob(scm.FS, "*"); withSolutions {
		for _, name := range names {
			given.Solutions[name], _ = scm.FS.ReadFile(name)
		}
	}
	p.send(request{Type: "give", Given: given})
	return p
}

func (p *fakePage) send(r request) {
	message, err := json.Marshal(r)
	if err == nil {
		err = p.engine.Receive(message)
	}
	if err != nil {
		p.Fatal(err)
	}
}

// do carries out a job, and keeps only its output.
func (p *fakePage) do(r request) outcome {
	p.items, p.questions = nil, nil
	for p.send(r); ; {
		e := <-p.events
		if p.items = append(p.items, e.Items...); e.Type == "done" {
			p.stopsWhen = nil
			return *e.Outcome
		}
		stops := p.stopsWhen != nil && p.stopsWhen(e)
		if stops {
			p.send(request{Type: "stop"})
		}
		if e.Type == "pulse" {
			p.send(request{Type: "resume"})
		} else if p.questions = append(p.questions, e); len(p.answers) > 0 {
			p.send(request{Type: "answer", Text: p.answers[0]})
			p.answers = p.answers[1:]
		} else if !stops {
			p.send(request{Type: "endInput"})
		}
	}
}

func atOnce(event) bool { return true }

func (p *fakePage) printed() string {
	var text strings.Builder
	for _, i := range p.items {
		if i.Kind == "output" {
			text.WriteString(i.Text)
		}
	}
	return text.String()
}

func program(text string) project.Program {
	return project.Program{Files: map[string]string{"answers.scm": text}, Main: "answers.scm"}
}

func (p *fakePage) run(text string) outcome {
	return p.do(request{Type: "run", Program: program(text)})
}

func (p *fakePage) enter(text string) outcome {
	return p.do(request{Type: "enter", Program: program(""), Text: text, Columns: 80})
}

func (p *fakePage) wantPrinted(o outcome, want string) {
	p.Helper()
	if got := p.printed(); got != want || o.Failure != nil {
		p.Errorf("printed %q, with the failure %+v; want %q", got, o.Failure, want)
	}
}

func (p *fakePage) wantFailure(o outcome, want string) {
	p.Helper()
	if o.Failure == nil || !strings.Contains(o.Failure.Message, want) {
		p.Fatalf("the failure is %+v; want %q", o.Failure, want)
	}
}
