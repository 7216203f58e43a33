package outline

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// maxSuspects bounds the work for one file, since each suspect costs a few more readings of it.
const maxSuspects = 20

// A Runaway is a form with a stray " or an unclosed #|, which would swallow the forms after it.
type Runaway struct {
	// Form reaches up to the next form, and Opener is the stray mark in it.
	Form, Opener source.Span
}

// WithoutRunaways returns a file that has blanks in place of each runaway form, and
// everything else where it was.
//
// A string may rightly hold lines that look like code. So it counts as a runaway only
// if it holds the only definition of a name that is wanted or that the file uses; or if the
// quotes after it pair up better without it, and it holds some definition or a later
// string never ends.
func WithoutRunaways(file *source.File, wanted []string) (mended *source.File, runaways []Runaway) {
	mended = file
	tried := 0
	for from := 0; tried < maxSuspects; tried++ {
		suspects := suspectsIn(mended)
		at := slices.IndexFunc(suspects, func(s suspect) bool { return s.opener >= from })
		if at < 0 {
			break
		}
		s := suspects[at]
		without := mended.Without(source.Span{Start: int32(s.form), End: int32(s.nextForm)})
		hidden := revealed(mended, without)
		isHidden := func(name string) bool { return hidden[strings.ToLower(name)] }
		isWanted := len(hidden) > 0 && (slices.ContainsFunc(wanted, isHidden) || slices.ContainsFunc(wordsIn(mended), isHidden))
		doesHarm := len(hidden) > 0 || suspects[len(suspects)-1].unclosed
		if from = s.opener + 1; s.unclosed || isWanted || doesHarm && len(suspectsIn(without)) < len(suspects) {
			span := func(start, end int) source.Span {
				return source.Span{File: file, Start: int32(start), End: int32(end)}
			}
			width := 1
			if file.Text()[s.opener] == '#' {
				width = 2
			}
			mended, runaways = without, append(runaways, Runaway{span(s.form, s.nextForm), span(s.opener, s.opener+width)})
		}
	}
	return mended, runaways
}

// A suspect is a string or a comment that never ends, or a string that reaches into
// what looks like the next top-level form. Its fields are offsets.
type suspect struct {
	form, opener, nextForm int
	unclosed               bool
}

func suspectsIn(file *source.File) (suspects []suspect) {
	for top := range reader.NewTree(value.Unmetered{}, file).TopLevel() {
		margin := columnOf(file, int(top.Start))
		// Quotes that pair up wrongly go back to the first string that outruns its line.
		form, opener := int(top.Start), -1
		for node := range top.All() {
			start := int(node.Start)
			if top.Unfinished && node.Kind == reader.List && columnOf(file, start) == 0 {
				form, opener = start, -1 // The form before this one lacks a parenthesis.
			}
			unclosedComment := node.Kind == reader.Comment && node.Unfinished
			if !unclosedComment && (node.Kind != reader.Quoted || !node.Unfinished && !strings.Contains(node.Text(), "\n")) {
				continue
			}
			if opener < 0 || unclosedComment {
				opener = start
			}
			if next, found := nextFormIn(node.Span, margin); found || node.Unfinished {
				suspects = append(suspects, suspect{form, opener, next, node.Unfinished})
				opener = -1
			}
		}
	}
	return suspects
}

// columnOf returns how many blanks stand before offset on its line, or -1 if other text does.
func columnOf(file *source.File, offset int) int {
	before := file.Text()[:offset]
	if rest := strings.TrimRight(before, " \t"); rest == "" || rest[len(rest)-1] == '\n' {
		return len(before) - len(rest)
	}
	return -1
}

// nextFormIn returns the start of the first line in span that opens a list no further
// right than margin, or else the end of span.
func nextFormIn(span source.Span, margin int) (offset int, found bool) {
	offset = int(span.Start)
	for line := range strings.Lines(span.Text()) {
		code := strings.TrimLeft(line, " \t")
		if offset > int(span.Start) && strings.HasPrefix(code, "(") && len(line)-len(code) <= max(0, margin) {
			return offset, true
		}
		offset += len(line)
	}
	return offset, false
}

// revealed returns, in lower case, the names that after defines and before does not.
func revealed(before, after *source.File) map[string]bool {
	names := map[string]bool{}
	for _, word := range reader.Definitions(value.Unmetered{}, after) {
		names[strings.ToLower(word.Text())] = true
	}
	for _, word := range reader.Definitions(value.Unmetered{}, before) {
		delete(names, strings.ToLower(word.Text()))
	}
	return names
}

func wordsIn(file *source.File) (words []string) {
	for form := range Forms(file) {
		words = append(words, Words(form)...)
	}
	return words
}
