package tests

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var (
	update = flag.Bool("update", false, "rewrite the expected output of scripts, and the reference page")
	// buildCommand builds the command once, and returns its path.
	buildCommand func() (string, error)
)

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "pontoon-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	buildCommand = sync.OnceValues(func() (string, error) {
		if out, err := exec.Command("go", "build", "-o", folder, "../cmd/pontoon").CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w\n%s", err, out)
		}
		return exec.LookPath(filepath.Join(folder, "pontoon"))
	})
	m.Run()
}

func binary(t testing.TB) string {
	t.Helper()
	path, err := buildCommand()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// TestScript runs the command-line transcripts. In them, $ROOT is the checkout.
func TestScript(t *testing.T) {
	folder := filepath.Dir(binary(t))
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "script",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", folder+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("ROOT", root)
			return nil
		},
	})
}
