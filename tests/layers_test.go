package tests

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/pontoon/pontoon/"

// TestLayers holds the imports to what docs/architecture.md says of them.
func TestLayers(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}}/ {{join .Deps " "}}`, "../...").Output()
	if err != nil {
		t.Fatal(err)
	}
	terminal := []string{"github.com/chzyer/readline", "golang.org/x/term", "github.com/spf13/pflag", "cmd/"}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "")) {
		name, dependencies, _ := strings.Cut(line, " ")
		var forbidden []string
		switch under := func(folders ...string) bool {
			return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name, folder+"/") })
		}; {
		case under("cmd", "tests"):
		case name == "" || under("internal/course", "internal/repl", "internal/inspect", "internal/substitution", "internal/grade", "internal/bridge", "internal/gametext"):
			forbidden = terminal
		case under("eval"):
			forbidden = append([]string{"builtins", "prelude", "scm", "internal/course"}, terminal...)
		case under("builtins"):
			forbidden = append([]string{"eval", "internal/course"}, terminal...)
		default:
			forbidden = append([]string{"eval", "builtins", "internal/course"}, terminal...)
		}
		for dependency := range strings.FieldsSeq(dependencies) {
			if slices.ContainsFunc(forbidden, func(prefix string) bool { return strings.HasPrefix(dependency, prefix) }) {
				t.Errorf("%s depends on %s", name, dependency)
			}
		}
	}
}
