package diagram

import (
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// asWritten returns a procedure's parameters and body as its definition has them,
// with no macro expanded. One that a macro made has only the expanded form.
func (p *procedureFigure) asWritten(m value.Meter) (parameters, body value.Value, err error) {
	if !p.Span.Known() {
		return p.Parameters, p.Body, nil
	}
	form, err := reader.Read(m, port.FromString(p.Span.Text()))
	if _, isMistake := err.(*value.Error); err != nil && !isMistake {
		return value.Value{}, value.Value{}, err
	}
	if length, end := form.Spine(); length >= 3 && end.IsNull() {
		keyword, header, body := form.Car(), form.Cdr().Car(), form.Cdr().Cdr()
		switch {
		case keyword == value.Sym("lambda"):
			return header, body, nil
		// A curried definition, whose header starts with a list, makes several procedures.
		case keyword == value.Sym("define") && header.IsPair() && header.Car().IsSymbol():
			return header.Cdr(), body, nil
		}
	}
	return p.Parameters, p.Body, nil
}

// parameterNames returns the names in a list of parameters. A rest parameter has dots after it.
func parameterNames(parameters value.Value) (names []string) {
	count, rest := parameters.Spine()
	for range count {
		names, parameters = append(names, printer.Brief(parameters.Car())), parameters.Cdr()
	}
	if rest.IsSymbol() {
		names = append(names, printer.Brief(rest)+" ...")
	}
	return names
}

const bodyLabel = "body: "

// procedureLines returns the parameters and the body of a procedure, to fit a width.
func (s *scene) procedureLines(m value.Meter, p *procedureFigure, width int) ([]string, error) {
	parameters, body, err := p.asWritten(m)
	if err != nil {
		return nil, err
	}
	maxBodyLines := s.limits.bodyLines
	bodyLines, err := codeLines(m, body, width-len(bodyLabel))
	if err != nil {
		return nil, err
	}
	if s.hasManyProcedures && !p.isHandedOut {
		const smallWidth = 20
		width, maxBodyLines = smallWidth, 1
	}
	if len(bodyLines) > maxBodyLines {
		bodyLines = bodyLines[:maxBodyLines]
		bodyLines[maxBodyLines-1] += " ..."
	}
	lines := wrapped("parameters:", parameterNames(parameters), width)
	if len(lines) > s.limits.bodyLines {
		lines = append(lines[:s.limits.bodyLines], "  ...")
	}
	label := bodyLabel
	for _, line := range bodyLines {
		lines, label = append(lines, label+line), strings.Repeat(" ", len(bodyLabel))
	}
	for i, line := range lines {
		lines[i] = cutToWidth(display.Escape(display.Head(line, 2*width)), width)
	}
	return lines, nil
}

// codeLines lays out a list of expressions.
func codeLines(m value.Meter, expressions value.Value, width int) ([]string, error) {
	var text strings.Builder
	out := printer.Output{Meter: m, Port: port.FromWriter("body", &text)}
	for expression := range expressions.Elements() {
		if err := out.Pretty(expression, width); err != nil {
			return nil, err
		}
		if err := printer.Emit(m, out.Port, []byte("\n")); err != nil {
			return nil, err
		}
	}
	if err := out.Port.Flush(); err != nil {
		return nil, err
	}
	return strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n"), nil
}

// wrapped returns a label and then names, with commas between them, in lines that fit a width.
func wrapped(label string, names []string, width int) []string {
	lines := []string{label}
	for i, name := range names {
		if i < len(names)-1 {
			name += ","
		}
		if last := &lines[len(lines)-1]; display.Width(*last+" "+name) <= width {
			*last += " " + name
		} else {
			lines = append(lines, "  "+name)
		}
	}
	return lines
}

// cutToWidth ends text with dots if it would take more columns than width.
func cutToWidth(text string, width int) string {
	cut := text
	for count := width - len("..."); display.Width(cut) > width && count >= 0; count-- {
		cut = display.Head(text, count)
	}
	return cut
}
