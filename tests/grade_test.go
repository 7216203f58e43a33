package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkClassOf300 runs the command on a class with three styles, and in each
// ten students a wrong answer and an endless loop.
func BenchmarkClassOf300(b *testing.B) {
	styles := []string{"plain.scm", "old-school.scm", "program.scm"}
	mistakes := [10]string{"(define (reverse2 l) (reverse1 l))", "(define (mapi f l) (mapi f l))"}
	command, class := binary(b), b.TempDir()
	for i := range 300 {
		text, err := os.ReadFile(filepath.Join("../cmd/pontoon/internal/gradecmd/testdata/correct", styles[i%len(styles)]))
		if err == nil {
			err = os.WriteFile(filepath.Join(class, fmt.Sprintf("student%03d.scm", i)), append(text, mistakes[i%len(mistakes)]...), 0o666)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		table, err := exec.Command(command, "grade", "--class", class).CombinedOutput()
		if !strings.HasSuffix(string(table), "240 of 300 passed all that is required.\n") {
			b.Fatalf("%v\n%s", err, table)
		}
	}
}
