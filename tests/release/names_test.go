package release

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/pontoon/pontoon"
)

// A name is a line of names.txt or assignment.txt. A procedure that has a sample
// call also has its least and its most arguments, the latter -1 for any number.
type name struct {
	text, kind  string
	hasCounts   bool
	least, most int
}

func names(t *testing.T, file string) (all []name) {
	t.Helper()
	for line := range strings.Lines(read(t, "testdata", file)) {
		var n name
		fields, err := fmt.Sscan(line, &n.text, &n.kind, &n.least, &n.most)
		if n.hasCounts = err == nil; !n.hasCounts && fields != 2 {
			t.Fatalf("%s has the bad line %q", file, line)
		}
		if n.most < 0 {
			n.most = math.MaxInt
		}
		all = append(all, n)
	}
	return all
}

func kindOf(t *testing.T, in *pontoon.Interpreter, name string) string {
	// An unbound variable fails only when it is evaluated, but a keyword fails at once.
	if _, err := in.Eval(t.Context(), "(lambda () "+name+")"); err != nil {
		return "keyword"
	}
	switch v, err := in.Eval(t.Context(), "(procedure? "+name+")"); {
	case err != nil:
		return "unbound"
	case v.String() == "#t":
		return "procedure"
	}
	return "variable"
}

// wantKinds checks the names, each with prefix before it, after the text setup.
func wantKinds(t *testing.T, setup, prefix string, names []name) {
	t.Helper()
	in, err := pontoon.New(pontoon.Config{})
	check(t, err)
	_, err = in.Eval(t.Context(), setup)
	check(t, err)
	if got := kindOf(t, in, prefix+"no-such-name"); got != "unbound" {
		t.Fatalf("an unbound name looks like a %s, so a lost one could go unnoticed", got)
	}
	for _, n := range names {
		if got := kindOf(t, in, prefix+n.text); got != n.kind {
			t.Errorf("%s: got %s, want %s", n.text, got, n.kind)
		}
	}
}

func TestCourseNames(t *testing.T) {
	wantKinds(t, "", "", names(t, "names.txt"))
}

func TestLibraryExports(t *testing.T) {
	course := names(t, "names.txt")
	kinds := map[string]string{}
	for _, n := range course {
		kinds[n.text] = n.kind
	}
	libraries := map[string][]name{"(pontoon course)": course, "(assignment)": names(t, "assignment.txt")}
	for block := range strings.SplitSeq(read(t, "testdata/libraries.txt"), "\n\n") {
		library, exports, _ := strings.Cut(block, "\n")
		for _, text := range strings.Fields(exports) {
			libraries[library] = append(libraries[library], name{text: text, kind: kinds[text]})
		}
	}
	for library, exports := range libraries {
		t.Run(library, func(t *testing.T) {
			// The prefix keeps the names of course code from standing in for lost exports.
			wantKinds(t, "(import (prefix "+library+" lib:))", "lib:", exports)
		})
	}
}
