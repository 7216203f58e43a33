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
	return func(yield func(string) bool) {
		isRecord := bytes.HasPrefix(form, []byte(recordOpening))
		// A part is a word or a list directly inside the form, and the keyword is the first.
		depth, parts, wordsInPart := 1, 0, 0
		for i := 1; depth > 0; i++ {
			switch form[i] {
			case ' ', '\n':
			case ';':
				i += bytes.IndexByte(form[i:], '\n')
			case ')':
				depth--
			case '(':
				if depth++; depth == 2 {
					parts, wordsInPart = parts+1, 0
				}
			default:
				start := i
				for c := form[i+1]; c > ' ' && c != '(' && c != ')'; c = form[i+1] {
					i++
				}
				if depth == 1 {
					parts, wordsInPart = parts+1, 0
				}
				wordsInPart++
				// Up to a record's predicate, a part starts with the name that it defines. In a field, they follow.
				if word := form[start : i+1]; parts > 1 && (parts <= 4) == (wordsInPart == 1) && string(word) != "#f" {
					if !yield(strings.TrimPrefix(string(word), index.prefix)) || !isRecord {
						return
					}
				}
			}
		}
	}
}
