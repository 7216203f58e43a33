package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// TestReferencePictureIsCurrent draws the manual's picture from the program on its page.
func TestReferencePictureIsCurrent(t *testing.T) {
	page, err := os.ReadFile("../docs/diagrams.md")
	if err != nil {
		t.Fatal(err)
	}
	folder, program := t.TempDir(), regexp.MustCompile("(?s);; accounts.scm\n[^`]*").Find(page)
	if err := os.WriteFile(filepath.Join(folder, "accounts.scm"), program, 0o600); err != nil {
		t.Fatal(err)
	}
	runConsoleBlock(t, folder, `$ pontoon --debug accounts.scm -e '(draw-environment "environment.svg")'`)
	picture, err := os.ReadFile(filepath.Join(folder, "environment.svg"))
	if err != nil {
		t.Fatal(err)
	}
	checkGenerated(t, "../docs/environment.svg", string(picture))
}
