// Package outline tells what a file of Scheme defines, mentions and loads, without
// running it. It works on the reader's tolerant tree, so the file may have mistakes.
package outline

import (
	"fmt"
	"hash/fnv"
	"iter"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// Forms yields the top-level forms of a file.
func Forms(file *source.File) iter.Seq[reader.Node] {
	return func(yield func(reader.Node) bool) {
		for node := range reader.NewTree(value.Unmetered{}, file).TopLevel() {
			if node.IsDatum() && !yield(node) {
				return
			}
		}
	}
}

// FormAt returns the form that a span starts with. Its places count from there.
func FormAt(span source.Span) reader.Node {
	for form := range Forms(source.NewFile("form", span.Text())) {
		return form
	}
	return reader.Node{}
}

// Head returns the word that a list starts with, in lower case.
func Head(form reader.Node) string { return strings.ToLower(form.Head()) }

// DefinesMacro reports whether a form is the definition of a macro.
func DefinesMacro(form reader.Node) bool {
	return slices.Contains([]string{"define-syntax", "define-syntax-rule", "define-macro", "defmacro"}, Head(form))
}

// Defined returns, in lower case, the variables or the macro that a form defines.
func Defined(form reader.Node) (names []string) {
	words := form.DefinedNames()
	if DefinesMacro(form) && len(form.Parts()) > 1 {
		if words = form.Parts()[1:2]; words[0].Head() != "" {
			words = words[0].Parts()[:1]
		}
	}
	for _, word := range words {
		names = append(names, strings.ToLower(word.Text()))
	}
	return names
}

// Words returns the words of a form in order, and in lower case.
func Words(form reader.Node) (words []string) {
	for node := range form.All() {
		if node.Kind == reader.Word {
			words = append(words, strings.ToLower(node.Text()))
		}
	}
	return words
}

// Fingerprint is the same for forms that differ only in layout and comments.
func Fingerprint(form reader.Node) string {
	hash := fnv.New64a()
	for node := range form.All() {
		switch node.Kind {
		case reader.Word, reader.Quoted:
			fmt.Fprintf(hash, "%s ", node.Text())
		case reader.List, reader.Prefix:
			fmt.Fprintf(hash, "%c%d ", node.Text()[0], len(node.Parts()))
		}
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Loaded returns the files that a form loads, includes or requires by a written name.
func Loaded(form reader.Node) (names []string) {
	// In a require, a name may be at any depth, as inside only-in.
	requireEnd := int32(0)
	for node := range form.All() {
		var operands []reader.Node
		switch head := Head(node); {
		case node.Start < requireEnd:
			operands = []reader.Node{node}
		case head == "load", head == "include", head == "include-ci":
			operands = node.Parts()
		case head == "require", head == "#%require":
			requireEnd = node.End
		}
		for _, operand := range operands {
			if operand.Kind == reader.Quoted {
				names = append(names, strings.Trim(operand.Text(), `"`))
			}
		}
	}
	return names
}

// DefinedBy is Defined for a whole file.
func DefinedBy(file *source.File) (names []string) {
	for form := range Forms(file) {
		names = append(names, Defined(form)...)
	}
	return names
}

// LoadedBy is Loaded for a whole file.
func LoadedBy(file *source.File) (names []string) {
	for form := range Forms(file) {
		names = append(names, Loaded(form)...)
	}
	return names
}

// HasDefinition reports whether a file defines anything, which tells Scheme from prose.
func HasDefinition(file *source.File) bool {
	return len(reader.Definitions(value.Unmetered{}, file)) > 0
}

// IsSpec reports whether a file is a grading spec.
func IsSpec(file *source.File) bool {
	for form := range Forms(file) {
		return Head(form) == "grading-spec"
	}
	return false
}
