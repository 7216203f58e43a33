package release

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Only another module shows what can be imported, as it is kept out of internal.
func TestOutsideModule(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a module")
	}
	t.Parallel()
	const module = "github.com/pontoon/pontoon"
	root, err := filepath.Abs(checkout)
	check(t, err)
	check(t, dependOnSources())
	// With the checkout's own requirements, all that is needed is in the module cache.
	requirements := strings.Replace(read(t, root, "go.mod"), "module "+module, "module outside", 1)
	folder := folderWith(t, map[string]string{
		"go.mod": fmt.Sprintf("%s\nrequire %s v0.0.0\nreplace %[2]s => %q\n", requirements, module, root),
		"go.sum": read(t, root, "go.sum"),
	})
	check(t, os.CopyFS(folder, os.DirFS("testdata/outside")))
	cmd := exec.CommandContext(t.Context(), "go", "test", "-count=1", "-vet=off", "-v", "-timeout", patience.String())
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
		t.Errorf("%v\n%s", err, out)
	}
}
