//go:build unix

package release

import (
	"encoding/json"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func entries(t *testing.T, lines string) (all []string) {
	t.Helper()
	for line := range strings.Lines(lines) {
		var entry string
		check(t, json.Unmarshal([]byte(line), &entry))
		all = append(all, entry)
	}
	return all
}

// The release's file has a few awkward entries, and then over a thousand plain
// ones, so that a build which reads only the latest cannot pass.
func TestHistoryOfTheRelease(t *testing.T) {
	const awkward = 6
	released := read(t, "testdata/history")
	_, lines, _ := strings.Cut(released, "\n")
	old := entries(t, lines)
	folder := folderWith(t, map[string]string{"history": released})

	s := atPrompt(t, "PONTOON_HISTORY="+filepath.Join(folder, "history"))
	// An entry that runs is appended, so the same number of steps reaches the next.
	for range awkward {
		s.enter(strings.Repeat("\x1b[A", len(old)))
	}
	if reply := s.enter("(double 617)"); !strings.Contains(reply, "1234") {
		t.Errorf("the recalled definition of double gave %q", reply)
	}
	s.leave()

	added, kept := strings.CutPrefix(read(t, folder, "history"), released)
	if !kept {
		t.Fatal("the file no longer starts with what the release wrote")
	}
	if got, want := entries(t, added), append(old[:awkward], "(double 617)"); !slices.Equal(got, want) {
		t.Errorf("it appended %q, want %q", got, want)
	}
}

func TestHistoryIsFoundWhereTheReleaseLeftIt(t *testing.T) {
	state := ".local/state"
	if runtime.GOOS == "darwin" {
		state = "Library/Application Support"
	}
	released := read(t, "testdata/history")
	for variable, path := range map[string]string{"XDG_STATE_HOME": "pontoon/history", "HOME": state + "/pontoon/history"} {
		folder := folderWith(t, map[string]string{path: released})
		s := atPrompt(t, "HOME="+t.TempDir(), variable+"="+folder)
		s.enter("(car 1)") // An error must not change the status on a terminal.
		s.leave()
		if read(t, folder, path) != released+"\"(car 1)\"\n" {
			t.Errorf("the entry was not appended to $%s/%s", variable, path)
		}
	}
}
