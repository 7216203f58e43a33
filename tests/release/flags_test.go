package release

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestFlags(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"a.scm":       "(define x 6) (+ x 1)",
		"b.scm":       "(display (* x x))",
		"one/m/a.sld": "(define-library (m a) (export a) (import (scheme base)) (begin (define a 1)))",
		"two/m/b.sld": "(define-library (m b) (export b) (import (scheme base)) (begin (define b 2)))",
	})
	const hoard = " -e '(vector-length (make-vector 1000000 0))'"
	uses := []use{
		{args: "a.scm b.scm", stdout: `^36\n?$`},
		{args: "-e x a --eval '(- x)'", stdout: `^6\n-6\n$`},
		{args: "a.scm c -e '(cdr (command-line))' -- -d", stdout: `^\("c" "-d"\)\n$`},
		{args: "a.scm", stdin: "x", stdout: `^$`},
		{args: "a.scm -i", stdin: "x", stdout: `^6\n$`},
		{args: "a.scm --interactive", stdin: "x", stdout: `^6\n$`},
		{args: "--echo a.scm", stdout: `^7\n$`},
		{args: "-L one --library-path two -e '(import (m a) (m b)) (list a b)'", stdout: `^\(1 2\)\n$`},
		{args: "-e '(quote Yael)'", stdout: `^yael\n$`},
		{args: "--no-fold-case -e '(quote Yael)'", stdout: `^Yael\n$`},
		{args: "--timeout 0.02 -e '(do () (#f))'", status: 1},
		{args: "--timeout 20ms -e '(do () (#f))'", status: 1},
		{args: "--timeout 60 -e 1", stdout: `^1\n$`},
		{args: "--timeout 2m -e 1", stdout: `^1\n$`},
		{args: "--version", stdout: `^pontoon \S`},
	}
	for _, size := range []string{"2000000", "2000K", "2M", "2MB", "2MiB"} {
		uses = append(uses, use{args: "--max-memory " + size + hoard, status: 1})
	}
	for _, size := range []string{"0", "100M", "1G", "1T"} {
		uses = append(uses, use{args: "--max-memory " + size + hoard, stdout: `^1000000\n$`})
	}
	try(t, folder, uses)
}

func TestHelpFlags(t *testing.T) {
	// The name of a flag shows whose help it is, whatever the wording.
	for name, flag := range map[string]string{
		"": "--eval", "button": "--json", "wythoff": "--from", "ghost": "--prefix",
		"parse": "--single-digit", "play": "--house", "grade": "--class",
	} {
		try(t, t.TempDir(), []use{
			{args: name + " -h", stdout: flag},
			{args: name + " --help", stdout: flag},
			{args: "help " + name, stdout: flag},
		})
	}
}

func TestSeedFlags(t *testing.T) {
	for _, args := range [][]string{{"-e", "(random (expt 10 18))"}, {"play"}} {
		with := func(seed string) string {
			return run(t, command(t, append(args, "--seed", seed)...), strings.Repeat("n\ny\n", 10), 0)
		}
		if first := with("1"); first != with("1") || first == with("2") {
			t.Errorf("the seed does not decide the output of %q", args)
		}
	}
}

func TestHouseFlag(t *testing.T) {
	try(t, t.TempDir(), []use{
		{args: "play --house '(lambda hands (display (* 1111 1111)) #f)'", stdin: "n\nq\n", stdout: "1234321"},
	})
}

func TestGradeFlags(t *testing.T) {
	// The other flags of grade are used by the tests of its formats.
	solutions := filepath.Join(checkout, "scm", "assignment.scm")
	for _, flag := range []string{"-o", "--output"} {
		path := filepath.Join(t.TempDir(), "report")
		run(t, command(t, "grade", solutions, "--format", "csv", flag, path), "", 0)
		wantColumns(t, read(t, path), read(t, "testdata/grading/assignment.csv"))
	}
}

func TestPictureFlags(t *testing.T) {
	folder := t.TempDir()
	try(t, folder, []use{{args: "wythoff -o board.svg"}, {args: "wythoff --output board.png"}})
	if !strings.Contains(read(t, folder, "board.svg"), "<svg") {
		t.Error("board.svg is not an SVG")
	}
	if !strings.HasPrefix(read(t, folder, "board.png"), "\x89PNG") {
		t.Error("board.png is not a PNG")
	}
}
