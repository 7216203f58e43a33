package engine

import (
	"context"
	"errors"

	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/source"
)

// stepping says what to step, besides the request's expression.
type stepping struct {
	// Model is "substitution" or "environment".
	Model       string `json:"model"`
	Short       bool   `json:"short"`
	NormalOrder bool   `json:"normalOrder"`
	// FromCheck says that the expression is a check's call, which may use the spec's helpers.
	FromCheck bool `json:"fromCheck"`
}

// A move is a way through the steps.
type move struct {
	// Kind is into, over, out, continue, or goto, which goes to the step To.
	Kind        string       `json:"kind"`
	Backwards   bool         `json:"backwards"`
	To          int64        `json:"to"`
	Breakpoints []breakpoint `json:"breakpoints"`
}

type breakpoint struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// steps are those of one model.
type steps interface {
	move(ctx context.Context, r request) (*position, error)
	close()
}

// A position is one step, as the page shows it. Steps count from 1.
type position struct {
	Number int64 `json:"number"`
	First  int64 `json:"first"`
	Last   int64 `json:"last"`
	// Complete says that there are no steps after Last.
	Complete bool          `json:"complete"`
	Place    *report.Place `json:"place,omitempty"`
	// Code and Says tell what happens at the step, and Remark why a move ended there.
	Code   string `json:"code,omitempty"`
	Says   string `json:"says"`
	Remark string `json:"remark,omitempty"`
	// Failure is what ended the steps at this one.
	Failure *report.Report `json:"failure,omitempty"`

	Rewritings []rewriting `json:"rewritings,omitempty"`
	// NeedsEnvironments says that the failure is one of the substitution model, and not of the program.
	NeedsEnvironments bool    `json:"needsEnvironments,omitempty"`
	Frames            *frames `json:"frames,omitempty"`
}

const atBreakpoint = "Stopped at a breakpoint."

// startSteps runs the program afresh, so that the steps are always those of the text beside them.
func (e *Engine) startSteps(ctx context.Context, r request) (p *position, err error) {
	if e.steps != nil {
		e.steps.close()
	}
	e.steps, e.page.stepNow = nil, nil
	if r.Stepping.Model == "environment" {
		err = e.startEnvironmentSteps(ctx, r)
	} else {
		err = e.startRewriting(ctx, r)
	}
	if err != nil {
		return nil, err
	}
	r.Move = move{Kind: "goto", To: 1, Breakpoints: r.Move.Breakpoints}
	return e.steps.move(ctx, r)
}

func (e *Engine) moveSteps(ctx context.Context, r request) (*position, error) {
	if e.steps == nil {
		return nil, errors.New("there are no steps; press Start")
	}
	return e.steps.move(ctx, r)
}

// typed returns the text of a field as a file, which reports do not take for one of the user's.
func typed(text string) *source.File {
	file := source.NewFile("expression", text)
	file.Streamed = true
	return file
}

func unchanged(*course.Options) {}
