// Package release holds what commit 7091d58 offered to its users. The tests
// allow additions, and fail on a removal or a change.
//
// What testdata pins was produced by that release, and there is no flag to
// rewrite it: a failure here means that the code has to be mended.
package release

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

const checkout = "../.."

// patience only bounds a test that has failed.
const patience = time.Minute

// buildCommand builds the command once, and returns its path.
var buildCommand func() (string, error)

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "pontoon-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	buildCommand = sync.OnceValues(func() (string, error) {
		if err := dependOnSources(); err != nil {
			return "", err
		}
		if out, err := exec.Command("go", "build", "-o", folder, checkout+"/cmd/pontoon").CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w\n%s", err, out)
		}
		return exec.LookPath(filepath.Join(folder, "pontoon"))
	})
	m.Run()
}

// dependOnSources lists the source folders. The go command cannot see what a
// child process builds, and would otherwise reuse a pass after a change there.
func dependOnSources() error {
	return filepath.WalkDir(checkout, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != checkout && entry.IsDir() && (entry.Name() == "tests" || entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		return err
	})
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(data)
}

// folderWith returns a temporary folder that has the given names and contents.
func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		path := filepath.Join(folder, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(content), 0o700))
	}
	return folder
}

func command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	path, err := buildCommand()
	check(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, path, args...)
}

// run returns the output of a command that must end with status.
func run(t *testing.T, cmd *exec.Cmd, stdin string, status int) string {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		t.Fatalf("%q ended with %v, want status %d\n%.2000s", cmd.Args[1:], err, status, stderr.String())
	}
	return stdout.String()
}
