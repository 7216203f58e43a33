package lineedit

import (
	"os"
	"os/signal"
	"sync"
	"syscall"

	"golang.org/x/term"
)

const (
	bracketPastes   = "\x1b[?2004h"
	unbracketPastes = "\x1b[?2004l"
)

// rawMode switches a terminal between its usual modes and those for editing.
type rawMode struct {
	terminal, screen *os.File
	signals          chan os.Signal

	mutex sync.Mutex
	usual *term.State // nil unless the terminal is raw
}

func (m *rawMode) enter() (err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.signals == nil {
		m.signals = make(chan os.Signal, 1)
		for _, fatal := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
			if !signal.Ignored(fatal) {
				signal.Notify(m.signals, fatal)
			}
		}
		go m.restoreWhenKilled()
	}
	if m.usual, err = term.MakeRaw(int(m.terminal.Fd())); err == nil {
		m.screen.WriteString(bracketPastes)
	}
	return err
}

func (m *rawMode) leave() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.restore()
}

// restore ignores errors, since they mean that the terminal is gone.
func (m *rawMode) restore() {
	if m.usual != nil {
		m.screen.WriteString(unbracketPastes)
		term.Restore(int(m.terminal.Fd()), m.usual)
		m.usual = nil
	}
}

func (m *rawMode) restoreWhenKilled() {
	if fatal, ok := <-m.signals; ok {
		m.mutex.Lock()
		m.restore()
		os.Exit(128 + int(fatal.(syscall.Signal)))
	}
}

func (m *rawMode) close() {
	if m.signals != nil {
		signal.Stop(m.signals)
		close(m.signals)
	}
}
