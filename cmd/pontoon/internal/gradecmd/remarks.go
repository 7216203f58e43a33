package gradecmd

// This file has what is said on standard error of a command that may not be the one meant.

import (
	"fmt"
	"os"
	"slices"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/archive"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/reader"
)

// tell writes a remark that is no part of the report.
func tell(command *cli.Command, format string, args ...any) {
	fmt.Fprintf(command.Stderr, "%s: %s\n", command.Speaker, display.Escape(fmt.Sprintf(format, args...)))
}

// remarkOnUnusedSpec is for a command that takes the built-in assignment for lack of --spec.
func remarkOnUnusedSpec(command *cli.Command) {
	file := localSpec()
	if file == nil {
		return
	}
	// A spec that stands alone does not make its folder a homework's.
	header := outline.FormAt(source.Span{File: file, End: int32(len(file.Text()))})
	if slices.ContainsFunc(header.Parts(), func(clause reader.Node) bool { return outline.Head(clause) == "homework" }) {
		tell(command, "this is about the built-in assignment, and %s here was not used; to use it, add --spec . or, in a handout's folder, run: pontoon grade .", homework.SpecName)
	}
}

// remarkOnExport notices a whole class in a folder or a zip that is graded as one student.
func remarkOnExport(command *cli.Command, name string) {
	if info, err := os.Stat(name); err != nil || !info.IsDir() && !(info.Mode().IsRegular() && archive.IsZip(name)) {
		return
	}
	class, err := os.Open(name)
	if err != nil {
		return
	}
	defer class.Close()
	students, _ := listClass(class) // The grader reports what cannot be read.
	if students = slices.DeleteFunc(students, func(s grade.Submission) bool { return s.ID == "" }); len(students) > 1 {
		tell(command, "%s is graded as one student, but looks like an export of %d; give it to --class itself", name, len(students))
	}
}
