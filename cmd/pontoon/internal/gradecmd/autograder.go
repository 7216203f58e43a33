package gradecmd

import (
	"archive/zip"
	"bytes"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/archive"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/source"
)

const whereToGetABinary = `A release has one in pontoon-linux-amd64.tar.gz.
Or to make one, run this in Pontoon's source folder, on any system:
  CGO_ENABLED=0 GOOS=linux GOARCH=amd64 go build -o pontoon-linux ./cmd/pontoon
In PowerShell, first set the three variables, as in $env:GOOS = "linux".
Then add --linux-binary pontoon-linux to this command`

func (o options) writeAutograder(command *cli.Command, h *homework.Homework, j *grade.Judge) error {
	if !archive.IsZip(o.autograder) {
		return errors.New("the name of an autograder must end in .zip")
	} else if _, err := os.Lstat(o.autograder); err == nil && !isAutograder(o.autograder) {
		return fmt.Errorf("%s is there already, and is not an autograder; give --autograder another name", o.autograder)
	}
	binary, err := readLinuxBinary(o.linuxBinary)
	if err != nil {
		return err
	}
	data, err := h.Autograder(context.Background(), j, binary)
	if err == nil {
		err = os.WriteFile(o.autograder, data, 0o666)
	}
	if err == nil {
		_, err = fmt.Fprintf(command.Stdout, "Wrote %s, to upload to Gradescope. It has every check, so keep it from students.\n", display.Escape(o.autograder))
	}
	return err
}

func isAutograder(name string) bool {
	contents, err := zip.OpenReader(name)
	if err != nil {
		return false
	}
	defer contents.Close()
	_, err = fs.Stat(contents, homework.RunScriptName)
	return err == nil
}

// readLinuxBinary takes "" for the program that is running.
func readLinuxBinary(name string) (data []byte, err error) {
	if name == "" {
		if name, err = os.Executable(); err != nil {
			return nil, err
		}
	}
	if data, err = os.ReadFile(name); err != nil {
		return nil, source.Unreadable(name, err)
	}
	needsLoader := func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }
	file, err := elf.NewFile(bytes.NewReader(data))
	if err != nil || file.Machine != elf.EM_X86_64 || file.OSABI != elf.ELFOSABI_NONE && file.OSABI != elf.ELFOSABI_LINUX || slices.ContainsFunc(file.Progs, needsLoader) {
		return nil, fmt.Errorf("an autograder needs a static Pontoon for Linux on x86-64, which %s is not.\n%s", name, whereToGetABinary)
	}
	return data, nil
}
