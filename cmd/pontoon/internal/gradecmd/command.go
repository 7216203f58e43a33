// Package gradecmd has the subcommands that hand out a homework, and that check a
// student's solutions or a class's.
package gradecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/format"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/homework/ondisk"
	"github.com/pontoon/pontoon/internal/source"
)

const helpBeforeFlags = `Checks solutions to the assignment, or with --spec to any other homework.

Usage:
  pontoon grade . [--question ID]        your own check, in a handout's folder
  pontoon grade [FLAG...] FILE           one submission: a file, folder or zip
  pontoon grade [FLAG...] --class DIR    a class: a folder of students, or what
                                         Canvas or Moodle exports, zipped or not
  pontoon grade --example DIR            start a homework of your own
  pontoon grade [--spec PATH] --self-test
  pontoon grade [--spec PATH] --autograder FILE.zip

Flags:
`

const helpAfterFlags = `
The exit status is 0 if all that is required passes, 1 if not, or 2 if there
is no result, as with wrong usage or a mistake in the spec.
`

type options struct {
	submission, class, spec, output, question, feedback string
	format                                              format.Format
	// isOwnCheck says that the spec may come from the submission, where a student can edit it.
	isOwnCheck bool

	example, autograder, linuxBinary string
	selfTest                         bool
}

// Run takes the arguments after "grade", and returns the exit status.
func Run(args []string, _ io.Reader, stdout, stderr io.Writer) int {
	command, o := cli.New("pontoon grade", nil, stdout, stderr), new(options)
	command.StringVar(&o.class, "class", "", "grade every student in `DIR`, or in a zip")
	command.StringVar(&o.spec, "spec", "", specUsage)
	formatName := command.String("format", format.Names()[0], "the report's `FORMAT`: "+strings.Join(format.Names(), ", "))
	command.StringVarP(&o.output, "output", "o", "", "write the report to `PATH`; for a class in the gradescope format, a folder that gets a file per student")
	command.StringVar(&o.question, "question", "", "grade only the question `ID`")
	command.StringVar(&o.feedback, "feedback", "", "also write a page for each student, and a summary, into `DIR`")
	command.StringVar(&o.example, "example", "", "write a small homework, with its solutions, into `DIR`")
	command.BoolVar(&o.selfTest, "self-test", false, "confirm that the solutions get full marks, and the starter none")
	command.StringVar(&o.autograder, "autograder", "", "write an autograder for Gradescope to `FILE.zip`")
	command.StringVar(&o.linuxBinary, "linux-binary", "", "put `FILE` in the autograder, in place of this program")
	return command.Run(args, helpBeforeFlags, helpAfterFlags, func() int {
		if err := o.complete(command, *formatName); err != nil {
			return command.WrongUsage(err)
		}
		passed, err := o.run(command)
		return statusOf(command, passed, err)
	})
}

// statusOf also reports the error, if there is one.
func statusOf(command *cli.Command, passed bool, err error) int {
	switch _, inSpec := errors.AsType[*explain.Failure](err); {
	case inSpec:
		fmt.Fprint(command.Stderr, explain.Render(err, false))
		return cli.StatusUsage
	case err != nil:
		return command.Complain(err, cli.StatusUsage)
	case !passed:
		return cli.StatusError
	}
	return 0
}

// complete checks that the flags go together, and fills in the rest of o.
func (o *options) complete(flags *cli.Command, name string) error {
	for _, flag := range []string{"spec", "question", "feedback", "example", "autograder", "linux-binary"} {
		if flags.Changed(flag) && flags.Lookup(flag).Value.String() == "" {
			return fmt.Errorf("--%s needs a name", flag)
		}
	}
	formats, names := format.All(), format.Names()
	chosen := slices.Index(names, name)
	switch {
	case o.example != "":
		return standsAlone(flags, "example")
	case o.selfTest:
		return standsAlone(flags, "self-test", "spec")
	case o.autograder != "":
		return standsAlone(flags, "autograder", "spec", "linux-binary")
	case o.linuxBinary != "":
		return errors.New("--linux-binary goes with --autograder")
	case chosen < 0:
		return fmt.Errorf("there is no format %q; choose from %s", name, strings.Join(names, ", "))
	case o.class != "" && flags.NArg() > 0:
		return errors.New("give a file or --class, not both")
	case o.class == "" && flags.NArg() != 1:
		return errors.New("give one file to grade, or --class DIR for many; in a handout's folder, pontoon grade . checks your answers")
	case o.class != "" && formats[chosen].PerStudent && o.output == "":
		return fmt.Errorf("the %s format has a file per student: name a folder for them with --output", name)
	}
	o.submission, o.format = flags.Arg(0), formats[chosen]
	o.isOwnCheck = o.submission == "." && otherFlag(flags, "question") == ""
	return nil
}

