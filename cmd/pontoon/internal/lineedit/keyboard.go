package lineedit

import (
	"bufio"
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chzyer/readline"
)

// A key is one of readline's characters, or one of the codes below.
type key struct {
	code rune
	text string // of keyPaste: part of a line
}

const (
	keyIgnored rune = -100 - iota
	keyDelete       // unlike Ctrl-D, it never ends the input
	keyPaste
	keyLoadHistory
)

const (
	pasteStart = "[200~"
	pasteEnd   = "\x1b[201~"
	// maxTypedBurst is the most text that arrives at once and counts as typed.
	maxTypedBurst = 200
)

// A keyboard turns a terminal's bytes into keys.
type keyboard struct {
	input *bufio.Reader
	queue []key
}

func (k *keyboard) discard() {
	k.queue = nil
	k.input.Discard(k.input.Buffered())
}

// pasting reports whether the next key is pasted text.
func (k *keyboard) pasting() bool { return len(k.queue) > 0 && k.queue[0].code == keyPaste }

// peek waits for a key, and leaves it for drop.
func (k *keyboard) peek() (key, error) {
	for len(k.queue) == 0 {
		if err := k.decode(); err != nil {
			return key{}, err
		}
	}
	return k.queue[0], nil
}

func (k *keyboard) drop() { k.queue = k.queue[1:] }

// decode queues what the next bytes stand for, which may be nothing.
func (k *keyboard) decode() error {
	if _, err := k.input.Peek(1); err != nil {
		return err
	}
	if burst := k.burst(); len(burst) > 0 {
		k.paste(string(burst))
		k.input.Discard(len(burst))
		return nil
	}
	code, _, err := k.input.ReadRune()
	switch {
	case err != nil:
		return err
	case code == readline.CharEsc:
		code, err = k.escape()
	case code == '\r' && bytes.HasPrefix(k.waiting(), []byte("\n")):
		k.input.Discard(1)
	case unicode.IsControl(code) && !strings.ContainsRune(boundControls, code):
		code = keyIgnored
	}
	if code != keyIgnored {
		k.queue = append(k.queue, key{code: code})
	}
	return err
}

// boundControls are the control keys that have a meaning. Readline would insert
// the others, and take NUL for the end of the input.
const boundControls = "\x01\x02\x03\x04\x05\x06\a\b\t\n\v\f\r\x0e\x10\x12\x13\x14\x15\x17\x19\x1a\x7f"

func (k *keyboard) waiting() []byte {
	waiting, _ := k.input.Peek(k.input.Buffered())
	return waiting
}

// burst returns the waiting text if nobody could have typed it so fast, which
// is how a paste shows on a terminal that does not bracket it.
func (k *keyboard) burst() []byte {
	text := k.waiting()
	if end := bytes.IndexFunc(text, endsBurst); end >= 0 {
		text = text[:end]
	}
	if len(text) > maxTypedBurst || bytes.ContainsAny(bytes.TrimRight(text, "\r\n"), "\r\n") {
		return text
	}
	return nil
}

func endsBurst(r rune) bool {
	return r == utf8.RuneError || unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r)
}

// paste queues text as whole lines, so that each is drawn once.
func (k *keyboard) paste(text string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for line := range strings.Lines(text) {
		line, ended := strings.CutSuffix(line, "\n")
		k.queue = append(k.queue, key{keyPaste, line})
		if ended {
			k.queue = append(k.queue, key{code: readline.CharEnter})
		}
	}
}

// escape decodes what follows an ESC.
func (k *keyboard) escape() (rune, error) {
	var sequence []byte
	for {
		b, err := k.input.ReadByte()
		if err != nil {
			return keyIgnored, err
		}
		if len(sequence) == 0 && !strings.ContainsRune("[Obfd\x7f", rune(b)) || b < ' ' {
			return keyIgnored, k.input.UnreadByte()
		}
		sequence = append(sequence, b)
		if introduced := sequence[0] == '[' || sequence[0] == 'O'; !introduced || len(sequence) > 1 && b >= '@' {
			break
		}
	}
	if string(sequence) == pasteStart {
		return keyIgnored, k.bracketedPaste()
	}
	return escapedKey(string(sequence)), nil
}

func (k *keyboard) bracketedPaste() error {
	var text []byte
	for !bytes.HasSuffix(text, []byte(pasteEnd)) {
		more, err := k.input.ReadBytes('~')
		if err != nil {
			return err
		}
		text = append(text, more...)
	}
	k.paste(strings.TrimSuffix(string(text), pasteEnd))
	return nil
}

func escapedKey(sequence string) rune {
	switch sequence {
	case "[A", "OA":
		return readline.CharPrev
	case "[B", "OB":
		return readline.CharNext
	case "[C", "OC":
		return readline.CharForward
	case "[D", "OD":
		return readline.CharBackward
	case "[H", "OH", "[1~", "[7~":
		return readline.CharLineStart
	case "[F", "OF", "[4~", "[8~":
		return readline.CharLineEnd
	case "[3~":
		return keyDelete
	case "OM":
		return readline.CharEnter
	case "f", "[1;3C", "[1;5C":
		return readline.MetaForward
	case "b", "[1;3D", "[1;5D":
		return readline.MetaBackward
	case "d":
		return readline.MetaDelete
	case "\x7f":
		return readline.MetaBackspace
	}
	return keyIgnored
}
