package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/internal/value"
)

const (
	// pulseInterval is the longest that a job goes on without letting Stop in.
	pulseInterval = 20 * time.Millisecond
	// A pulse carries about as much text as a page can draw in one frame.
	bytesPerPulse, linesPerPulse = 16 << 10, 250
)

// A link is a job's connection to the page.
type link struct {
	send    func(message []byte)
	resumed chan struct{}
	// answers has lines of input, and "" for its end.
	answers chan string

	job       context.Context
	lastPulse time.Time
	progress  string
	// stepNow, if not nil, returns the step that output belongs to.
	stepNow func() int64

	// unsent is the output since the last pulse, and text is that of its last item, if that is still growing.
	unsent                   []item
	text                     strings.Builder
	unsentBytes, unsentLines int
	// row is the end of the last line of text, which may be a question.
	row string
}

// An item is a piece of output.
type item struct {
	// Kind is output, stderr, remark, picture, file or warning.
	Kind string `json:"kind"`
	// Text is also a picture's description, and a file's name.
	Text   string         `json:"text"`
	SVG    string         `json:"svg,omitempty"`
	Data   []byte         `json:"data,omitempty"`
	Report *report.Report `json:"report,omitempty"`
	Step   int64          `json:"step,omitempty"`
}

// An event is a message to the page: a pulse, a question, or the end of a job.
type event struct {
	Type     string `json:"type"`
	Items    []item `json:"items"`
	Progress string `json:"progress,omitempty"`
	// AsksForCard says that Hit and Stand are the answers to a question.
	AsksForCard bool     `json:"asksForCard,omitempty"`
	Outcome     *outcome `json:"outcome,omitempty"`
}

func newLink(send func([]byte)) *link {
	return &link{send: send, resumed: make(chan struct{}, 1), answers: make(chan string, 1)}
}

func (l *link) begin(job context.Context) {
	l.job, l.lastPulse, l.progress, l.row = job, time.Now(), "", ""
	// An answer may have crossed the Stop of the last job.
	select {
	case <-l.answers:
	default:
	}
}

func (l *link) finish(o outcome) { l.emit(event{Type: "done", Outcome: &o}) }

func (l *link) emit(e event) {
	l.endText()
	e.Items, e.Progress = append([]item{}, l.unsent...), l.progress
	l.unsent, l.unsentBytes, l.unsentLines = nil, 0, 0
	message, err := json.Marshal(e)
	if err != nil {
		panic("engine: an event is not JSON: " + err.Error())
	}
	l.send(message)
}

// yield is the interpreter's hook for each poll.
func (l *link) yield() {
	if time.Since(l.lastPulse) >= pulseInterval {
		l.pulse()
	}
}

func (l *link) pulse() {
	l.emit(event{Type: "pulse"})
	<-l.resumed
	l.lastPulse = time.Now()
}

func (l *link) step() int64 {
	if l.stepNow == nil {
		return 0
	}
	return l.stepNow()
}

// isUnwanted reports whether output comes after Stop, which the program itself meets only at its
// next poll. A stepped program's is still wanted, since that is only paused.
func (l *link) isUnwanted() bool { return l.job.Err() != nil && l.stepNow == nil }

// show sends an item that stands on lines of its own.
func (l *link) show(i item) {
	if l.isUnwanted() {
		return
	}
	l.endText()
	i.Step = l.step()
	l.unsent, l.row = append(l.unsent, i), ""
	l.pulse()
}

func (l *link) endText() {
	if l.text.Len() > 0 {
		l.unsent[len(l.unsent)-1].Text = l.text.String()
		l.text.Reset()
	}
}

// A stream is the program's standard output or standard error.
type stream struct {
	*link
	kind string
}

// Write cuts a long text short at Stop.
func (s stream) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0 && !s.isUnwanted(); {
		size := min(len(rest), bytesPerPulse/16)
		for size < len(rest) && !utf8.RuneStart(rest[size]) {
			size++
		}
		s.print(rest[:size])
		if rest = rest[size:]; s.unsentBytes >= bytesPerPulse || s.unsentLines >= linesPerPulse {
			if s.pulse(); s.job.Err() != nil {
				break
			}
		}
	}
	return len(data), nil
}

func (s stream) print(text []byte) {
	if last := len(s.unsent) - 1; s.text.Len() == 0 || s.unsent[last].Kind != s.kind || s.unsent[last].Step != s.step() {
		s.endText()
		s.unsent, s.unsentLines = append(s.unsent, item{Kind: s.kind, Step: s.step()}), s.unsentLines+1
	}
	s.text.Write(text)
	s.unsentBytes, s.unsentLines = s.unsentBytes+len(text), s.unsentLines+bytes.Count(text, []byte("\n"))
	const longestQuestion = 64
	row := s.row + string(text[max(0, len(text)-longestQuestion):])
	s.row = row[max(0, len(row)-longestQuestion):]
}

// ask waits for a line of input.
func (l *link) ask(afterCardQuestion bool) (line string, askedForCard bool, err error) {
	// The question is known by its words, since students paste the sheet's own interactive-strategy
	// and user-says-y? into their files.
	question := strings.ToLower(strings.TrimSpace(l.row))
	askedForCard = strings.HasSuffix(question, "another card (y/n)?") || afterCardQuestion && strings.HasSuffix(question, "answer y or n:")
	l.row = ""
	l.emit(event{Type: "ask", AsksForCard: askedForCard})
	select {
	case line = <-l.answers:
	case <-l.job.Done():
		return "", false, value.Cancelled(l.job)
	}
	if l.lastPulse = time.Now(); line == "" {
		err = io.EOF
	}
	return line, askedForCard, err
}
