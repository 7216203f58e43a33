package diagram

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A definition is a procedure's parameters and body, as they were written.
type definition struct {
	parameters, body value.Value
	// bodyText has the lines of the body, without the margin that they share. It may be empty.
	bodyText []string
}

// asWritten reads a procedure's definition again, so that no macro in it is expanded.
// A procedure that a macro made has only the expanded form.
func (p *procedureFigure) asWritten(m value.Meter) (definition, error) {
	expanded := definition{parameters: p.Parameters, body: p.Body}
	if !p.Span.Known() {
		return expanded, nil
	}
	form, err := reader.Read(m, port.FromString(p.Span.Text()))
	if _, isMistake := err.(*value.Error); err != nil && !isMistake {
		return definition{}, err
	}
	if length, end := form.Spine(); length < 3 || !end.IsNull() {
		return expanded, nil
	}
	keyword, header, body := form.Car(), form.Cdr().Car(), form.Cdr().Cdr()
	switch {
	case keyword == value.Sym("lambda"):
		return definition{header, body, bodyText(m, p.Span)}, nil
	// A curried definition, whose header starts with a list, makes several procedures.
	case keyword == value.Sym("define") && header.IsPair() && header.Car().IsSymbol():
		return definition{header.Cdr(), body, bodyText(m, p.Span)}, nil
	}
	return expanded, nil
}

// bodyText returns the lines of a lambda or a definition from its third part on. It
// returns none if tabs or a ragged margin would spoil them, or if two expressions share a line.
func bodyText(m value.Meter, form source.Span) (lines []string) {
	var parts []reader.Node
	for whole := range reader.NewTree(m, source.NewFile("", form.Text())).TopLevel() {
		parts = whole.Parts()
	}
	if len(parts) < 3 || strings.Contains(form.Text(), "\t") {
		return nil
	}
	for i, next := range parts[3:] {
		if between := form.Text()[parts[2+i].End:next.Start]; !strings.Contains(between, "\n") {
			return nil
		}
	}
	start, end := parts[2].Start, parts[len(parts)-1].End
	_, column := form.File.Position(int(form.Start + start))
	margin := strings.Repeat(" ", column-1)
	for line := range strings.Lines(margin + form.Text()[start:end]) {
		if line = strings.TrimRight(line, " \n"); line == "" {
			continue
		}
		line, hasMargin := strings.CutPrefix(line, margin)
		if !hasMargin {
			return nil
		}
		lines = append(lines, line)
	}
	return lines
}

// parameterNames returns the names in a list of parameters. A marker such as #!optional, or the
// dot before a rest parameter, goes with the name after it.
func parameterNames(parameters value.Value) (names []string) {
	count, rest := parameters.Spine()
	marker := ""
	for range count {
		if name := printer.Brief(parameters.Car()); strings.HasPrefix(name, "#!") {
			marker = name + " "
		} else {
			names, marker = append(names, marker+name), ""
		}
		parameters = parameters.Cdr()
	}
	if rest.IsSymbol() {
		names = append(names, ". "+printer.Brief(rest))
	}
	return names
}

const bodyLabel = "body: "

// procedureLines returns the parameters and the body of a procedure, to fit a width.
func (s *scene) procedureLines(m value.Meter, p *procedureFigure, width int) ([]string, error) {
	written, err := p.asWritten(m)
	if err != nil {
		return nil, err
	}
	maxBodyLines := s.limits.bodyLines
	bodyLines := written.bodyText
	isTooWide := func(line string) bool { return len(bodyLabel)+display.Width(line) > width }
	if len(bodyLines) == 0 || slices.ContainsFunc(bodyLines[:min(len(bodyLines), maxBodyLines)], isTooWide) {
		if bodyLines, err = codeLines(m, written.body, width-len(bodyLabel)); err != nil {
			return nil, err
		}
	}
	if s.hasManyProcedures && !p.isHandedOut {
		const smallWidth = 20
		width, maxBodyLines = smallWidth, 1
	}
	if len(bodyLines) > maxBodyLines {
		bodyLines = bodyLines[:maxBodyLines]
		bodyLines[maxBodyLines-1] += " ..."
	}
	lines := wrapped("parameters:", parameterNames(written.parameters), width)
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

// wrapped returns a label and then names, in lines that fit a width. There are commas between
// them, except before the dot of a rest parameter.
func wrapped(label string, names []string, width int) []string {
	lines := []string{label}
	for i, name := range names {
		if i < len(names)-1 && !strings.HasPrefix(names[i+1], ". ") {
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

// cutToWidth ends text with dots if it would take more columns than width. It cuts
// between words, unless that loses more than half of the room.
func cutToWidth(text string, width int) string {
	cut := text
	for count := width - len("..."); display.Width(cut) > width && count >= 0; count-- {
		cut = display.Head(text, count)
	}
	if space := strings.LastIndex(cut, " "); cut != text && display.Width(cut[:space+1]) >= width/2 {
		return cut[:space+1] + "..."
	}
	return cut
}
