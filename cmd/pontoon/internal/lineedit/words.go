package lineedit

import (
	"slices"
	"unicode"

	"github.com/chzyer/readline"
)

// The keys that move by words, cut and put back are carried out here. Readline's
// words are ASCII alone, and it forgets what was cut when the line ends.

// editWords applies such a key to the session's line, and reports whether it was one.
func (s *session) editWords(code rune) bool {
	switch code {
	case readline.MetaBackward:
		s.cursor = previousWordStart(s.line, s.cursor)
	case readline.MetaForward:
		s.cursor = nextWordStart(s.line, s.cursor)
	case readline.CharCtrlW, readline.MetaBackspace:
		s.cut(previousWordStart(s.line, s.cursor), s.cursor)
	case readline.MetaDelete:
		s.cut(s.cursor, nextWordEnd(s.line, s.cursor))
	case readline.CharCtrlU:
		s.cut(0, s.cursor)
	case readline.CharKill:
		s.cut(s.cursor, len(s.line))
	case readline.CharCtrlY:
		s.line = slices.Insert(s.line, s.cursor, s.editor.lastCut...)
		s.cursor += len(s.editor.lastCut)
	default:
		return false
	}
	return true
}

func (s *session) cut(from, to int) {
	if from < to {
		s.editor.lastCut = slices.Clone(s.line[from:to])
		s.line, s.cursor = slices.Delete(s.line, from, to), from
	}
}

// inWord counts vowel points, accents and the joiners of Persian as parts of their word.
func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark, unicode.Join_Control)
}

func startsWord(line []rune, at int) bool {
	return inWord(line[at]) && (at == 0 || !inWord(line[at-1]))
}

// previousWordStart returns the start of the line if no word starts before the cursor.
func previousWordStart(line []rune, cursor int) int {
	for at := cursor - 1; at > 0; at-- {
		if startsWord(line, at) {
			return at
		}
	}
	return 0
}

// nextWordStart returns the end of the line if no word starts after the cursor.
func nextWordStart(line []rune, cursor int) int {
	for at := cursor + 1; at < len(line); at++ {
		if startsWord(line, at) {
			return at
		}
	}
	return len(line)
}

// nextWordEnd returns the cursor if no word follows it, which spares closing parentheses.
func nextWordEnd(line []rune, cursor int) int {
	for at := cursor; at < len(line); at++ {
		if inWord(line[at]) && (at+1 == len(line) || !inWord(line[at+1])) {
			return at + 1
		}
	}
	return cursor
}
