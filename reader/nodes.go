package reader

import (
	"iter"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// IsDatum reports whether the reader would make a datum of n.
func (n Node) IsDatum() bool { return n.Kind < Comment }

// Parts returns the children of n that are data.
func (n Node) Parts() []Node {
	return slices.DeleteFunc(slices.Clone(n.Children), func(child Node) bool { return !child.IsDatum() })
}

// Head returns the word that a list starts with, as it was written, or "".
func (n Node) Head() string {
	if at := slices.IndexFunc(n.Children, Node.IsDatum); n.Kind == List && at >= 0 && n.Children[at].Kind == Word {
		return n.Children[at].Text()
	}
	return ""
}

// All yields n and all that is in it, in the order of the text, but does not look
// into what a #; hides.
func (n Node) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for rows := [][]Node{{n}}; len(rows) > 0; {
			top := len(rows) - 1
			if len(rows[top]) == 0 {
				rows = rows[:top]
				continue
			}
			next := rows[top][0]
			if rows[top] = rows[top][1:]; !yield(next) {
				return
			} else if next.IsDatum() {
				rows = append(rows, next.Children)
			}
		}
	}
}

// DefinedNames returns the words by which a top-level form names the variables
// that it defines. It knows the standard definitions, and not a user's macros.
func (n Node) DefinedNames() (names []Node) {
	for forms := []Node{n}; len(forms) > 0; forms = forms[1:] {
		var targets []Node
		switch form, head := forms[0], strings.ToLower(forms[0].Head()); head {
		case "begin":
			forms = append(forms, form.Parts()[1:]...)
		case "define", "define-integrable":
			for targets = form.Parts()[1:]; len(targets) > 0 && targets[0].Kind == List; {
				targets = targets[0].Parts()
			}
			targets = targets[:min(1, len(targets))]
		case "define-values":
			if parts := form.Parts(); len(parts) > 1 {
				targets = slices.Collect(parts[1].All())
			}
		case "define-record-type":
			for i, part := range form.Parts()[1:] {
				// The type and the constructor come first in their lists, and a field's
				// procedures come after its name.
				if inner := part.Parts(); len(inner) == 0 {
					targets = append(targets, part)
				} else if i < 2 {
					targets = append(targets, inner[0])
				} else {
					targets = append(targets, inner[1:]...)
				}
			}
		}
		names = append(names, slices.DeleteFunc(targets, func(target Node) bool { return target.Kind != Word })...)
	}
	return names
}

// Definitions returns the words by which a finished file names its top-level variables.
// Inside a form that is never closed, a list at the margin counts as top-level.
func Definitions(m value.Meter, file *source.File) []source.Span {
	if known := file.Definitions.Load(); known != nil {
		return *known
	}
	var names []source.Span
	t := NewTree(m, file)
	for top := range t.TopLevel() {
		names = AppendDefinitions(names, top)
	}
	if t.err == nil {
		file.Definitions.Store(&names)
	}
	return names
}

// AppendDefinitions adds what Definitions finds in one top-level form.
func AppendDefinitions(names []source.Span, top Node) []source.Span {
	for form := range top.All() {
		if form.Start == top.Start || form.File.Text()[form.Start-1] == '\n' {
			for _, name := range form.DefinedNames() {
				names = append(names, name.Span)
			}
		}
		if !top.Unfinished {
			break
		}
	}
	return names
}

// Around returns the nodes that span lies in, outermost first. To stay quick it gives up
// on a file of over a megabyte.
func Around(span source.Span) (around []Node) {
	if !span.Known() || len(span.File.Text()) > 1<<20 {
		return nil
	}
	for top := range NewTree(value.Unmetered{}, span.File).TopLevel() {
		for row := []Node{top}; ; {
			at := slices.IndexFunc(row, func(n Node) bool { return n.Contains(span) })
			if at < 0 {
				break
			}
			around, row = append(around, row[at]), row[at].Children
		}
		if top.End >= span.End {
			break
		}
	}
	return around
}

// FirstWord returns the word that the text at span starts with, inside any
// parentheses, or "".
func FirstWord(span source.Span) string {
	s := scanner{meter: value.Unmetered{}, text: span.Text()}
	t := s.next()
	for t.kind == openToken {
		t = s.next()
	}
	if t.kind != wordToken && t.kind != quotedToken {
		return ""
	}
	return s.text[t.start:t.end]
}

// WordBefore returns the word that touches the start of span, as in f(x), unless
// that word starts a list.
func WordBefore(span source.Span) string {
	line, _ := span.File.Position(int(span.Start))
	s := scanner{meter: value.Unmetered{}, text: span.File.Text()[:span.Start], offset: span.File.LineStart(line)}
	var before, last token
	for t := s.nextOrComment(); t.kind != endToken; t = s.nextOrComment() {
		before, last = last, t
	}
	if last.kind != wordToken || last.end != len(s.text) || before.kind == openToken && before.end == last.start {
		return ""
	}
	return s.text[last.start:last.end]
}

// CommentAbove returns the words of the comment whose lines stand at the margin,
// right above the line on which span starts.
func CommentAbove(span source.Span) string {
	var lines []string
	for line, _ := span.File.Position(int(span.Start)); span.File.LineStart(line) > 0; line-- {
		s := scanner{meter: value.Unmetered{}, text: span.File.Line(line - 1)}
		if t := s.nextOrComment(); t.kind != commentToken || s.text[0] != ';' {
			break
		}
		lines = slices.Insert(lines, 0, strings.TrimLeft(s.text, "; "))
	}
	return strings.Join(lines, " ")
}
