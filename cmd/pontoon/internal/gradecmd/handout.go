package gradecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/homework/ondisk"
)

const handoutHelp = `Writes what a student needs for the assignment, or with --spec for another
homework: the sheet, the starter, the support files and the public checks.
It writes no solutions or hidden checks, and overwrites nothing.

Usage:
  pontoon handout DIR [--spec PATH]

Flags:
`

// Handout takes the arguments after "handout", and returns the exit status.
func Handout(args []string, _ io.Reader, stdout, stderr io.Writer) int {
	command := cli.New("pontoon handout", nil, stdout, stderr)
	spec := command.String("spec", "", specUsage)
	return command.Run(args, handoutHelp, "\nThe exit status is 0, or 2 if the handout was not written.\n", func() int {
		switch {
		case command.NArg() != 1 || command.Arg(0) == "":
			return command.WrongUsage(errors.New("name one folder for the handout"))
		case command.Changed("spec") && *spec == "":
			return command.WrongUsage(errors.New("--spec needs a name"))
		}
		return statusOf(command, true, writeHandout(command, command.Arg(0), *spec))
	})
}

func writeHandout(command *cli.Command, folder, spec string) error {
	if spec == "" {
		remarkOnUnusedSpec(command)
	}
	h, err := ondisk.Open(spec)
	if err != nil {
		return err
	}
	// A mistake in the spec is to be shown in the teacher's text, not in the handout's.
	j, err := grade.New(context.Background(), h.Spec)
	if err != nil {
		return err
	}
	files, err := h.Handout(context.Background())
	if err != nil {
		return err
	}
	starter, err := j.Grade(context.Background(), homework.Untouched(files))
	if err != nil {
		return err
	} else if score := starter.Total(); score.Earned > 0 {
		tell(command, "the starter gets %v, so it may have answers in it; --self-test names the checks", score)
	}
	return writeNew(command, folder, files, "To check your answers, run this in that folder: pontoon grade .")
}

func writeExample(command *cli.Command, folder string) error {
	files, err := homework.Example()
	if err != nil {
		return err
	}
	return writeNew(command, folder, files, "After each change, run this in that folder: pontoon grade --spec . --self-test")
}

// writeNew writes nothing if any of the files is there already. It ends with some advice.
func writeNew(command *cli.Command, folder string, files []homework.File, advice string) error {
	var names []string
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s is there already, so nothing was written; name a new folder", path)
		}
		names = append(names, file.Name)
	}
	for _, file := range files {
		if err := create(filepath.Join(folder, file.Name), file.Data); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(command.Stdout, "%s\n%s\n", display.Escape("Wrote into "+folder+": "+strings.Join(names, ", ")), advice)
	return err
}

func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
