package outside

import (
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon"
	"github.com/pontoon/pontoon/builtins"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/prelude"
	"github.com/pontoon/pontoon/reader"
	"github.com/pontoon/pontoon/scm"
)

// The types of eval's results are left unnamed, and their other methods unused,
// because they are free to change.
func TestStandard(t *testing.T) {
	standard, err := eval.NewStandard(builtins.All(), prelude.FS, scm.FS)
	if err != nil {
		t.Fatal(err)
	}
	var listed []string
	for _, entry := range standard.Reference() {
		listed = append(listed, entry.Name)
		if entry.Usage == "" || entry.Doc == "" || entry.Topic == "" {
			t.Errorf("the reference has the incomplete entry %+v", entry)
		}
	}
	in := standard.New(nil)
	var names []string = in.Names()
	// These are a builtin, a procedure and a macro of the prelude, and a special form.
	for _, name := range []string{"car", "fold", "cut", "if"} {
		same(t, slices.Contains(listed, name), true)
		same(t, slices.Contains(names, name), true)
		entry, found := in.Describe(name)
		same(t, found, true)
		same(t, entry.Name, name)
		same(t, strings.HasPrefix(entry.Usage, "("+name+" "), true)
		same(t, entry.Doc != "" && entry.Topic != "", true)
		// Only a user's own definition has a place.
		same(t, reflect.ValueOf(entry.Span).IsZero(), true)
	}
	_, found := in.Describe("no-such-name")
	same(t, found, false)
}

func TestFiles(t *testing.T) {
	same(t, strings.Contains(string(must(fs.ReadFile(prelude.FS, "lib/scheme/base.sld"))), "(scheme base)"), true)
	in := must(pontoon.New(pontoon.Config{FS: scm.FS, FoldCase: true}))
	same(t, written(t, in, `(load "assignment.scm") (reverse2 '(1 2 3))`), "(3 2 1)")
}

// The reader's arguments have internal types, so only its shape can be held.
func TestReader(t *testing.T) {
	for name, function := range map[string]any{"Read": reader.Read, "ReadForm": reader.ReadForm} {
		f := reflect.TypeOf(function)
		if f.NumIn() != 2 || f.IsVariadic() || f.NumOut() != 2 || f.Out(1) != reflect.TypeFor[error]() {
			t.Errorf("%s is a %v, want two arguments, a result and an error", name, f)
		}
	}
}
