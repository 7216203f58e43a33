package lineedit

import (
	"os"
	"sync"
	"sync/atomic"

	"golang.org/x/term"
)

const (
	bracketPastes   = "\x1b[?2004h"
	unbracketPastes = "\x1b[?2004l"
)

// rawMode switches a terminal between its usual modes and those for editing.
type rawMode struct {
	terminal, screen *os.File
	used             atomic.Bool

	mutex  sync.Mutex
	usual  *term.State // nil unless the terminal is raw
	closed bool
}

func (m *rawMode) enter() (err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.closed {
		return os.ErrClosed
	}
	m.used.Store(true)
	if m.usual, err = term.MakeRaw(int(m.terminal.Fd())); err == nil {
		m.screen.WriteString(bracketPastes)
	}
	return err
}

// leave ignores errors, since they mean that the terminal is gone.
func (m *rawMode) leave() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.usual != nil {
		term.Restore(int(m.terminal.Fd()), m.usual)
		m.screen.WriteString(unbracketPastes)
		m.usual = nil
	}
}

func (m *rawMode) close() {
	m.mutex.Lock()
	m.closed = true
	m.mutex.Unlock()
	m.leave()
}
