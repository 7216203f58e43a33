// Package history keeps the REPL's entries between runs.
//
// The file is the line "pontoon history 1", then a JSON string on a line for
// each entry, oldest first. It is only ever appended to, an entry in one write,
// so REPLs that run at the same time need no lock and lose nothing. Other lines,
// such as one that a crash cut short, are skipped.
package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

const header = "pontoon history 1"

// Path returns where the history is kept, or "" if it is not to be.
func Path() string {
	if path, set := os.LookupEnv("PONTOON_HISTORY"); set {
		return path
	}
	folder, err := stateFolder()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "pontoon", "history")
}

func stateFolder() (string, error) {
	if folder := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

// A History is a list of entries, and the file that keeps them. After an error
// it leaves the file alone and goes on in memory.
type History struct {
	Entries []string
	path    string
}

// Open reads the history at path. The result is usable even with an error.
func Open(path string) (*History, error) {
	h := &History{}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return h, err
	}
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	if len(data) > 0 && string(bytes.TrimSpace(first)) != header {
		return h, fmt.Errorf("%q does not start with %q", path, header)
	}
	for line := range bytes.Lines(rest) {
		var entry string
		if json.Unmarshal(line, &entry) == nil {
			h.remember(entry)
		}
	}
	h.path = path
	return h, nil
}

func (h *History) remember(entry string) (isNew bool) {
	if entry == "" || len(h.Entries) > 0 && h.Entries[len(h.Entries)-1] == entry {
		return false
	}
	h.Entries = append(h.Entries, entry)
	return true
}

// Add records entry, unless it is empty or repeats the one before.
func (h *History) Add(entry string) error {
	if !h.remember(entry) || h.path == "" {
		return nil
	}
	err := appendEntry(h.path, entry)
	if err != nil {
		h.path = ""
	}
	return err
}

func appendEntry(path, entry string) (err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	var text bytes.Buffer
	var last [1]byte
	if info.Size() == 0 {
		text.WriteString(header + "\n")
	} else if _, err := file.ReadAt(last[:], info.Size()-1); err != nil || last[0] != '\n' {
		text.WriteByte('\n')
	}
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(entry); err != nil {
		return err
	}
	_, err = file.Write(text.Bytes())
	return err
}
