package pontoon_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pontoon/pontoon"
)

// Every way to use a file, with %q for its name.
var (
	reading = []string{
		`(load %q)`, `(include %q)`, `(eval '(include %q))`, `(file-exists? %q)`, `(open-input-file %q)`,
		`(open-binary-input-file %q)`, `(with-input-from-file %q read)`, `(call-with-input-file %q read)`,
		`(define-library (l) (include-library-declarations %q))`,
	}
	writing = []string{
		`(open-output-file %q)`, `(open-binary-output-file %q)`, `(with-output-to-file %q newline)`,
		`(call-with-output-file %q newline)`, `(delete-file %q)`, `(draw '(1) %q)`, `(wythoff-save 3 %q)`,
	}
)

const secretText = `(define secret 1)`

// fenced makes a folder "granted" beside a secret, and makes their parent current.
func fenced(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{
		"secret.svg":          {Data: []byte(secretText)},
		"leak.sld":            {Data: []byte(`(define-library (leak) (export))`)},
		"granted/lib/a.scm":   {Data: []byte(`(load "b")`)},
		"granted/lib/b.scm":   {Data: []byte(`(define b 'beside)`)},
		"granted/lib/tax.sld": {Data: []byte(`(define-library (lib tax) (import (scheme base)) (export tax) (begin (define tax 20)))`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if text, err := os.ReadFile("secret.svg"); string(text) != secretText {
			t.Errorf("the secret is now %q, %v", text, err)
		}
	})
}

func grantedRoot(t *testing.T) *os.Root {
	root := must(os.OpenRoot("granted"))
	t.Cleanup(func() { root.Close() })
	return root
}

func (s script) isRefused(uses []string, names ...string) {
	s.t.Helper()
	for _, use := range uses {
		for _, name := range names {
			s.failsWith(fmt.Sprintf(use, name), fs.ErrPermission)
		}
	}
}

func TestClosedByDefault(t *testing.T) {
	fenced(t)
	t.Setenv("PONTOON_SECRET", "1")
	s := start(t, pontoon.Config{})
	s.isRefused(reading, "secret.svg")
	s.isRefused(writing, "secret.svg")
	s.failsSaying(`(import (leak))`, "(leak)")
	s.gives(`(list (get-environment-variable "PONTOON_SECRET") (get-environment-variables) (command-line) (read-line))`, "(#f () () #<eof>)")
	s.gives(`(map (lambda (leave) (guard (e (#t 'refused)) (leave 3))) (list exit emergency-exit))`, "(refused refused)")
	s.gives(`(display "discarded") (import (assignment)) (reverse1 '(1 2))`, "(2 1)")
}

func TestGrantedFilesCannotBeLeft(t *testing.T) {
	fenced(t)
	secret := must(filepath.Abs("secret.svg"))
	for link, target := range map[string]string{
		"relative.svg": "../secret.svg", "absolute.svg": secret, "up": "..", "chain.svg": "lib/../relative.svg",
		"loop.svg": "loop.svg", "lib/top": "..", "sly.svg": "lib/top/../secret.svg", "leak.sld": "../leak.sld", "inner.scm": "lib/top/lib/b.scm",
	} {
		if err := os.Symlink(target, filepath.Join("granted", link)); err != nil {
			t.Skip(err)
		}
	}
	for _, config := range []pontoon.Config{{FS: os.DirFS("granted")}, {FS: must(fs.Sub(os.DirFS("."), "granted"))}, {Root: grantedRoot(t)}} {
		s := start(t, config)
		for _, uses := range [][]string{reading, writing} {
			s.isRefused(uses, "../secret.svg", "lib/../../secret.svg", secret, "relative.svg", "absolute.svg", "up/secret.svg", "chain.svg", "loop.svg", "sly.svg")
		}
		s.failsWith(`(import (leak))`, fs.ErrPermission)
		s.gives(`(load "inner.scm") b`, "beside")
	}
}

func TestGrantedFiles(t *testing.T) {
	fenced(t)
	s := start(t, pontoon.Config{FS: os.DirFS("granted")})
	s.gives(`(load "./lib/a.scm") (import (lib tax)) (list b tax (map file-exists? '("lib" "none" "lib/a.scm/x" "")))`, "(beside 20 (#t #f #f #f))")
	s.failsWith(`(open-input-file "none")`, fs.ErrNotExist)
	s.isRefused(writing, "new.svg")
	s.isRefused([]string{`(open-input-file %q)`}, "lib")

	s = start(t, pontoon.Config{Root: grantedRoot(t), FS: fstest.MapFS{"note": {Data: []byte("given")}}})
	s.gives(`(with-input-from-file "note" read)`, "given")
	s.gives(`(define out (open-output-file "note")) (write 'changed out)`, "#<unspecified>")
	s.gives(`(close-port out) (with-input-from-file "note" read)`, "changed")
	s.gives(`(delete-file "note") (with-input-from-file "note" read)`, "given")
	s.gives(`(do ((i 0 (+ i 1))) ((= i 300) i) (with-input-from-file "note" read))`, "300")
	s.failsSaying(`(do ((ports '() (cons (open-input-file "note") ports))) (#f ports))`, "128 files are open")
}

func TestWorkingDirectoryStaysInTheGrant(t *testing.T) {
	fenced(t)
	before := must(os.Getwd())
	start(t, pontoon.Config{}).isRefused([]string{`(cd %q)`, `(pwd) %q`}, "granted")
	for _, config := range []pontoon.Config{{FS: os.DirFS("granted")}, {Root: grantedRoot(t)}} {
		s := start(t, config)
		s.gives(`(define top (pwd)) (list top (cd "lib") (begin (load "a") b) (current-load-pathname))`, `("/granted/" "/granted/lib/" beside #f)`)
		s.gives(`(map file-exists? (list "b.scm" "lib" "../lib" (merge-pathnames "b.scm")))`, "(#t #f #t #t)")
		s.isRefused([]string{`(cd %q)`}, "../..", "/", before, "/granted/..")
		s.isRefused(append(reading, writing...), "../../secret.svg", "/granted/../secret.svg", filepath.Join(before, "secret.svg"))
		start(t, config).gives(`(pwd)`, `"/granted/"`)
		s.gives(`(list (pwd) (cd top))`, `("/granted/lib/" "/granted/")`)
	}
	if after := must(os.Getwd()); after != before {
		t.Errorf("the process has moved from %s to %s", before, after)
	}
}

func TestOtherGrants(t *testing.T) {
	var out strings.Builder
	config := pontoon.Config{
		Stdin: strings.NewReader("Word"), Stdout: &out, Stderr: &out,
		Env: []string{"A=b"}, Args: []string{"name", "x"}, AllowExit: true, Seed: new(uint64(7)),
	}
	s := start(t, config)
	s.gives(`(list (read) (get-environment-variable "A") (command-line))`, `(Word "b" ("name" "x"))`)
	s.gives(`(random 1000000000)`, start(t, config).eval(`(random 1000000000)`).String())

	s.define("note", func() { out.WriteString("3") })
	_, err := s.Eval(t.Context(), `(display 1) (display 2 (current-error-port)) (note) (display 4) (note) (exit 5)`)
	if exit, ok := errors.AsType[*pontoon.ExitError](err); !ok || exit.Status != 5 || out.String() != "12343" {
		t.Error(err, out.String())
	}
	s.gives("'on", "on")
}

type brokenStream func() error

func (fail brokenStream) Write([]byte) (int, error) { return 0, fail() }
func (fail brokenStream) Read([]byte) (int, error)  { return 0, fail() }

func TestBrokenStreams(t *testing.T) {
	for _, stream := range []brokenStream{func() error { return io.ErrClosedPipe }, func() error { panic(io.ErrClosedPipe) }} {
		s := start(t, pontoon.Config{Stdin: stream, Stdout: stream, Stderr: stream})
		for _, text := range []string{`(display 1)`, `(do () (#f) (display 1))`, `(newline (current-error-port))`, `(read)`} {
			s.failsWith(text, io.ErrClosedPipe)
		}
		s.gives("'on", "on")
	}
}
