package tests

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/prelude"
	"github.com/pontoon/pontoon/reader"
)

// declaredExports returns the names that a file under prelude/lib exports.
func declaredExports(t *testing.T, path string) (names []string) {
	t.Helper()
	text, err := fs.ReadFile(prelude.FS, path)
	if err != nil {
		t.Fatal(err)
	}
	library, err := reader.Read(value.Unmetered{}, port.FromString(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	for declaration := range library.Cdr().Cdr().Elements() {
		for export := range declaration.Cdr().Elements() {
			if export.IsPair() { // (rename private public)
				export = export.Cdr().Cdr().Car()
			}
			names = append(names, export.Symbol().Name())
		}
	}
	return names
}

func TestStandardLibrariesMatchTheReport(t *testing.T) {
	report, err := txtar.ParseFile("testdata/standard-libraries.txtar")
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Files) != 16 {
		t.Errorf("%d libraries are listed, and the report has 16", len(report.Files))
	}
	for _, library := range report.Files {
		want := strings.Fields(string(library.Data))
		got := declaredExports(t, "lib/"+strings.ReplaceAll(strings.Trim(library.Name, "()"), " ", "/")+".sld")
		for _, name := range want {
			if !slices.Contains(got, name) {
				t.Errorf("%s lacks %s", library.Name, name)
			}
		}
		for _, name := range got {
			if !slices.Contains(want, name) {
				t.Errorf("%s should not export %s", library.Name, name)
			}
		}
	}
}

// resolve evaluates one name in an environment that has nothing else. A keyword
// is no expression, but the error that says so shows it to be bound.
func resolve(t *testing.T, in *eval.Interpreter, library, name string) error {
	text := fmt.Sprintf("(eval '|%s| (environment '(only %s |%[1]s|)))", name, library)
	_, err := in.Run(t.Context(), eval.Script{File: source.NewFile("resolve.scm", text)})
	if failure, ok := err.(*explain.Failure); ok && failure.Kind == value.SyntaxError && strings.Contains(failure.Message, "is syntax") {
		return nil
	}
	return err
}

func TestEveryExportResolves(t *testing.T) {
	in, _ := newCourse(t)
	if resolve(t, in, "(scheme base)", "sin") == nil {
		t.Error("sin resolved in (scheme base), which does not export it")
	}
	err := fs.WalkDir(prelude.FS, "lib", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".sld") {
			return err
		}
		library := "(" + strings.NewReplacer("lib/", "", ".sld", "", "/", " ").Replace(path) + ")"
		for _, name := range declaredExports(t, path) {
			if err := resolve(t, in, library, name); err != nil {
				t.Errorf("%s in %s: %v", name, library, err)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
