package port_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pontoon/pontoon/internal/port"
)

// A script is a reader that gives one step, text or an error, for each Read.
type script []any

func (s *script) Read(space []byte) (int, error) {
	if len(*s) == 0 {
		return 0, io.EOF
	}
	step := (*s)[0]
	*s = (*s)[1:]
	if err, ok := step.(error); ok {
		return 0, err
	}
	return copy(space, step.(string)), nil
}

// drain consumes p up to its next error.
func drain(p *port.Port) (string, error) {
	var all strings.Builder
	for {
		text, err := p.Peek()
		if err != nil {
			return all.String(), err
		}
		all.WriteString(text)
		p.Skip(len(text))
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

func TestDecodingDoesNotDependOnHowInputIsCut(t *testing.T) {
	for _, c := range []struct{ name, input, console, file string }{
		{"plain", "aλ😀\nb", "aλ😀\nb", "aλ😀\nb"},
		{"line endings", "a\r\nb\rc\r\n\r\n", "a\nb\nc\n\n", "a\r\nb\rc\r\n\r\n"},
		{"byte order mark", "\uFEFFa\uFEFF", "a\uFEFF", "a\uFEFF"},
		{"UTF-16LE", "\xff\xfea\x00\n\x00\xbb\x03", "a\nλ", "a\nλ"},
		{"UTF-16BE", "\xfe\xff\x00a\x00\r\x00\n", "a\n", "a\r\n"},
		{"Windows-1252", "caf\xe9 \x80\nn\xe9", "café €\nné", "café €\nné"},
		{"long line", strings.Repeat("λ😀", 9000), strings.Repeat("λ😀", 9000), strings.Repeat("λ😀", 9000)},
	} {
		whole := func(r io.Reader) io.Reader { return r }
		for _, cut := range []func(io.Reader) io.Reader{whole, iotest.OneByteReader, iotest.DataErrReader} {
			got, _ := drain(port.FromReader("in", cut(strings.NewReader(c.input))))
			expect(t, c.name+" on the console", got, c.console)
			got, _ = drain(port.InputFile("in", io.NopCloser(cut(strings.NewReader(c.input))), false))
			expect(t, c.name+" in a file", got, c.file)
			got, _ = drain(port.InputFile("in", io.NopCloser(cut(strings.NewReader(c.input))), true))
			expect(t, c.name+" as bytes", got, c.input)
		}
	}
}

func TestConsoleGoesOnAfterEndAndErrors(t *testing.T) {
	interrupt := errors.New("interrupt")
	p := port.FromReader("in", &script{"a\n", io.EOF, "b\n", interrupt, "c\n"})
	for _, want := range []struct {
		text string
		err  error
	}{{"a\n", io.EOF}, {"b\n", interrupt}, {"c\n", io.EOF}} {
		text, err := drain(p)
		expect(t, "text", text, want.text)
		expect(t, "error", err, want.err)
	}
}

func TestConsoleFlushesOnlyBeforeWaiting(t *testing.T) {
	var screen strings.Builder
	input := &script{"a\nb\n", "c\n"}
	p := port.FromReader("in", input)
	p.Paired = port.FromWriter("out", &screen)
	for _, step := range []struct{ prompt, line, screen string }{{"1", "a\n", "1"}, {"2", "b\n", "1"}, {"3", "c\n", "123"}} {
		p.Paired.WriteString(step.prompt)
		line, _ := p.Peek()
		p.Skip(len(line))
		expect(t, "line", line, step.line)
		expect(t, "screen", screen.String(), step.screen)
	}
}

func TestDiscardDropsWhatHasArrived(t *testing.T) {
	p := port.FromReader("in", &script{"a\nb\n", "c\n"})
	p.Peek()
	expect(t, "pending", p.HasPending(), true)
	p.Discard()
	expect(t, "pending", p.HasPending(), false)
	rest, _ := drain(p)
	expect(t, "rest", rest, "c\n")
}

func TestDropLineEnd(t *testing.T) {
	for _, c := range []struct {
		input script
		rest  string
	}{
		{script{"x  \n\nb"}, "\nb"},
		{script{"x  b\n"}, "  b\n"},
		{script{"x", " \n", "\nb"}, "\nb"},
	} {
		p := port.FromReader("in", &c.input)
		p.Peek()
		p.Skip(1)
		p.DropLineEnd()
		rest, _ := drain(p)
		expect(t, "rest", rest, c.rest)
	}
}

func TestLongStreamKeepsLineNumbersInBoundedMemory(t *testing.T) {
	const lines = 100_000
	p := port.FromReader("in", strings.NewReader(strings.Repeat(strings.Repeat("x", 39)+"\n", lines)+"last"))
	for range lines {
		text, _ := p.Peek()
		p.Skip(len(text))
		if p.Size() > 1<<19 {
			t.Fatalf("the port holds %d bytes", p.Size())
		}
	}
	p.Peek()
	_, offset := p.Window()
	line, column := p.File().Position(offset + 2)
	expect(t, "position", [2]int{line, column}, [2]int{lines + 1, 3})
	expect(t, "line", p.File().Line(line), "last")
}

func TestBuffering(t *testing.T) {
	for mode, want := range map[port.Buffering]string{port.FullyBuffered: "", port.LineBuffered: "a\n", port.Unbuffered: "a\nλμ"} {
		var screen strings.Builder
		p := port.FromWriter("out", &screen)
		p.Buffering = mode
		expect(t, "size before any output", p.Size(), 0)
		p.WriteString("a\n")
		p.WriteString("λμ")
		expect(t, "before flushing", screen.String(), want)
		expect(t, "column", p.Column(), 2)
		p.Flush()
		expect(t, "after flushing", screen.String(), "a\nλμ")
	}
}

func TestPairedOutputsStayInOrder(t *testing.T) {
	var screen strings.Builder
	stdout, stderr := port.FromWriter("out", &screen), port.FromWriter("err", &screen)
	stderr.Paired, stderr.Buffering = stdout, port.Unbuffered
	stdout.WriteString("1")
	stderr.WriteString("2")
	expect(t, "screen", screen.String(), "12")
}

func TestFailedWriteIsReportedOnce(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	p := port.OutputFile("out", w, false)
	expect(t, "buffered write", p.WriteString("a"), nil)
	expect(t, "flush", p.Flush(), io.ErrClosedPipe)
	expect(t, "second flush", p.Flush(), nil)
	expect(t, "large write", p.WriteString(strings.Repeat("a", 1<<20)), io.ErrClosedPipe)
	p.WriteString("b")
	expect(t, "close", p.Close(), io.ErrClosedPipe)
	expect(t, "write after close", p.WriteString("c"), port.ErrClosed)
}
