package tests

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// TestAutograder lays out Gradescope's folders, and runs the two scripts as Gradescope does.
func TestAutograder(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" || testing.Short() {
		t.Skip("it builds and runs a static binary for Linux on x86-64")
	}
	teacher := t.TempDir()
	static := filepath.Join(teacher, "pontoon")
	build := exec.Command("go", "build", "-o", static, "../cmd/pontoon")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	shell := func(folder, script string) {
		t.Helper()
		command := exec.Command("sh", "-ec", script)
		command.Dir = folder
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", script, err, out)
		}
	}
	shell(teacher, "./pontoon grade --example hw; ./pontoon handout student --spec hw; ./pontoon grade --spec hw --autograder hw.zip")
	shell(teacher, "./pontoon grade --autograder assignment.zip; "+binary(t)+" grade --autograder assignment.zip --linux-binary pontoon")
	styles, err := filepath.Abs(correctStyles)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ autograder, handIn, tests, output string }{
		{"hw.zip", "cp " + teacher + "/hw/solutions/* .", "2 2 3 1 2after_published", ""},
		{"hw.zip", "cp " + teacher + "/student/* .", "0 0 0 0 0after_published", "no code but the starter's"},
		{"hw.zip", `echo '(define (nth s i) (load "../source/homework/spec.scm"))' > a.scm; echo %PDF > b.pdf`, "0 0 0 0 0after_published", "b.pdf was not graded"},
		{"assignment.zip", "cp " + styles + "/plain.scm .", "5 5 5 5 5 5 7 3 6 6 3 7 7 4 7 8 6 6 10", ""},
	} {
		root := t.TempDir()
		contents, err := zip.OpenReader(filepath.Join(teacher, c.autograder))
		if err == nil {
			err = os.CopyFS(filepath.Join(root, "source"), contents)
			contents.Close()
		}
		if err != nil {
			t.Fatal(err)
		}
		shell(root, "test ! -e source/homework/solutions; chmod -x source/pontoon; source/setup.sh; cp source/run_autograder .")
		shell(root, "mkdir submission results; cd submission; "+c.handIn+"; cd ..; ./run_autograder")
		var results struct {
			Output string
			Tests  []struct {
				Score      float64
				Visibility string
			}
		}
		data, err := os.ReadFile(filepath.Join(root, "results", "results.json"))
		if err != nil || json.Unmarshal(data, &results) != nil {
			t.Fatalf("%v\n%s", err, data)
		}
		var tests []string
		for _, test := range results.Tests {
			tests = append(tests, fmt.Sprint(test.Score)+test.Visibility)
		}
		if strings.Join(tests, " ") != c.tests || !strings.Contains(results.Output, c.output) || (c.output == "") != (results.Output == "") {
			t.Errorf("%s gave %q and %q, want %q and %q", c.handIn, tests, results.Output, c.tests, c.output)
		}
		shell(root, "rm results/* source/homework/spec.scm; if ./run_autograder; then exit 1; fi; test ! -e results/results.json")
	}
}
