package port

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/source"
)

const readSize = 16 << 10

// A stream cuts what a reader gives into lines of UTF-8. Unlike a bufio.Reader,
// it hands over an unfinished line rather than wait for the rest.
type stream struct {
	reader  io.Reader
	space   []byte
	unread  []byte // the part of space that is not yet handed over
	err     error  // arrived with the last bytes, and is returned once they are taken
	started bool   // the place for a byte order mark has passed
	afterCR bool
}

// fill reads once, after what is unread.
func (s *stream) fill() error {
	if err := s.err; err != nil {
		s.err = nil
		return err
	}
	if s.space == nil {
		s.space = make([]byte, readSize)
	}
	kept := copy(s.space, s.unread)
	s.unread = s.space[:kept]
	const maxEmptyReads = 100
	for range maxEmptyReads {
		n, err := s.reader.Read(s.space[kept:])
		if n > 0 {
			s.unread, s.err = s.space[:kept+n], err
			return nil
		}
		if err != nil {
			return err
		}
	}
	return io.ErrNoProgress
}

func (s *stream) bytes() (string, error) {
	err := s.fill()
	return string(s.take(len(s.unread))), err
}

func (s *stream) take(count int) []byte {
	taken := s.unread[:count]
	s.unread = s.unread[count:]
	return taken
}

// text returns the next line for p, or what has come of it. It is empty only
// with an error.
func (s *stream) text(p *Port) (string, error) {
	for {
		line, err := s.line(p)
		if err != nil {
			return "", err
		}
		text := source.DecodeBytes(line)
		if !s.started {
			text, s.started = strings.TrimPrefix(text, "\uFEFF"), true
		}
		if p.console {
			if s.afterCR {
				text = strings.TrimPrefix(text, "\n")
			}
			s.afterCR = strings.HasSuffix(text, "\r")
			text = source.CleanLineEnds(text)
		}
		if text != "" {
			return text, nil
		}
	}
}

// line takes bytes up to a newline, or else all the whole characters there are.
func (s *stream) line(p *Port) ([]byte, error) {
	for {
		if !s.started && source.IsUTF16(s.unread) {
			rest := io.MultiReader(bytes.NewReader(bytes.Clone(s.unread)), s.reader)
			s.reader, s.unread, s.err, s.started = source.DecodeUTF16(rest), nil, nil, true
		}
		if end := bytes.IndexByte(s.unread, '\n'); end >= 0 {
			return s.take(end + 1), nil
		}
		cutBySpace := len(s.unread) == cap(s.unread) && len(s.unread) < readSize
		if whole := wholeCharacters(s.unread); whole > 0 && !cutBySpace {
			return s.take(whole), nil
		}
		if err := p.flushPaired(); err != nil {
			return nil, err
		}
		if err := s.fill(); err == io.EOF && len(s.unread) > 0 {
			s.err = err
			return s.take(len(s.unread)), nil
		} else if err != nil {
			return nil, err
		}
	}
}

// wholeCharacters returns the length of data without any bytes at its end whose
// meaning depends on what follows.
func wholeCharacters(data []byte) int {
	if len(data) == 1 && data[0] >= utf8.RuneSelf {
		return 0 // perhaps half of a byte order mark
	}
	for i := len(data) - 1; i >= max(0, len(data)-utf8.UTFMax); i-- {
		if utf8.RuneStart(data[i]) && !utf8.FullRune(data[i:]) {
			return i
		}
	}
	return len(data)
}
