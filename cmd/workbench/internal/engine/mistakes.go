package engine

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

var lineAndColumn = regexp.MustCompile(`:\d+:\d+: `)

// mistakeIn returns the error that one of the grader's messages tells of, if that is at a place in the
// user's files. Of several places it takes the last, which is where the others led.
func mistakeIn(message string, p project.Program) *report.Report {
	for _, found := range slices.Backward(lineAndColumn.FindAllStringIndex(message, -1)) {
		name := ""
		for candidate := range p.Files {
			if len(candidate) > len(name) && strings.HasSuffix(message[:found[0]], candidate) {
				name = candidate
			}
		}
		if span := formAt(p.Source(name), name+message[found[0]:found[1]-len(": ")]); span.Known() {
			return &report.Report{Message: message[found[1]:], Place: report.PlaceOf(span)}
		}
	}
	return nil
}

// formAt returns the form whose place is written as given.
func formAt(file *source.File, place string) source.Span {
	for top := range outline.Forms(file) {
		for node := range top.All() {
			if node.Span.String() == place {
				return node.Span
			}
		}
	}
	return source.Span{}
}

// hintAtRun explains an unbound name that is defined in a file which has not been run as it is now.
func (s *session) hintAtRun(err error, p project.Program) error {
	if err == nil || explain.AsFailure(err).Kind != value.UnboundError {
		return err
	}
	failure := *explain.AsFailure(err)
	if !failure.Span.Known() {
		return err
	}
	name := failure.Span.Text()
	for _, file := range p.WithLoaded(p.Main) {
		if s.ran.Main == p.Main && s.ran.Files[file] == p.Files[file] {
			continue
		}
		for form := range outline.Forms(p.Source(file)) {
			if slices.Contains(outline.Defined(form), strings.ToLower(name)) {
				failure.Notes = []value.Note{{Text: name + " is defined in " + file + ", which has not been run as it is now: press Run"}}
				return &failure
			}
		}
	}
	return err
}
