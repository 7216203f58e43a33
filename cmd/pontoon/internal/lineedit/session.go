package lineedit

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"sync/atomic"

	"github.com/chzyer/readline"
)

// A session is the editing of one line. Readline runs two goroutines: one calls
// Read, and the other the rest of the methods.
type session struct {
	editor  *Editor
	request Request
	library *readline.Instance
	resized func()
	over    atomic.Bool
	// keys carries each key to filter, past readline's own decoding. The
	// reading goroutine is never more than one key ahead.
	keys chan key

	// These belong to Read.
	historyLoaded bool
	inputError    error

	// These belong to the editing goroutine.
	modeError error
	line      []rune
	cursor    int
	pending   []rune // to be inserted at the cursor
	edited    bool   // line and cursor are ahead of readline's
}

func newSession(editor *Editor, request Request) *session {
	if editor.keyboard.pasting() {
		request.Indent = ""
	}
	indent := []rune(request.Indent)
	return &session{editor: editor, request: request, keys: make(chan key, 2), line: indent, cursor: len(indent)}
}

func (s *session) run() (string, error) {
	nothing := func() error { return nil }
	library, err := readline.NewEx(&readline.Config{
		Prompt:                 s.request.Prompt,
		EOFPrompt:              "\n",
		HistoryLimit:           math.MaxInt,
		HistorySearchFold:      true,
		DisableAutoSaveHistory: true,
		ForceUseInteractive:    true,
		Stdin:                  io.NopCloser(s),
		Stdout:                 s,
		Stderr:                 s,
		AutoComplete:           s,
		Listener:               s,
		Painter:                s,
		FuncFilterInputRune:    s.filter,
		FuncGetWidth:           s.width,
		FuncOnWidthChanged:     func(resized func()) { s.resized = resized },
		FuncMakeRaw:            nothing,
		FuncExitRaw:            nothing,
	})
	if err != nil {
		return "", err
	}
	s.library = library
	line, err := library.ReadlineWithDefault(s.request.Indent)
	s.over.Store(true)
	library.Terminal.Close() // the instance's own Close would strand a goroutine
	switch {
	case s.inputError != nil:
		return "", s.inputError
	case s.modeError != nil:
		return "", s.modeError
	case errors.Is(err, readline.ErrInterrupt):
		s.editor.Discard()
		return "", ErrInterrupt
	}
	return string(unmask([]rune(line))), err
}

func (s *session) width() int { return Width(s.editor.screen) }

// Write draws for readline, which expects a newline to return the carriage, and
// erases a row as it closes.
func (s *session) Write(text []byte) (int, error) {
	if s.over.Load() {
		return len(text), nil
	}
	painted, _, _ := bytes.Cut(text, []byte(endOfPaint))
	_, err := s.editor.screen.Write(bytes.ReplaceAll(painted, []byte("\n"), []byte("\r\n")))
	return len(text), err
}

// Read gives readline one byte for each key. The byte tells it only whether the
// key may end the line or stop the job, in which case it must not read on.
func (s *session) Read(buffer []byte) (int, error) {
	next := s.nextKey()
	s.keys <- next
	switch next.code {
	case readline.CharEnter, readline.CharCtrlJ, readline.CharInterrupt, readline.CharDelete, keyDelete, readline.CharCtrlZ:
		buffer[0] = readline.CharEnter
	default:
		buffer[0] = ' '
	}
	return 1, nil
}

func (s *session) nextKey() key {
	next, err := s.editor.keyboard.peek()
	if err != nil {
		s.inputError = err
		return key{code: readline.CharEnter}
	}
	switch next.code {
	case readline.CharPrev, readline.CharBckSearch, readline.CharFwdSearch:
		if !s.historyLoaded {
			s.historyLoaded = true
			return key{code: keyLoadHistory}
		}
	}
	s.editor.keyboard.drop()
	return next
}

// filter returns the character that readline is to act on. CharBell does nothing.
func (s *session) filter(received rune) (rune, bool) {
	if received == 0 {
		return 0, true
	}
	s.resized()
	next := <-s.keys
	if s.edited = s.editWords(next.code); s.edited {
		return readline.CharForward, true // unlike CharBell, it keeps what a search has found
	}
	switch next.code {
	case keyPaste:
		s.pending = mask(next.text)
	case keyLoadHistory:
		s.loadHistory()
	case keyDelete:
		if len(s.line) > 0 {
			return readline.CharDelete, true
		}
		s.library.Terminal.KickRead()
	case readline.CharDelete:
		if string(s.line) == s.request.Indent { // nothing was typed, so it ends the input
			s.library.Operation.SetBuffer("")
		}
		return next.code, true
	case readline.CharCtrlZ:
		s.editor.mode.leave()
		suspend(s.editor.mode.terminal)
		if s.modeError = s.editor.mode.enter(); s.modeError != nil {
			s.over.Store(true) // the screen may be the shell's by now
			return readline.CharEnter, true
		}
		s.library.Refresh()
		s.library.Terminal.KickRead()
	case readline.CharTranspose:
		if len(s.line) > 1 { // with one character, readline loses the cursor
			return next.code, true
		}
	default:
		return next.code, true
	}
	return readline.CharBell, true
}

func (s *session) loadHistory() {
	s.library.ResetHistory()
	for _, entry := range s.request.History {
		s.library.SaveHistory(string(mask(entry)))
	}
	s.library.SaveHistory("") // leaving a search of no history would panic
}

// OnChange follows the line after each key, and hands over what was edited or pasted.
func (s *session) OnChange(line []rune, cursor int, code rune) ([]rune, int, bool) {
	if code == 0 {
		return nil, 0, false
	}
	if s.edited {
		return slices.Clone(s.line), s.cursor, true
	}
	pasted := s.pending
	if pasted != nil && string(line) == s.request.Indent {
		line, cursor = nil, 0
	}
	s.line, s.cursor, s.pending = slices.Insert(line, cursor, pasted...), cursor+len(pasted), nil
	return slices.Clone(s.line), s.cursor, pasted != nil
}
