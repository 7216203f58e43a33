package eval

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pontoon/pontoon/builtins"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/prelude"
)

func TestAnyBundleCanBeMounted(t *testing.T) {
	std, err := NewStandard(builtins.All(), prelude.FS, fstest.MapFS{
		"all.scm":  {Data: []byte(`(load "area")`)},
		"area.scm": {Data: []byte(`(define (area r) (* pi r r))`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	shapes := value.Bundle{Name: "shapes", Exports: []string{"area"}, Entry: "all.scm",
		Hints: value.BundleHints{Unbound: "%s is a shape's", Misspelt: "perhaps %s", FailedCall: "the bundle's call"}}
	mounted := func(bundles ...value.Bundle) subject {
		return subject{Interpreter: std.New(&value.Options{Bundles: bundles}), t: t}
	}
	if got := mounted(shapes).must("(define pi 3) (import (prefix (shapes) s:)) (s:area 2)"); got != "12" {
		t.Errorf("got %s, want 12", got)
	}
	for text, want := range map[string]string{
		"area": "hint: area is a shape's",
		"aera": "hint: perhaps area",
		"(define pi 3) (import (shapes)) (area 'a)": "<shapes>/area.scm:1:18: note: the bundle's call",
	} {
		if _, err := mounted(shapes).run(text); err == nil || !strings.Contains(explain.Render(err, false), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if _, err := mounted().run("(import (shapes))"); err == nil || !strings.Contains(err.Error(), "there is no library (shapes)") {
		t.Errorf("with nothing mounted: %v", err)
	}
}
