package gradecmd

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/format"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/homework/ondisk"
)

// checkOutputs refuses, before any grading, to write where the work is.
func (o options) checkOutputs(h *homework.Homework) error {
	inputs := append(ondisk.FilesOf(h), o.submission, o.class)
	for _, output := range [][2]string{{"output", o.output}, {"feedback", o.feedback}} {
		flag, name := output[0], output[1]
		if grade.IsScheme(name) || slices.ContainsFunc(inputs, func(input string) bool { return sameFile(name, input) }) {
			return fmt.Errorf("the report would overwrite or mix with the work in %s; give --%s another name", name, flag)
		}
	}
	return nil
}

func (o options) write(command *cli.Command, results format.Results) error {
	if err := o.writeReport(command.Stdout, results); err != nil {
		return err
	}
	if isShown := o.output == "" && o.format.Name == "text" && sameStream(command.Stdout, command.Stderr); !isShown {
		for _, r := range results.Reports {
			for _, reason := range r.Review {
				tell(command, "review %s: %s", r.Student, reason)
			}
		}
	}
	if o.feedback == "" {
		return nil
	}
	if err := os.MkdirAll(o.feedback, 0o777); err != nil {
		return err
	}
	return format.WriteFeedback(results, func(name string, page []byte) error {
		return os.WriteFile(filepath.Join(o.feedback, name), page, 0o666)
	})
}

// sameStream reports whether two writers lead to one terminal, pipe or file.
func sameStream(a, b io.Writer) bool {
	var infos []os.FileInfo
	for _, w := range []io.Writer{a, b} {
		if file, ok := w.(*os.File); ok {
			if info, err := file.Stat(); err == nil {
				infos = append(infos, info)
			}
		}
	}
	return len(infos) == 2 && os.SameFile(infos[0], infos[1])
}

func (o options) writeReport(stdout io.Writer, results format.Results) error {
	switch {
	case o.output == "":
		return o.format.Write(stdout, results)
	case !results.IsClass || !o.format.PerStudent:
		return o.writeFile(o.output, results)
	}
	if err := os.MkdirAll(o.output, 0o777); err != nil {
		return err
	}
	namer := format.Namer{Portable: runtime.GOOS != "linux"}
	for _, r := range results.Reports {
		one := format.Results{Title: results.Title, Reports: []*grade.Report{r}}
		if err := o.writeFile(filepath.Join(o.output, namer.Name(r, ".json")), one); err != nil {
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
