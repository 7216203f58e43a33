package eval

import (
	"context"
	"io"
	"slices"

	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

type formReader struct {
	in      *interpreter
	script  engine.Script
	started bool
	// open has the script, and then the files that are being loaded.
	open []*port.Port
}

func (in *interpreter) Forms(script engine.Script) engine.FormReader {
	return &formReader{in: in, script: script}
}

func (r *formReader) Next(ctx context.Context) (form value.Form, err error) {
	_, err = r.in.within(ctx, func() (value.Value, error) {
		form, err = r.read()
		return value.Value{}, err
	})
	if err == nil && len(r.open) == 0 {
		return value.Form{}, io.EOF
	}
	return form, err
}

func (r *formReader) read() (value.Form, error) {
	if !r.started {
		if r.script.Main {
			r.in.follow(r.script.File)
		}
		r.started, r.open = true, []*port.Port{r.in.open(r.script.File)}
	}
	for len(r.open) > 0 {
		last := len(r.open) - 1
		text := r.open[last]
		_, start := text.Window()
		form, err := reader.ReadForm(r.in.machine, text)
		switch {
		case err != nil:
			_, end := text.Window()
			if mistake, ok := err.(*value.Error); !ok || mistake.Kind != value.ReadError || end <= start {
				r.open = r.open[:last] // there is no telling where the next form starts
			}
			return value.Form{Span: source.Span{File: text.File(), Start: int32(start), End: int32(max(start, end))}}, err
		case form.IsEnd():
			r.open = r.open[:last]
		case !r.isPlainLoad(form.Datum):
			return form, nil
		default:
			if err := r.enter(form.Datum.Cdr().Car().Text(), form.Span); err != nil {
				if unplaced, ok := err.(*value.Error); ok && !unplaced.Span.Known() {
					unplaced.Span = form.Span
				}
				return value.Form{Span: form.Span}, err
			}
		}
	}
	return value.Form{}, nil
}

func (r *formReader) isPlainLoad(datum value.Value) bool {
	if !startsWith(datum, "load") || !datum.Cdr().IsPair() || !datum.Cdr().Car().IsString() || !datum.Cdr().Cdr().IsNull() {
		return false
	}
	g, _, _ := r.in.main.Find("load")
	return g != nil && !g.Defined && g.Root() == r.in.std.Variable("load")
}

func (r *formReader) enter(name string, from source.Span) error {
	file, err := r.in.findSource(name, from)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(r.open, func(p *port.Port) bool { return p.Name() == file.Name }) {
		return fileError("this file is being loaded already:", name, nil)
	}
	r.open = append(r.open, r.in.open(file))
	return nil
}
