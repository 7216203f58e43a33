package vm

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/prelude"
)

// Code in the scheduler's folder is never interrupted, so a file there must be meant for that.
func TestTheFilesThatAreWatchedDifferently(t *testing.T) {
	files, _ := fs.Glob(prelude.FS, schedulerFolder+"*")
	for i, file := range files {
		files[i] = path.Base(file)
	}
	const want = "deadlock.scm outcomes.scm processes.scm races.scm random.scm schedule.scm search.scm"
	if got := strings.Join(files, " "); got != want {
		t.Errorf("%s has %s, want %s", schedulerFolder, got, want)
	}
	for file, definition := range map[string]string{promisesFile: "force", schedulerFolder + "processes.scm": processBase} {
		if text, _ := fs.ReadFile(prelude.FS, file); !strings.Contains(string(text), "\n(define ("+definition+" ") {
			t.Errorf("%s does not define %s", file, definition)
		}
	}
}
