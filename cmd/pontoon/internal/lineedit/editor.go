// Package lineedit reads lines from a terminal, with editing. It is the only
// importer of chzyer/readline, and keeps that library's faults to itself.
//
// Readline draws and edits, and little else. This package decodes the keys and
// pastes, and hands them over one at a time, so that nothing typed ahead is
// left in readline's buffers. Each line gets a readline instance of its own, so
// that nothing reads the terminal or draws on it while a program runs.
package lineedit

import (
	"bufio"
	"errors"
	"io"
	"os"
	"runtime"

	"golang.org/x/term"
)

// ErrInterrupt is what ReadLine returns for Ctrl-C. For Ctrl-D it is io.EOF.
var ErrInterrupt = errors.New("interrupted")

// A Request says how to read one line. Its zero value reads a plain one.
type Request struct {
	// Prompt replaces the row that the cursor is on. It must satisfy CanPrompt.
	Prompt string
	// Continuation stands before the later rows of an entry from History.
	Continuation string
	// Indent is the text to start with, unless the line is pasted.
	Indent string
	// History lists earlier entries, oldest first. They may hold newlines.
	History []string
	// Styles returns an SGR parameter, or "", for each character of line. The
	// cursor is -1 once the line is finished.
	Styles func(line []rune, cursor int) []string
	// Remark returns a note to show after the line while it is being edited.
	Remark func(line []rune, cursor int) string
	// Complete returns the word that ends the text before the cursor, and the
	// sorted endings that it may have. With no word, Tab inserts itself.
	Complete func(before string) (word string, endings []string)
}

// An Editor reads lines from one terminal.
type Editor struct {
	mode     *rawMode
	keyboard *keyboard
	keys     *KeyReader
	screen   *os.File
	lastCut  []rune // what Ctrl-Y puts back
}

// New returns an editor on a terminal. It reads that terminal's bytes through
// input, and only within ReadLine; an error from input ends the line.
func New(terminal *os.File, input io.Reader, screen *os.File) *Editor {
	if runtime.GOOS == "windows" {
		input = windowsConsole{input}
	}
	return &Editor{
		mode:     &rawMode{terminal: terminal, screen: screen},
		keyboard: &keyboard{input: bufio.NewReader(input)},
		screen:   screen,
	}
}

// ReadLine returns the next line, without its newline. The terminal has its
// usual modes again afterwards, and the cursor is at the start of a row.
func (e *Editor) ReadLine(request Request) (string, error) {
	e.Keys().Close()
	if err := e.mode.enter(); err != nil {
		return "", err
	}
	defer e.mode.leave()
	return newSession(e, request).run()
}

// Discard forgets what was typed or pasted ahead.
func (e *Editor) Discard() { e.keyboard.discard() }

// Used reports whether a line has been asked for.
func (e *Editor) Used() bool { return e.mode.used.Load() }

// Close gives the terminal its usual modes for good. It may be called during ReadLine.
func (e *Editor) Close() { e.mode.close() }

// Width returns the number of columns of a terminal, or 80 if it does not say.
func Width(screen *os.File) int {
	if width, _, err := term.GetSize(int(screen.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}
