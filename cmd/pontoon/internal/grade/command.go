// Package grade is the subcommand that checks a student's solutions, or a class's.
package grade

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/grade/format"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/grade/judge"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/report"
)

const help = `Checks solutions to the assignment, or with --spec to any other homework.

Usage:
  pontoon grade [FLAG...] FILE          one submission: a file or a folder
  pontoon grade [FLAG...] --class DIR   each file or folder in DIR is one student

Flags:
%s
The exit status is 0 if all that is required passes, 1 if not, or 2 if there
is no result, as with wrong usage or a mistake in the spec.
`

type options struct {
	submission, class, spec, output string
	format                          format.Format
}

// Run takes the arguments after "grade", and returns the exit status.
func Run(args []string, _ io.Reader, stdout, stderr io.Writer) int {
	o, err := parseOptions(args, stdout)
	if errors.Is(err, pflag.ErrHelp) {
		return 0
	} else if err != nil {
		console.Complain(stderr, err)
		fmt.Fprintln(stderr, "Try pontoon grade --help.")
		return console.StatusUsage
	}
	results, err := o.grade(stderr)
	if err == nil {
		err = o.write(results, stdout)
	}
	if _, inSpec := errors.AsType[*engine.Failure](err); inSpec {
		fmt.Fprint(stderr, report.Render(err, false))
		return console.StatusUsage
	} else if err != nil {
		console.Complain(stderr, err)
		return console.StatusUsage
	}
	if slices.ContainsFunc(results.Reports, func(r *judge.Report) bool { return !r.Passed }) {
		return console.StatusError
	}
	return 0
}

func parseOptions(args []string, stdout io.Writer) (o options, err error) {
	formats := format.All()
	var names []string
	for _, f := range formats {
		names = append(names, f.Name)
	}
	flags := pflag.NewFlagSet("grade", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() { fmt.Fprintf(stdout, help, flags.FlagUsagesWrapped(80)) }
	flags.StringVar(&o.class, "class", "", "grade every student in `DIR`")
	flags.StringVar(&o.spec, "spec", "", "take the checks from `FILE`")
	name := flags.String("format", names[0], "the report's `FORMAT`: "+strings.Join(names, ", "))
	flags.StringVarP(&o.output, "output", "o", "", "write the report to `PATH`; for a class in the gradescope format, a folder that gets a file per student")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	chosen := slices.Index(names, *name)
	switch {
	case chosen < 0:
		return o, fmt.Errorf("there is no format %q; choose from %s", *name, strings.Join(names, ", "))
	case flags.Changed("spec") && o.spec == "":
		return o, errors.New("--spec needs the name of a file")
	case o.class != "" && flags.NArg() > 0:
		return o, errors.New("give a file or --class, not both")
	case o.class == "" && flags.NArg() != 1:
		return o, errors.New("give one file to grade, or --class DIR for many")
	case o.class != "" && formats[chosen].PerStudent && o.output == "":
		return o, fmt.Errorf("the %s format has a file per student: name a folder for them with --output", *name)
	}
	o.submission, o.format = flags.Arg(0), formats[chosen]
	return o, nil
}

func (o options) readSpec() (*spec.Spec, error) {
	if o.spec == "" {
		return spec.Parse(spec.Assignment())
	}
	script, err := console.ReadScript(o.spec)
	if err != nil {
		return nil, err
	}
	return spec.Parse(script.File)
}

func (o options) submissions() ([]judge.Submission, error) {
	if o.class != "" {
		return listClass(o.class, o.spec, o.output)
	}
	if _, err := os.Stat(o.submission); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", o.submission, errors.Unwrap(err))
	}
	path, err := filepath.Abs(o.submission) // so that . has a name
	return []judge.Submission{{Student: filepath.Base(path), Path: o.submission}}, err
}

func (o options) grade(stderr io.Writer) (results format.Results, err error) {
	s, err := o.readSpec()
	if err != nil {
		return results, err
	}
	j, err := judge.New(s)
	if err != nil {
		return results, err
	}
	submissions, err := o.submissions()
	if err != nil {
		return results, err
	}
	if o.output != "" && (sameFile(o.output, o.submission) || sameFile(o.output, o.spec) || sameFile(o.output, o.class) || judge.IsScheme(o.output)) {
		return results, fmt.Errorf("the report would overwrite or mix with the work in %s; give --output another name", o.output)
	}
	results = format.Results{Title: s.Title, IsClass: o.class != ""}
	results.Reports, err = gradeAll(j, submissions, progressOn(stderr, len(submissions)))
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
		one := format.Results{Title: results.Title, Reports: []*judge.Report{r}}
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
