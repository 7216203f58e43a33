package gradecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
)

const specUsage = "take the homework from `PATH`: its folder, or a spec"

// localSpec returns the spec in the working folder, or nil.
func localSpec() *source.File {
	if info, err := os.Stat(homework.SpecName); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := source.ReadScript(cli.Files{}, homework.SpecName)
	if err != nil || !outline.IsSpec(file) {
		return nil // It is the student's own file, which the report will tell of.
	}
	return file
}

// openHandout returns the homework that was handed out in the working folder, or nil.
func openHandout() (*homework.Homework, error) {
	file := localSpec()
	if file == nil {
		return nil, nil
	}
	// A student may have edited the spec, so it reads nothing outside the folder.
	folder, err := cli.Files{}.Sub(".")
	if err != nil {
		return nil, err
	}
	switch h, err := homework.Open(file, folder); {
	case err != nil:
		return nil, err
	case h.Spec.IsHandout:
		return h, nil
	case h.Spec.IsHomework:
		return nil, errors.New("this is a homework's own folder, not a student's; to test it, run: pontoon grade --spec . --self-test")
	}
	return nil, nil
}

func selfTest(command *cli.Command, h *homework.Homework, j *grade.Judge) (passed bool, err error) {
	trials, err := h.SelfTest(context.Background(), j)
	if err != nil {
		return false, err
	}
	var text strings.Builder
	passed = true
	for _, trial := range trials {
		verdict := "ok"
		if len(trial.Faults) > 0 {
			verdict, passed = "FAILED", false
		}
		fmt.Fprintf(&text, "%-6s  %s (%v)\n", verdict, trial.Claim, trial.Score)
		for _, fault := range trial.Faults {
			text.WriteString("          " + display.Escape(fault) + "\n")
		}
	}
	_, err = io.WriteString(command.Stdout, text.String())
	return passed, err
}