// standsAlone refuses what does not go with a flag that grades no submission.
func standsAlone(flags *cli.Command, flag string, companions ...string) error {
	if other := otherFlag(flags, append(companions, flag)...); other != "" {
		return fmt.Errorf("--%s does not go with --%s", flag, other)
	} else if flags.NArg() > 0 {
		return fmt.Errorf("--%s grades no submission, so %s is not needed", flag, flags.Arg(0))
	}
	return nil
}

// otherFlag returns a flag that was given and is not among some, or "".
func otherFlag(flags *cli.Command, some ...string) (other string) {
	flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains(some, flag.Name) {
			other = flag.Name
		}
	})
	return other
}

func (o options) run(command *cli.Command) (passed bool, err error) {
	if o.example != "" {
		return true, writeExample(command, o.example)
	}
	h, err := o.homework(command)
	if err != nil {
		return false, err
	}
	j, err := grade.New(context.Background(), h.Spec)
	switch {
	case err != nil:
		return false, err
	case o.selfTest:
		return selfTest(command, h, j)
	case o.autograder != "":
		return true, o.writeAutograder(command, h, j)
	case o.question != "":
		if j, err = j.Only(o.question); err != nil {
			return false, err
		}
	}
	if err := o.checkOutputs(h); err != nil {
		return false, err
	}
	results := format.Results{Title: h.Spec.Title, IsClass: o.class != ""}
	if results.Reports, err = o.grade(command, h, j); err != nil {
		return false, err
	}
	return !slices.ContainsFunc(results.Reports, func(r *grade.Report) bool { return !r.Passed }), o.write(command, results)
}

// homework returns the one to grade by. For a student's own check it says which that is.
func (o options) homework(command *cli.Command) (*homework.Homework, error) {
	if !o.isOwnCheck {
		if o.spec == "" && o.submission != "." {
			remarkOnUnusedSpec(command)
		}
		h, err := ondisk.Open(o.spec)
		if err == nil && h.Spec.Withheld > 0 {
			tell(command, "%s is a handout's spec, and lacks %s of the homework's own", h.Spec.File.Name, display.Plural(h.Spec.Withheld, "hidden check"))
		}
		return h, err
	}
	h, err := openHandout()
	if err != nil {
		return nil, err
	} else if h == nil {
		tell(command, "this folder has no %s from a handout, so the checks are those of the built-in assignment", homework.SpecName)
		return ondisk.Open("")
	}
	text := "Checked by " + homework.SpecName + " in this folder"
	if h.Spec.Title != "" {
		text += ": " + display.Escape(h.Spec.Title)
	}
	if h.Spec.Withheld > 0 {
		text += "\nThe teacher's spec has " + display.Plural(h.Spec.Withheld, "more check") + "."
	}
	_, err = fmt.Fprint(command.Stdout, text+"\n\n")
	return h, err
}

func (o options) grade(command *cli.Command, h *homework.Homework, j *grade.Judge) ([]*grade.Report, error) {
	if o.class == "" {
		var files fs.FS = cli.Files{}
		if info, err := os.Stat(o.submission); err != nil {
			return nil, source.Unreadable(o.submission, err)
		} else if !info.IsDir() {
			files = guardedFiles{private: ondisk.SecretsOf(h)}
		}
		remarkOnExport(command, o.submission)
		path, err := filepath.Abs(o.submission) // so that . has a name
		if err != nil {
			return nil, err
		}
		student := source.DecodeBytes([]byte(filepath.Base(path)))
		return gradeAll(j, []grade.Submission{{Student: student, Files: files, Path: o.submission}}, command.Stderr)
	}
	class, err := os.Open(o.class)
	if err != nil {
		return nil, source.Unreadable(o.class, err)
	}
	defer class.Close()
	own := append(ondisk.FilesOf(h), o.output, o.feedback)
	if h.Spec.IsHomework && o.spec != "" {
		own = append(own, filepath.Dir(h.Spec.File.Name))
	}
	submissions, err := listClass(class, own...)
	if err != nil {
		return nil, err
	}
	for _, s := range submissions {
		remarkOnExport(command, s.Path)
	}
	return gradeAll(j, submissions, command.Stderr)
}
