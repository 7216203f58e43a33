// Package source names places in program text.
package source

import (
	"fmt"
	"path/filepath"
	"sort"
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

// A File is program text, in UTF-8 with every line ended by "\n".
type File struct {
	Name string
	// Builtin marks Pontoon's own Scheme source, which error reports hide.
	Builtin bool
	// Bundle names the bundle that the file is one of, if any.
	Bundle string
	// Streamed says that the text comes bit by bit, as a console's does.
	Streamed bool
	// Definitions is where reader.Definitions keeps its result.
	Definitions atomic.Pointer[[]Span]

	stored     bool // It was read from a file of its name, and was not given as text.
	text       strings.Builder
	lineStarts []int // of every line but the first
	dropped    int   // lines that came before the text
}

// NewFile returns a file that holds text.
func NewFile(name, text string) *File {
	f := &File{Name: name}
	f.Append(text)
	return f
}

// Append adds text, as the console does while lines are typed.
func (f *File) Append(text string) {
	offset := f.text.Len()
	f.text.WriteString(text)
	for line := range strings.Lines(text) {
		offset += len(line)
		if strings.HasSuffix(line, "\n") {
			f.lineStarts = append(f.lineStarts, offset)
		}
	}
}

// From returns a file with the text from offset on and the same line numbers, so
// that a long stream need not be kept whole.
func (f *File) From(offset int) *File {
	rest := NewFile(f.Name, f.Text()[offset:])
	rest.Streamed = f.Streamed
	rest.dropped = f.dropped + sort.SearchInts(f.lineStarts, offset+1)
	return rest
}

// Without returns a copy of f with spaces for some of its text, so that the rest keeps its place.
func (f *File) Without(spans ...Span) *File {
	text := []byte(f.Text())
	for _, span := range spans {
		for at := span.Start; at < span.End; at++ {
			if text[at] != '\n' {
				text[at] = ' '
			}
		}
	}
	rest := NewFile(f.Name, string(text))
	rest.Builtin, rest.Bundle, rest.stored = f.Builtin, f.Bundle, f.stored
	return rest
}

// Stored reports whether the text was read from a file of its name.
func (f *File) Stored() bool { return f.stored }

// IsRereadingOf reports whether f is the same file as earlier, read once more.
func (f *File) IsRereadingOf(earlier *File) bool {
	return f != nil && earlier != nil && f != earlier && f.stored && earlier.stored && filepath.Clean(f.Name) == filepath.Clean(earlier.Name)
}

// Size returns about how many bytes f takes.
func (f *File) Size() int64 {
	const headerSize, lineSize = 96, 8
	return headerSize + int64(len(f.Name)+f.text.Cap()) + lineSize*int64(cap(f.lineStarts))
}

// Text returns all the text so far.
func (f *File) Text() string { return f.text.String() }

// Position returns the line and column of a byte offset. Both count from 1,
// and the column counts characters.
func (f *File) Position(offset int) (line, column int) {
	line = f.dropped + sort.SearchInts(f.lineStarts, offset+1) + 1
	return line, utf8.RuneCountInString(f.Text()[f.LineStart(line):offset]) + 1
}

// LineStart returns the offset at which a line begins.
func (f *File) LineStart(line int) int {
	if line <= f.dropped+1 {
		return 0
	}
	return f.lineStarts[line-f.dropped-2]
}

// Line returns a line without its newline.
func (f *File) Line(line int) string {
	text, _, _ := strings.Cut(f.Text()[f.LineStart(line):], "\n")
	return text
}

// A Span is a range of bytes in a file. The zero Span is nowhere.
type Span struct {
	File       *File
	Start, End int32
}

// Place returns s, so that whatever embeds a Span can say where it is.
func (s Span) Place() Span { return s }

// Known reports whether the span is somewhere.
func (s Span) Known() bool { return s.File != nil }

// InUserCode reports whether the span is in text that the user can look at.
func (s Span) InUserCode() bool { return s.File != nil && !s.File.Builtin }

// Text returns the text as it was written.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	return s.File.Text()[s.Start:s.End]
}

// Spelling returns name as it was written at s, before any folding of case. If
// something else was written there, it returns name itself.
func (s Span) Spelling(name string) string {
	if written := s.Text(); strings.EqualFold(written, name) {
		return written
	}
	return name
}

// Bundle returns the name of the bundle that the span is in, or "".
func (s Span) Bundle() string {
	if s.File == nil {
		return ""
	}
	return s.File.Bundle
}

// Contains reports whether inner is somewhere within s.
func (s Span) Contains(inner Span) bool {
	return s.Known() && inner.File == s.File && s.Start <= inner.Start && inner.End <= s.End
}

// String returns "file:line:column", or "" for nowhere.
func (s Span) String() string {
	if s.File == nil {
		return ""
	}
	line, column := s.File.Position(int(s.Start))
	return fmt.Sprintf("%s:%d:%d", s.File.Name, line, column)
}
