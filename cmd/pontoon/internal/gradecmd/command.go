// Package gradecmd is the subcommand that checks a student's solutions, or a class's.
package gradecmd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/format"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
)

const helpBeforeFlags = `Checks solutions to the assignment, or with --spec to any other homework.

Usage:
  pontoon grade [FLAG...] FILE          one submission: a file or a folder
  pontoon grade [FLAG...] --class DIR   each file or folder in DIR is one student

Flags:
`

const helpAfterFlags = `
The exit status is 0 if all that is required passes, 1 if not, or 2 if there
is no result, as with wrong usage or a mistake in the spec.
`

type options struct {
	submission, class, spec, output string
	format                          format.Format
}

// Run takes the arguments after "grade", and returns the exit status.
func Run(args []string, _ io.Reader, stdout, stderr io.Writer) int {
	command, o := cli.New("pontoon grade", nil, stdout, stderr), new(options)
	command.StringVar(&o.class, "class", "", "grade every student in `DIR`")
	command.StringVar(&o.spec, "spec", "", "take the checks from `FILE`")
	formatName := command.String("format", format.Names()[0], "the report's `FORMAT`: "+strings.Join(format.Names(), ", "))
	command.StringVarP(&o.output, "output", "o", "", "write the report to `PATH`; for a class in the gradescope format, a folder that gets a file per student")
	return command.Run(args, helpBeforeFlags, helpAfterFlags, func() int {
		if err := o.complete(command, *formatName); err != nil {
			return command.WrongUsage(err)
		}
		return o.run(command)
	})
}

func (o options) run(command *cli.Command) int {
	results, err := o.grade(command.Stderr)
	if err == nil {
		err = o.write(results, command.Stdout)
	}
	if _, inSpec := errors.AsType[*explain.Failure](err); inSpec {
		fmt.Fprint(command.Stderr, explain.Render(err, false))
		return cli.StatusUsage
	} else if err != nil {
		return command.Complain(err, cli.StatusUsage)
	}
	if slices.ContainsFunc(results.Reports, func(r *grade.Report) bool { return !r.Passed }) {
		return cli.StatusError
	}
	return 0
}

// complete checks that the flags go together, and fills in the rest of o.
func (o *options) complete(flags *cli.Command, name string) error {
	formats, names := format.All(), format.Names()
	chosen := slices.Index(names, name)
	switch {
	case chosen < 0:
		return fmt.Errorf("there is no format %q; choose from %s", name, strings.Join(names, ", "))
	case flags.Changed("spec") && o.spec == "":
		return errors.New("--spec needs the name of a file")
	case o.class != "" && flags.NArg() > 0:
		return errors.New("give a file or --class, not both")
	case o.class == "" && flags.NArg() != 1:
		return errors.New("give one file to grade, or --class DIR for many")
	case o.class != "" && formats[chosen].PerStudent && o.output == "":
		return fmt.Errorf("the %s format has a file per student: name a folder for them with --output", name)
	}
	o.submission, o.format = flags.Arg(0), formats[chosen]
	return nil
}

func (o options) readSpec() (*spec.Spec, error) {
	if o.spec == "" {
		return spec.Parse(spec.Assignment())
	}
	file, err := source.ReadScript(cli.Files{}, o.spec)
	if err != nil {
		return nil, err
	}
	return spec.Parse(file)
}

func (o options) submissions() ([]grade.Submission, error) {
	if o.class != "" {
		return listClass(o.class, o.spec, o.output)
	}
	if _, err := os.Stat(o.submission); err != nil {
		return nil, source.Unreadable(o.submission, err)
	}
	path, err := filepath.Abs(o.submission) // so that . has a name
	return []grade.Submission{{Student: filepath.Base(path), Files: cli.Files{}, Path: o.submission}}, err
}

func (o options) grade(stderr io.Writer) (results format.Results, err error) {
	s, err := o.readSpec()
	if err != nil {
		return results, err
	}
	j, err := grade.New(context.Background(), s)
	if err != nil {
		return results, err
	}
	submissions, err := o.submissions()
	if err != nil {
		return results, err
	}
	if o.output != "" && (sameFile(o.output, o.submission) || sameFile(o.output, o.spec) || sameFile(o.output, o.class) || grade.IsScheme(o.output)) {
		return results, fmt.Errorf("the report would overwrite or mix with the work in %s; give --output another name", o.output)
	}
	results = format.Results{Title: s.Title, IsClass: o.class != ""}
	results.Reports, err = gradeAll(j, submissions, stderr)
	return results, err
}

func (o options) write(results format.Results, stdout io.Writer) error {
	switch {
	case o.output == "":
		return o.format.Write(stdout, results)
	case !results.IsClass || !o.format.PerStudent:
		return o.writeFile(o.output, results)
	}
	if err := os.MkdirAll(o.output, 0o777); err != nil {
		return err
	}
	for _, r := range results.Reports {
		one := format.Results{Title: results.Title, Reports: []*grade.Report{r}}
		if err := o.writeFile(filepath.Join(o.output, r.Student+".json"), one); err != nil {
			return err
		}
	}
	return nil
}

func (o options) writeFile(name string, results format.Results) error {
	var text bytes.Buffer
	if err := o.format.Write(&text, results); err != nil {
		return err
	}
	return os.WriteFile(name, text.Bytes(), 0o666)
}
