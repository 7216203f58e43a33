// Package reader turns text into data, with source positions. It is a part of
// Pontoon's own workings: other modules should use package pontoon.
//
// One scanner finds the tokens, and two things are built from them. Read gives the
// data that a program is made of. Its parser has a stack of its own, so nesting is
// bounded only by memory. After a mistake it goes on to the end of the datum and
// reports the first one, which leaves the port where the next datum starts.
//
// A Tree gives the text as it was written, with its comments, and takes any text
// at all. It is for tools that look at code without running it.
package reader

import (
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Read returns the next datum of an open textual input port, or value.EOF.
//
// A mistake in the text is a *value.Error of kind ReadError. If more input could
// have completed the datum, its cause is io.ErrUnexpectedEOF. Errors of the port
// and the meter are passed on unchanged.
func Read(m value.Meter, p *port.Port) (value.Value, error) {
	form, err := read(m, p, false)
	return form.Datum, err
}

// ReadForm is Read for code: it also says where each part was written.
func ReadForm(m value.Meter, p *port.Port) (value.Form, error) { return read(m, p, true) }

func read(m value.Meter, in *port.Port, withSpans bool) (value.Form, error) {
	in.Forget()
	text, offset := in.Window()
	p := parser{
		scanner:   scanner{meter: m, port: in, text: text, offset: offset, metered: offset, racket: in.Lang != ""},
		file:      in.File(),
		withSpans: withSpans,
	}
	datum := p.parse()
	in.MoveTo(p.offset)
	if in.IsConsole() && !p.ended && p.err == nil {
		in.DropLineEnd()
	}
	switch {
	case p.err != nil:
		return value.Form{}, p.err
	case p.mistake != nil:
		return value.Form{}, p.mistake
	}
	p.fillHoles()
	return value.Form{Datum: datum.value, Span: p.span(datum.start, datum.end), Cars: p.cars, FoldedUnasked: in.FoldCase && !in.CaseDirected, Lang: in.Lang}, nil
}

func (p *parser) span(start, end int) source.Span {
	return source.Span{File: p.file, Start: int32(start), End: int32(end)}
}

// fail notes a mistake, and returns it so that hints can be added. Only the first
// is reported.
func (p *parser) fail(start, end int, message string) *value.Error {
	e := &value.Error{Kind: value.ReadError, Message: message, Span: p.span(start, end)}
	if p.mistake == nil {
		p.mistake = e
	}
	return e
}
