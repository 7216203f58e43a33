package lineedit

import (
	"io"
	"time"

	"github.com/chzyer/readline"
)

// A Key is the character that was typed, or one of the keys below.
type Key rune

// The keys that have no character. Each is also given by its Emacs control key.
const (
	Left      Key = readline.CharBackward
	Right     Key = readline.CharForward
	Up        Key = readline.CharPrev
	Down      Key = readline.CharNext
	Home      Key = readline.CharLineStart
	End       Key = readline.CharLineEnd
	Enter     Key = readline.CharEnter
	Backspace Key = readline.CharBackspace
)

// rawBetweenKeys is how long the terminal stays raw after a key. A key that is held down is
// then not echoed, and yet Ctrl-C is a signal again if the work for a key takes long.
const rawBetweenKeys = 200 * time.Millisecond

// A KeyReader reads single keys. Until it is closed the terminal may be raw, so a line that
// is written must end in "\r\n".
type KeyReader struct {
	editor *Editor
	// release gives the terminal its usual modes, and then closes released.
	release  *time.Timer
	released chan struct{}
}

// Keys returns the editor's reader of keys. ReadLine closes it, and Read opens it again.
func (e *Editor) Keys() *KeyReader {
	if e.keys == nil {
		e.keys = &KeyReader{editor: e}
	}
	return e.keys
}

// Read waits for a key. It returns io.EOF for Ctrl-C and Ctrl-D, and for pasted text,
// which it leaves for ReadLine.
func (r *KeyReader) Read() (Key, error) {
	mode, keyboard := r.editor.mode, r.editor.keyboard
	if !r.keepRaw() {
		if err := mode.enter(); err != nil {
			return 0, err
		}
	}
	defer r.releaseSoon()
	for {
		next, err := keyboard.peek()
		if err != nil {
			return 0, err
		} else if next.text != "" {
			return 0, io.EOF
		}
		switch keyboard.drop(); next.code {
		case readline.CharInterrupt, readline.CharDelete:
			return 0, io.EOF
		case readline.CharCtrlJ:
			return Enter, nil
		case readline.CharCtrlH:
			return Backspace, nil
		case keyPaste: // Quick presses of Enter look like a paste of empty lines.
		default:
			return Key(next.code), nil
		}
	}
}

func (r *KeyReader) releaseSoon() {
	r.released = make(chan struct{})
	r.release = time.AfterFunc(rawBetweenKeys, func() {
		r.editor.mode.leave()
		close(r.released)
	})
}

// keepRaw calls the release off, and reports whether the terminal is still raw.
func (r *KeyReader) keepRaw() bool {
	if r.release == nil {
		return false
	}
	inTime := r.release.Stop()
	if r.release = nil; !inTime {
		<-r.released
	}
	return inTime
}

// Close gives the terminal its usual modes.
func (r *KeyReader) Close() {
	if r.keepRaw() {
		r.editor.mode.leave()
	}
}
