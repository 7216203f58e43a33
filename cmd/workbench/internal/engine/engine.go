// Package engine is the Go side of one of the page's workers: it does jobs, one at a time,
// and speaks JSON. It knows no browser, so its tests run natively. page/src/engine/protocol.ts
// has the same messages as types of TypeScript.
//
// A worker takes messages only while its Go code is blocked. So a job sends a pulse every few
// milliseconds, with its output so far, and waits for the page to answer. That is what lets Stop
// in, and it keeps a program from printing faster than the page can draw.
package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
)

// An Engine keeps what lasts between jobs.
type Engine struct {
	page  *link
	given project.Given
	// stop ends the latest job.
	stop context.CancelCauseFunc

	session *session
	steps   steps
	table   table
}

// A request is any message from the page. Each type uses a few of the fields.
type request struct {
	Type    string          `json:"type"`
	Given   project.Given   `json:"given"`
	Program project.Program `json:"program"`
	// Text is an entry at the prompt, a line of input, or the expression to step.
	Text string `json:"text"`
	// Columns is the room for text, and Pixels that for a diagram.
	Columns int `json:"columns"`
	Pixels  int `json:"pixels"`

	Stepping stepping `json:"stepping"`
	Move     move     `json:"move"`
	House    seat     `json:"house"`
	Player   seat     `json:"player"`
}

const bloatedBytes = 192 << 20

var errStopped = errors.New("stopped")

// New returns an engine that gives its messages to send.
func New(send func(message []byte)) *Engine {
	return &Engine{page: newLink(send), stop: func(error) {}}
}

// Receive takes a message from the page, and never blocks. The page starts a job only after the last is done.
func (e *Engine) Receive(message []byte) error {
	var r request
	if err := json.Unmarshal(message, &r); err != nil {
		return err
	}
	switch r.Type {
	case "give":
		e.given = r.Given
	case "stop":
		e.stop(errStopped)
	case "resume":
		offer(e.page.resumed, struct{}{})
	case "answer":
		offer(e.page.answers, r.Text+"\n")
	case "endInput":
		offer(e.page.answers, "")
	default:
		ctx, stop := context.WithCancelCause(context.Background())
		e.stop = stop
		e.page.begin(ctx)
		go func() { e.page.finish(e.do(ctx, r)) }()
	}
	return nil
}

func offer[T any](to chan<- T, message T) {
	select {
	case to <- message:
	default:
	}
}

// An outcome is how a job ended. It may have both a result and a failure.
type outcome struct {
	Names    []Name         `json:"names,omitempty"`
	Position *position      `json:"position,omitempty"`
	Marks    *marks         `json:"marks,omitempty"`
	Game     *game          `json:"game,omitempty"`
	Odds     *odds          `json:"odds,omitempty"`
	Failure  *report.Report `json:"failure,omitempty"`
	Stopped  bool           `json:"stopped,omitempty"`
	// IsBloated says that the engine has taken far more memory than it starts with.
	IsBloated bool `json:"isBloated,omitempty"`
}

func (e *Engine) do(ctx context.Context, r request) (o outcome) {
	var err error
	switch r.Type {
	case "run":
		err = e.run(ctx, r)
		o.Names = e.session.names()
	case "enter":
		err = e.enter(ctx, r)
		o.Names = e.session.names()
	case "check":
		o.Marks, err = e.check(ctx, r.Program)
	case "step":
		o.Position, err = e.startSteps(ctx, r)
	case "move":
		o.Position, err = e.moveSteps(ctx, r)
	case "deal", "hit", "stand":
		o.Game, err = e.play(ctx, r)
	case "odds":
		o.Odds, err = e.odds(ctx, r)
	default:
		err = fmt.Errorf("there is no job called %q", r.Type)
	}
	if err != nil {
		o.Failure, o.Stopped = report.Of(err), ctx.Err() != nil
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	o.IsBloated = memory.Sys > bloatedBytes
	return o
}
