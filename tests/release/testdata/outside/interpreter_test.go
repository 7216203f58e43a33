package outside

import (
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pontoon/pontoon"
)

func written(t *testing.T, in *pontoon.Interpreter, text string) string {
	t.Helper()
	v, err := in.Eval(t.Context(), text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return v.String()
}

func TestValuesCrossBothWays(t *testing.T) {
	type item struct {
		UnitPrice int
		Kind      pontoon.Symbol `scheme:"sort"`
	}
	in, secret := must(pontoon.New(pontoon.Config{})), &item{}
	same(t, in.Define("item", item{3, "tea"}), nil)
	same(t, written(t, in, "item"), "((unit-price . 3) (sort . tea))")
	same(t, in.DefineLibrary("(shop prices)", map[string]any{"price": func(s string) int { return len(s) }}), nil)
	must(in.EvalFile(t.Context(), "shop.scm", []byte("(import (shop prices)) (define (prices . skus) (map price skus))")))
	prices := must(in.Call(t.Context(), must(in.Lookup("prices")), "a", "bcd"))
	same(t, must(pontoon.As[[]int](prices)), []int{1, 3})
	same(t, failure(pontoon.As[string](prices)) != nil, true)
	same(t, must(pontoon.As[any](must(in.Eval(t.Context(), "'Tea")))), any(pontoon.Symbol("Tea")))
	same(t, must(pontoon.As[any](pontoon.Value{})), nil)
	same(t, in.Define("secret", pontoon.Opaque(secret)), nil)
	same(t, must(pontoon.As[*item](must(in.Lookup("secret")))) == secret, true)
	same(t, errors.Is(failure(in.Lookup("car")), pontoon.ErrUndefined), true)
}

func TestProgramRunsInManyInterpreters(t *testing.T) {
	program := must(pontoon.Compile(t.Context(), "double.scm", []byte("(* 2 n)"), pontoon.Limits{}))
	for n, want := range []string{"0", "2", "4"} {
		in := must(pontoon.New(pontoon.Config{}))
		same(t, in.Define("n", n), nil)
		same(t, must(in.Run(t.Context(), program)).String(), want)
	}
}

func TestGrants(t *testing.T) {
	var stdout, stderr strings.Builder
	root := must(os.OpenRoot(t.TempDir()))
	defer root.Close()
	in := must(pontoon.New(pontoon.Config{
		Stdin: strings.NewReader("(1 2)"), Stdout: &stdout, Stderr: &stderr,
		FS: fstest.MapFS{"seven.scm": {Data: []byte("(define seven 7)")}}, Root: root,
		Env: []string{"DRINK=tea"}, Args: []string{"script", "a"}, AllowExit: true, FoldCase: true,
	}))
	written(t, in, `(write (read)) (display "oh" (current-error-port)) (load "seven.scm")
		(with-output-to-file "out" (lambda () (write seven)))`)
	same(t, []string{stdout.String(), stderr.String(), string(must(root.ReadFile("out")))}, []string{"(1 2)", "oh", "7"})
	same(t, written(t, in, `(list (get-environment-variable "DRINK") (command-line) 'Tea)`), `("tea" ("script" "a") tea)`)
	exit, ok := errors.AsType[*pontoon.ExitError](failure(in.Eval(t.Context(), "(exit 3)")))
	if !ok {
		t.Fatal("exit gave no ExitError")
	}
	same(t, exit.Status, 3)
	same(t, exit.Error() != "", true)
}

func TestSeed(t *testing.T) {
	draw := func(seed uint64) string {
		return written(t, must(pontoon.New(pontoon.Config{Seed: &seed})), "(random (expt 10 18))")
	}
	same(t, draw(1), draw(1))
	same(t, draw(1) != draw(2), true)
}
