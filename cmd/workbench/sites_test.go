package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	// The sites are built by other programs, so this tells Go's cache of test results what they depend on.
	_ "github.com/pontoon/pontoon/cmd/workbench/internal/assist"
	_ "github.com/pontoon/pontoon/cmd/workbench/internal/engine"

	"github.com/pontoon/pontoon/cmd/workbench/internal/command"
	"github.com/pontoon/pontoon/cmd/workbench/internal/site"
	"github.com/pontoon/pontoon/internal/grade/homework"
)

// scratch has the homework that the tests write, and a folder for each site.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "workbench-test"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
	if skippedFor != nil {
		tellOfSkipping()
	}
}

// skippedFor is the want of a tool, if that has had the tests skipped.
var skippedFor error

// tellOfSkipping is needed because, without -v, go test shows no output of a package that passes.
func tellOfSkipping() {
	message := fmt.Sprintln("cmd/workbench: the browser tests are skipped:", skippedFor)
	// The second line has go test put "[no tests to run]" after the package's name, in a log too.
	fmt.Print(message, "testing: warning: no tests to run\n")
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil && !testing.Verbose() {
		fmt.Fprint(terminal, message)
		terminal.Close()
	}
}

// chromium is the browser's program.
func chromium() string { return cmp.Or(os.Getenv("CHROMIUM"), "chromium") }

// findTools also installs the page's packages, and so the first time needs the registry.
var findTools = sync.OnceValue(func() error {
	_, err := exec.LookPath(chromium())
	if err == nil {
		_, err = site.FindTools(context.Background(), io.Discard)
	}
	return err
})

// needTools skips a test without Node or Chromium, unless PONTOON_BROWSER_TESTS says that it is required.
func needTools(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("building the site takes too long for -short")
	} else if err := findTools(); err != nil && os.Getenv("PONTOON_BROWSER_TESTS") == "required" {
		t.Fatalf("the workbench's tests are required, but %v", err)
	} else if err != nil {
		skippedFor = err
		t.Skip(err)
	}
}

// sites returns the folder that has the sites assignment, no-solutions and homework.
func sites(t testing.TB) string {
	t.Helper()
	needTools(t)
	if err := buildSites(); err != nil {
		t.Fatal(err)
	}
	return scratch
}

var buildSites = sync.OnceValue(func() error {
	spec := filepath.Join(scratch, "teacher")
	if err := writeHomework(spec); err != nil {
		return err
	}
	for name, flags := range map[string][]string{"assignment": nil, "no-solutions": {"--no-solutions"}, "homework": {"--spec", spec}} {
		var complaints bytes.Buffer
		if command.Run(context.Background(), append(flags, "-o", filepath.Join(scratch, name)), io.Discard, &complaints) != 0 {
			return fmt.Errorf("the site %s: %s", name, &complaints)
		}
	}
	return noteSources("page", "wasm")
})

// writeHomework writes the example, with a sheet that tries to be more than text.
func writeHomework(folder string) error {
	files, err := homework.Example()
	for i := 0; i < len(files) && err == nil; i++ {
		name, data := filepath.Join(folder, files[i].Name), files[i].Data
		if files[i].Name == homework.SheetName {
			data = append(data, "\n<script>alert(1)</script>\n\n[a trap](javascript:alert(1)), &lambda; & <b>more</b> ![seen](seen.png)\n"...)
		}
		if err = os.MkdirAll(filepath.Dir(name), 0o755); err == nil {
			err = os.WriteFile(name, data, 0o644)
		}
	}
	return err
}

// noteSources looks at the files in some folders, so that go test does not reuse its result after one has changed.
func noteSources(folders ...string) error {
	for _, folder := range folders {
		if err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}
