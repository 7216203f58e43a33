package grade

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A formQueue gives the top-level forms of a script one at a time. It takes over the
// file that a top-level load finds, so that a mistake in one of that file's forms
// costs no more than it would in the script itself.
type formQueue struct {
	*loading
	// next, if it has a file, is still to be opened. It goes on top of open, which has
	// the script and then the files that are being loaded.
	next eval.Script
	open []*openFile
}

// An openFile is a file that is being loaded.
type openFile struct {
	*port.Port
	// mistakes has the runaway forms that are still to be reported.
	mistakes []outline.Runaway
	// early has the forms that are still to be taken ahead of their turn, and taken
	// those that have been.
	early []source.Span
	taken map[int32]bool
}

// A mendedFile is a file without its runaway forms.
type mendedFile struct {
	file     *source.File
	runaways []outline.Runaway
	// early has the requires and macros of a #lang file, which hold in all of it.
	early []source.Span
}

func (w *work) mend(file *source.File) mendedFile {
	mended, known := w.mended[file.Name]
	if known {
		return mended
	}
	var wanted []string
	for _, answer := range w.spec.Answers() {
		wanted = append(wanted, answer.Spellings()...)
	}
	mended.file, mended.runaways = outline.WithoutRunaways(file, wanted)
	for form := range outline.Forms(mended.file) {
		if slices.Contains([]string{"require", "#%require", "define-syntax", "define-syntax-rule"}, form.Head()) && !form.Unfinished {
			mended.early = append(mended.early, form.Span)
		}
	}
	w.mended[file.Name] = mended
	return mended
}

func (q *formQueue) openNext(ctx context.Context) error {
	script, mended := q.next, q.mend(q.next.File)
	script.File, q.next = mended.file, eval.Script{}
	text, err := q.in.Open(ctx, script)
	if err != nil {
		return err
	}
	if script.Main && q.in.Host().IsProgram {
		for name, v := range q.session.supported {
			q.in.Define(name, v) // A program has an environment of its own.
		}
	}
	file := &openFile{Port: text, mistakes: mended.runaways}
	if text.Lang != "" {
		file.early, file.taken = mended.early, map[int32]bool{}
	}
	q.open = append(q.open, file)
	return nil
}

// takeEarly returns the next form that goes ahead of its turn. One that cannot be read
// is left for then.
func (q *formQueue) takeEarly(ctx context.Context, text *openFile) (value.Form, bool) {
	for len(text.early) > 0 {
		ahead := port.FromFile(text.File())
		ahead.Lang, ahead.FoldCase = text.Lang, text.FoldCase
		ahead.MoveTo(int(text.early[0].Start))
		text.early = text.early[1:]
		if form, err := q.in.Read(ctx, ahead); err == nil {
			text.taken[form.Span.Start] = true
			return form, true
		}
	}
	return value.Form{}, false
}

// explainRunaway also marks the submission, since where the form ends is a guess.
func (w *work) explainRunaway(runaway outline.Runaway) error {
	message := "unclosed string: this \" has no matching \" in its form"
	switch runaway.Opener.Text() {
	case "|":
		message = "unclosed symbol: this | has no matching | in its form"
	case "#|":
		message = "unclosed comment: this #| has no matching |#"
	}
	if line, _ := runaway.Form.File.Position(int(runaway.Form.End)); int(runaway.Form.End) < len(runaway.Form.File.Text()) {
		w.flag(fmt.Sprintf("%s: this %s is not closed, so the code was taken to start again at line %d", runaway.Opener, runaway.Opener.Text(), line))
	}
	return &explain.Failure{Kind: value.ReadError, Message: message, Span: runaway.Opener}
}

// take returns io.EOF at the end. With any other error the form has only the span of
// the text that was passed over, and the queue can go on.
func (q *formQueue) take(ctx context.Context) (value.Form, error) {
	for q.next.File != nil || len(q.open) > 0 {
		if q.next.File != nil {
			if err := q.openNext(ctx); err != nil {
				return value.Form{}, err
			}
		}
		last := len(q.open) - 1
		text := q.open[last]
		if len(text.mistakes) > 0 {
			runaway := text.mistakes[0]
			text.mistakes = text.mistakes[1:]
			return value.Form{Span: runaway.Form}, q.explainRunaway(runaway)
		} else if form, ok := q.takeEarly(ctx, text); ok {
			return form, nil
		}
		_, start := text.Window()
		form, err := q.in.Read(ctx, text.Port)
		q.steps += q.in.Usage().Steps
		switch {
		case err != nil:
			_, end := text.Window()
			if explain.AsFailure(err).Kind != value.ReadError || end <= start {
				q.open = q.open[:last] // There is no telling where the next form starts.
			}
			return value.Form{Span: source.Span{File: text.File(), Start: int32(start), End: int32(max(start, end))}}, err
		case form.IsEnd():
			q.open = q.open[:last]
		case text.taken[form.Span.Start]:
		default:
			return form, nil
		}
	}
	return value.Form{}, io.EOF
}

// evaluate runs a form. If that is a call of load, the file's forms are the next to be taken.
func (q *formQueue) evaluate(ctx context.Context, form value.Form) error {
	if form.Datum.IsPair() && form.Datum.Car() == value.Sym("load") {
		q.session.takeOverLoad = func(file *source.File, from source.Span) bool {
			if from == form.Span {
				q.next.File = file
			}
			return from == form.Span
		}
		defer func() { q.session.takeOverLoad = nil }()
	}
	_, err := q.in.Eval(ctx, form)
	if file := q.next.File; file != nil && slices.ContainsFunc(q.open, func(p *openFile) bool { return p.Name() == file.Name }) {
		q.next.File = nil
		return &explain.Failure{Kind: value.FileError, Message: "this file is being loaded already: " + display.Quote(file.Name), Span: form.Span}
	}
	return err
}
