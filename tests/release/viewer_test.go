//go:build linux || darwin

package release

import (
	"strings"
	"testing"
)

func TestOpenFlag(t *testing.T) {
	// Only these stand-ins are on the path, so no real viewer can start.
	const viewer = "#!/bin/sh\necho \"$1\" >shown\n"
	folder := folderWith(t, map[string]string{"xdg-open": viewer, "open": viewer})
	cmd := command(t, "wythoff", "--open", "--json")
	cmd.Dir, cmd.Env = folder, []string{"PATH=" + folder, "TMPDIR=" + folder}
	wantJSON(t, run(t, cmd, "", 0), `{"picture": "*"}`)
	if shown := read(t, folder, "shown"); !strings.Contains(shown, folder) {
		t.Errorf("the viewer was given %q, want a file in %s", shown, folder)
	}
}
