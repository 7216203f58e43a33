package homework

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"path"
	"time"

	"github.com/pontoon/pontoon/internal/grade"
)

// RunScriptName is the file by which Gradescope starts an autograder.
const RunScriptName = "run_autograder"

const setupScript = `#!/bin/sh
# Gradescope runs this once, when it builds the autograder. There is nothing to install.
set -e
cd "$(dirname "$0")"
[ -f pontoon ] || cd /autograder/source
chmod +x pontoon
./pontoon --version
`

const runScript = `#!/bin/sh
# Gradescope copies this to /autograder, and runs it for each submission.
cd "$(dirname "$0")" || exit
mkdir -p results
source/pontoon grade submission --spec source/homework/spec.scm --format gradescope --output results/results.json
# Status 1 is a result too: not everything passed. After any other failure there are no
# results, so Gradescope reports that the autograder failed.
[ $? -le 1 ]
`

// Autograder returns a zip for Gradescope. Binary is the command, built for Linux on x86-64.
func (h *Homework) Autograder(ctx context.Context, full *grade.Judge, binary []byte) ([]byte, error) {
	files, err := h.forGrading()
	if err == nil {
		err = h.gradesAlike(ctx, full, files)
	}
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	add := func(file File, mode fs.FileMode) error {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(mode)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(file.Data)
		}
		return err
	}
	for _, file := range []File{{"setup.sh", []byte(setupScript)}, {RunScriptName, []byte(runScript)}, {"pontoon", binary}} {
		if err := add(file, 0o755); err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		if err := add(File{path.Join("homework", file.Name), file.Data}, 0o644); err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return data.Bytes(), err
}

// gradesAlike notices a file that the checks need and that was not packed, as when its name is computed.
func (h *Homework) gradesAlike(ctx context.Context, full *grade.Judge, files []File) error {
	packed, err := judgeOf(ctx, "homework", files)
	if err != nil || !h.hasSolutions() {
		return err
	}
	var scores [2]grade.Score
	for i, judge := range []*grade.Judge{full, packed} {
		report, err := judge.Grade(ctx, h.Solutions)
		if err != nil {
			return err
		}
		scores[i] = report.Total()
	}
	if scores[0] != scores[1] {
		return fmt.Errorf("the solutions get %v here, but would get %v in the autograder; name each file that the checks load in a plain string, or in (support ...)", scores[0], scores[1])
	}
	return nil
}
