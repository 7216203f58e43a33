package expand

import (
	"bytes"
	"iter"
	"strings"
)

// The index finds the prelude's definitions by their layout, since the reader would slow start-up.
// Package prelude states the rules that this relies on.

const macroOpening, recordOpening = "(define-syntax ", "(define-record-type "

// topLevelForms yields where each form starts, and where the line before the next one ends.
func topLevelForms(text []byte) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for end := bytes.Index(text, []byte("\n(")); end >= 0 && end < len(text); {
			start := end + 1
			end = len(text)
			if length := bytes.Index(text[start:], []byte("\n(")); length >= 0 {
				end = start + length
			}
			if !yield(start, end) {
				return
			}
		}
	}
}

// namesDefinedBy yields the names of a definition, without any prefix of the index's own.
func (index *Index) namesDefinedBy(form []byte) iter.Seq[string] {
	const keyword, name, predicate = 0, 1, 3 // A record's constructor comes between the last two, and then its fields.
	return func(yield func(string) bool) {
		isRecord := bytes.HasPrefix(form, []byte(recordOpening))
		for w := range wordsOf(form) {
			isDefined := w.startsPart
			if w.part > predicate {
				isDefined = !w.startsPart // A field's procedures follow its name.
			}
			if w.part == keyword || !isDefined || string(w.text) == "#f" {
				continue
			}
			if !yield(strings.TrimPrefix(string(w.text), index.prefix)) || w.part == name && !isRecord {
				return
			}
		}
	}
}

// A word is a name in a form. The form's parts are its own elements, counted from 0.
type word struct {
	text       []byte
	part       int
	startsPart bool
}

// wordsOf yields the words of a form. It knows nothing of strings or characters, so it must be stopped before any.
func wordsOf(form []byte) iter.Seq[word] {
	return func(yield func(word) bool) {
		depth, part, wordsInPart := 1, -1, 0
		for i := 1; depth > 0; i++ {
			c := form[i]
			if depth == 1 && c > ' ' && c != ';' {
				part, wordsInPart = part+1, 0
			}
			switch {
			case c == ';':
				i += bytes.IndexByte(form[i:], '\n')
			case c == '(':
				depth++
			case c == ')':
				depth--
			case c > ' ':
				start := i
				for form[i+1] > ' ' && form[i+1] != '(' && form[i+1] != ')' {
					i++
				}
				if wordsInPart++; !yield(word{form[start : i+1], part, wordsInPart == 1}) {
					return
				}
			}
		}
	}
}
