package repl

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A Draft is an entry that is still being typed. It says where the entry ends,
// and how to indent and colour its next line.
type Draft struct {
	file *source.File
	tree *reader.Tree
	// open has the nodes that the text ends in, outermost first.
	open []reader.Node
}

// NewDraft returns an empty draft.
func NewDraft() *Draft {
	file := source.NewFile("entry", "")
	return &Draft{file: file, tree: reader.NewTree(value.Unmetered{}, file)}
}

// Add takes a finished line.
func (d *Draft) Add(line string) {
	d.file.Append(line + "\n")
	d.open = unfinishedNodes(slices.Collect(d.tree.TopLevel()))
}

func unfinishedNodes(row []reader.Node) (open []reader.Node) {
	for len(row) > 0 && row[len(row)-1].Unfinished {
		open = append(open, row[len(row)-1])
		row = row[len(row)-1].Children
	}
	return open
}

// IsComplete reports whether the text so far ends between top-level forms.
func (d *Draft) IsComplete() bool { return len(d.open) == 0 }

// IsInText reports whether the next line goes on with a string or a comment, so that its spaces matter.
func (d *Draft) IsInText() bool { return d.openText() != "" }

// openText returns the string or comment that the text ends in, or "".
func (d *Draft) openText() string {
	if last := len(d.open) - 1; last >= 0 && (d.open[last].Kind == reader.Quoted || d.open[last].Kind == reader.Comment) {
		return d.open[last].Text()
	}
	return ""
}

func (d *Draft) openLists() []reader.Node {
	return slices.DeleteFunc(slices.Clone(d.open), func(n reader.Node) bool { return n.Kind != reader.List })
}

// Indentation returns the column at which the next line should start.
func (d *Draft) Indentation() int {
	lists := d.openLists()
	if len(lists) == 0 || d.openText() != "" {
		return 0
	}
	column := func(offset int32) int {
		_, column := d.file.Position(int(offset))
		return column - 1
	}
	list := lists[len(lists)-1]
	inside := column(list.Start + int32(strings.IndexAny(list.Text(), "([")) + 1)
	operator := strings.ToLower(list.Head())
	if operator == "" || isLiteral(operator) {
		return inside
	} else if lexical.LayoutOf(operator).HasBody() {
		return inside + 1
	} else if parts := list.Parts(); len(parts) > 1 {
		return column(parts[1].Start)
	}
	return inside
}

// preview returns the top-level nodes of a line that is not finished yet. They
// begin with any string or comment that is open, which takes skipped bytes.
func (d *Draft) preview(line string) (nodes []reader.Node, skipped int) {
	text := d.openText()
	return slices.Collect(reader.NewTree(value.Unmetered{}, source.NewFile("line", text+line)).TopLevel()), len(text)
}

// A Role is what a character is to someone who colours it.
type Role uint8

// The roles.
const (
	Plain Role = iota
	Keyword
	Literal
	String
	Comment
	Matched // the bracket at the cursor, and its partner
	Stray   // a bracket that closes nothing
)

// Roles returns the role of each character of the next line. The cursor counts
// characters, and is -1 if there is none.
func (d *Draft) Roles(line []rune, cursor int) []Role {
	text := string(line)
	nodes, skipped := d.preview(text)
	byByte, depth, at := make([]Role, skipped+len(text)), len(d.openLists()), int32(-1)
	if cursor >= 0 {
		at = int32(skipped + len(string(line[:cursor])))
	}
	mark := func(n reader.Node, role Role) {
		for i := n.Start; i < n.End; i++ {
			byByte[i] = role
		}
	}
	var matched reader.Node
	for n := range (reader.Node{Kind: reader.List, Unfinished: true, Children: nodes}).All() {
		switch {
		case n.Kind == reader.Comment || n.Kind == reader.DatumComment:
			mark(n, Comment)
		case n.Kind == reader.Quoted:
			mark(n, String)
		case n.Kind == reader.Directive || n.Kind == reader.Word && isLiteral(n.Text()):
			mark(n, Literal)
		case n.Kind == reader.StrayCloser:
			if depth--; depth < 0 {
				mark(n, Stray)
			}
		case n.Kind == reader.List && n.Known():
			if lexical.LayoutOf(strings.ToLower(n.Head())) != lexical.NotKeyword {
				mark(n.Parts()[0], Keyword)
			}
			if !n.Unfinished && (at == n.End || at == n.Start && !matched.Known()) {
				matched = n
			}
		}
	}
	if matched.Known() {
		byByte[matched.Start], byByte[matched.End-1] = Matched, Matched
	}
	roles := make([]Role, 0, len(line))
	for offset := range text {
		roles = append(roles, byByte[skipped+offset])
	}
	return roles
}

// Closes returns the first line of the list that the next line closes with its last
// character, if that list began on an earlier line. Otherwise it returns "".
func (d *Draft) Closes(line string) string {
	nodes, skipped := d.preview(line)
	closers := slices.DeleteFunc(nodes, func(n reader.Node) bool { return n.Kind != reader.StrayCloser })
	lists, count := d.openLists(), len(closers)
	if count == 0 || count > len(lists) || int(closers[count-1].End) != skipped+len(line) {
		return ""
	}
	first, _, _ := strings.Cut(lists[len(lists)-count].Text(), "\n")
	return first
}

func isLiteral(word string) bool {
	// The start of a long number says enough, and costs little on each key.
	isNumber := number.IsNumeral(word[:min(len(word), 40)], 10)
	return isNumber || word[0] == '#'
}
