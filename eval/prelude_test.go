package eval

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"testing"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/prelude"
	"github.com/pontoon/pontoon/reader"
)

// The prelude is compiled on demand, so a mistake in it would otherwise wait for a user.
func TestPreludeExpands(t *testing.T) {
	std := newStandard(t)
	for folder, index := range namespaces(std) {
		names, _ := fs.Glob(prelude.FS, path.Join(folder, "*.scm"))
		for _, name := range names {
			file, err := source.ReadFile(prelude.FS, name, source.MaxScriptSize)
			if err != nil {
				t.Fatal(err)
			}
			for form := range reader.NewTree(value.Unmetered{}, file).TopLevel() {
				if !form.IsDatum() {
					continue
				}
				defined := form.Parts()[1].Text()
				if form.Head() != "define-syntax" {
					defined = form.DefinedNames()[0].Text()
				}
				for _, other := range form.DefinedNames() {
					if other.Text() != "#f" && form.Head() != "define-syntax" && index.Variable(other.Text()) == nil {
						t.Errorf("%s: the index has not found %s", form.Span, other.Text())
					}
				}
				if index != std.index && std.index.Exports(defined) {
					t.Errorf("%s: %s is a standard name, so it needs the library's prefix", form.Span, defined)
				}
				code, err := index.Expand(defined)
				if err != nil {
					t.Errorf("%s: %v", form.Span, err)
				}
				checkReferences(t, defined, code)
			}
		}
	}
}

// namespaces returns the standard environment and the prelude's libraries, by folder.
func namespaces(std *Standard) map[string]*expand.Index {
	indexes := map[string]*expand.Index{".": std.index}
	for name, library := range std.libraries() {
		indexes["lib/pontoon/"+name] = library()
	}
	return indexes
}

func checkReferences(t *testing.T, name string, code ast.Expr) {
	ast.Walk(code, func(e ast.Expr) bool {
		if ref, ok := e.(*ast.GlobalRef); ok && ref.Global.Home != ast.Standard && ref.Global.Home != ast.ByName {
			t.Errorf("%s: nothing defines %s", name, ref.Global.Name)
		}
		return true
	})
}

func TestEveryNameHasHelp(t *testing.T) {
	std := newStandard(t)
	for _, entry := range slices.Concat(append(slices.Collect(maps.Values(std.LibraryReference())), std.Reference())...) {
		if entry.Usage == "" || entry.Doc == "" || entry.Topic == "" {
			t.Errorf("incomplete help: %+v", entry)
		}
	}
}

const samples = `(list 0 1 -1 3 255 (expt 2 62) (- (expt 2 63)) (expt 10 30) 1/2 2.0 -0.5 +inf.0 +nan.0 1+2i
  #t #f '() #\a "" (string #\a #\b) 'a (list 1 2) (cons 1 2) (list (cons 1 2)) (list "a") (list #\a) (circular-list 1)
  (vector) (vector 1 2) (bytevector 1 2) car (lambda all 1) (eof-object) #!default (void) (delay 1) (stream 1 2)
  (make-equal-hash-table) (open-input-string "a") (open-output-string) (open-input-bytevector (bytevector 1))
  (open-output-bytevector) (make-parameter 1) (guard (e (#t e)) (error "e")) system-global-environment (values 1 2))`

// Every procedure gets every kind of value in every place. Any answer will do,
// except a panic or a builtin that the limits cannot stop.
func TestEveryProcedureSurvivesAnyArguments(t *testing.T) {
	std := newStandard(t)
	names := std.index.PublicNames()
	for library, index := range std.libraries() {
		for _, name := range index().PublicNames() {
			names = append(names, library+":"+name)
		}
	}
	for _, name := range names {
		if std.index.Variable(name) == nil {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSubject(t, std)
			procedure, ok := s.StandardValue(t.Context(), name)
			if !ok {
				t.Fatal("it has no value")
			}
			list, err := s.run(samples)
			if err != nil {
				t.Fatal(err)
			}
			s.Host().Limits = value.Limits{Steps: 2000, Memory: 16 << 20}
			values, random := slices.Collect(list.Elements()), s.Host().Random
			for count := range 6 {
				if !procedure.IsProcedure() || !procedure.Signature().Accepts(count) {
					continue
				}
				for turn := range [...]int{1, len(values), 300 + scaled(300), 200, 50, 50}[count] {
					args := make([]value.Value, count)
					for i := range args {
						args[i] = values[random.IntN(len(values))]
					}
					if count > 0 {
						args[turn/len(values)%count] = values[turn%len(values)]
					}
					if _, err := s.Call(t.Context(), procedure, args...); isInternalError(err) {
						t.Fatalf("%s: %v", explain.Message(value.List(args...)), err)
					}
				}
			}
		})
	}
}
