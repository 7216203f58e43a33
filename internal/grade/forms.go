package grade

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A formQueue gives the top-level forms of a script one at a time. A top-level
// (load "file") stands for the forms of that file, so that a mistake in one of them
// costs no more than it would in the script itself.
type formQueue struct {
	in    *eval.Interpreter
	steps *int64 // gets what reading costs
	// next, if it has a file, is still to be opened. It goes on top of open, which has
	// the script and then the files that are being loaded.
	next eval.Script
	open []*port.Port
}

// take returns io.EOF at the end. With any other error the form has only the span of
// the text that was passed over, and the queue can go on.
func (q *formQueue) take(ctx context.Context) (value.Form, error) {
	for q.next.File != nil || len(q.open) > 0 {
		if q.next.File != nil {
			text, err := q.in.Open(ctx, q.next)
			if q.next = (eval.Script{}); err != nil {
				return value.Form{}, err
			}
			q.open = append(q.open, text)
		}
		last := len(q.open) - 1
		text := q.open[last]
		_, start := text.Window()
		form, err := q.in.Read(ctx, text)
		*q.steps += q.in.Usage().Steps
		switch {
		case err != nil:
			_, end := text.Window()
			if explain.AsFailure(err).Kind != value.ReadError || end <= start {
				q.open = q.open[:last] // There is no telling where the next form starts.
			}
			return value.Form{Span: source.Span{File: text.File(), Start: int32(start), End: int32(max(start, end))}}, err
		case form.IsEnd():
			q.open = q.open[:last]
		case !q.isPlainLoad(form.Datum):
			return form, nil
		default:
			if q.next.File, err = q.find(ctx, form); err != nil {
				failure := explain.AsFailure(err)
				failure.Span = cmp.Or(failure.Span, form.Span)
				return value.Form{Span: form.Span}, failure
			}
		}
	}
	return value.Form{}, io.EOF
}

func (q *formQueue) isPlainLoad(datum value.Value) bool {
	if count, end := datum.Spine(); count != 2 || !end.IsNull() || datum.Car() != value.Sym("load") || !datum.Cdr().Car().IsString() {
		return false
	}
	entry, _ := q.in.Describe("load")
	return entry.Topic != "" && slices.Contains(q.in.Names(), "load") // It is the standard one, and in scope.
}

func (q *formQueue) find(ctx context.Context, load value.Form) (*source.File, error) {
	name := load.Datum.Cdr().Car()
	file, err := q.in.FindSource(ctx, name.Text(), load.Span)
	if err == nil && slices.ContainsFunc(q.open, func(p *port.Port) bool { return p.Name() == file.Name }) {
		return nil, &value.Error{Kind: value.FileError, Message: "this file is being loaded already:", Irritants: []value.Value{name}}
	}
	return file, err
}
