package tests

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const correctStyles = "../cmd/pontoon/internal/gradecmd/testdata/correct"

func zipped(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	var data strings.Builder
	w := zip.NewWriter(&data)
	if err := errors.Join(w.AddFS(folder), w.Close()); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

// BenchmarkClassOf300 runs the command on a zip as Canvas exports it, and writes the
// feedback. The class has three styles, and in each ten students a wrong answer, an
// endless loop and a zip of their own.
func BenchmarkClassOf300(b *testing.B) {
	styles := []string{"plain.scm", "old-school.scm", "program.scm"}
	mistakes := [10]string{"(define (reverse2 l) (reverse1 l))", "(define (mapi f l) (mapi f l))"}
	uploads := map[string]string{}
	for i := range 300 {
		text, err := os.ReadFile(filepath.Join(correctStyles, styles[i%len(styles)]))
		if err != nil {
			b.Fatal(err)
		}
		name, work := fmt.Sprintf("student%03d_%d_%d_hw", i, 1000+i, 5000+i), string(text)+mistakes[i%len(mistakes)]
		if i%len(mistakes) == 2 {
			uploads[name+".zip"] = zipped(b, map[string]string{"hw.scm": work})
		} else {
			uploads[name+".scm"] = work
		}
	}
	command, class, feedback := binary(b), filepath.Join(b.TempDir(), "submissions.zip"), b.TempDir()
	if err := os.WriteFile(class, []byte(zipped(b, uploads)), 0o666); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		table, err := exec.Command(command, "grade", "--class", class, "--feedback", feedback).CombinedOutput()
		if !strings.HasSuffix(string(table), "240 of 300 passed all that is required.\n") {
			b.Fatalf("%v\n%s", err, table)
		}
	}
}
