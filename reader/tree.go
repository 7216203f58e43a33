package reader

import (
	"iter"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A NodeKind says what a Node is.
type NodeKind uint8

// The kinds of node. Those from Comment on stand for no datum.
const (
	Word   NodeKind = iota // a symbol, a number, a dot, or an atom that starts with #
	Quoted                 // a string or a |symbol|
	List                   // a list, a vector or a bytevector, with its brackets
	Prefix                 // a quote, a comma or a label, with the datum after it

	Comment      // of either kind
	DatumComment // #; with the datum after it
	Directive    // #!fold-case, #!no-fold-case or a #lang line
	StrayCloser  // a closing bracket with nothing to close
)

// A Node is a piece of text as it was written.
type Node struct {
	source.Span
	Kind NodeKind
	// Unfinished says that the text ends inside the node.
	Unfinished bool
	Children   []Node
}

// A Tree reads the nodes of a file, which may grow meanwhile.
type Tree struct {
	scanner
	file *source.File
	// pending has the top-level node in progress and, in a flat row, all that is in
	// it so far. Open has the indices of the unfinished ones, outermost first.
	pending []Node
	open    []int
}

// NewTree returns the tree of file. If the meter refuses, the text seems to end.
func NewTree(m value.Meter, file *source.File) *Tree {
	return &Tree{scanner: scanner{meter: m}, file: file}
}

// TopLevel yields the top-level nodes that it has not yielded yet. If the last is
// unfinished, it is valid only until the next call, which takes it up again.
func (t *Tree) TopLevel() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		t.text = t.file.Text()
		for count := 1; ; count++ {
			next := t.nextOrComment()
			if next.kind == endToken || next.kind == unclosedToken {
				t.offset = next.start
				if unfinished := t.unfinished(next); len(unfinished) > 0 {
					yield(unfinished[0])
				}
				return
			}
			const nodesPerCharge, nodeSize = 1024, 2 * 48
			if count%nodesPerCharge == 0 && t.err == nil {
				t.err = t.meter.Alloc(nodesPerCharge * nodeSize)
			}
			if t.add(next); len(t.open) == 0 {
				whole := t.pending[0]
				if t.pending, count = t.pending[:0], 0; !yield(whole) {
					return
				}
			}
		}
	}
}

func (t *Tree) node(from token) Node {
	n := Node{Span: source.Span{File: t.file, Start: int32(from.start), End: int32(from.end)}}
	switch from.kind {
	case openToken:
		n.Kind, n.Unfinished = List, true
	case prefixToken, labelToken:
		n.Kind, n.Unfinished = Prefix, true
	case skipToken:
		n.Kind, n.Unfinished = DatumComment, true
	case closeToken:
		n.Kind = StrayCloser
	case commentToken, quotedToken, unclosedToken:
		if n.Kind, n.Unfinished = Comment, from.kind == unclosedToken; strings.ContainsAny(n.Text()[:1], `"|`) || strings.HasPrefix(n.Text(), hereStringOpener) {
			n.Kind = Quoted
		}
	default:
		if _, isDirective := caseDirective(n.Text()); isDirective || from.kind == langToken {
			n.Kind = Directive
		}
	}
	return n
}

func (t *Tree) add(next token) {
	n := t.node(next)
	switch {
	case n.Unfinished:
		t.open, t.pending = append(t.open, len(t.pending)), append(t.pending, n)
		return
	case n.Kind == StrayCloser && len(t.open) > 0:
		// A prefix that still waits for its datum ends with the list around it.
		for n.Kind != List && len(t.open) > 0 {
			n = t.close(n.End)
		}
	default:
		t.pending = append(t.pending, n)
	}
	for n.IsDatum() && len(t.open) > 0 && t.pending[t.open[len(t.open)-1]].Kind != List {
		n = t.close(n.End)
	}
}

// close finishes the innermost open node, and returns it.
func (t *Tree) close(end int32) Node {
	at := t.open[len(t.open)-1]
	n := &t.pending[at]
	n.End, n.Unfinished, n.Children = end, false, slices.Clone(t.pending[at+1:])
	t.open, t.pending = t.open[:len(t.open)-1], t.pending[:at+1]
	return *n
}

// unfinished gives the open nodes their children so far, and leaves them open. The
// result starts with the outermost node that the text ends in, if there is one.
func (t *Tree) unfinished(last token) []Node {
	row := t.pending
	if last.kind == unclosedToken {
		row = append(row, t.node(last))
	}
	for _, at := range slices.Backward(t.open) {
		row[at].End, row[at].Children = int32(last.end), row[at+1:]
		row = row[:at+1]
	}
	return row
}
