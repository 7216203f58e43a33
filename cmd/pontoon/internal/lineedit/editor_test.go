//go:build unix

package lineedit

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/creack/pty"
)

const (
	up, down, left = "\x1b[A", "\x1b[B", "\x1b[D"
	deleteKey      = "\x1b[3~"
)

func pasted(text string) string { return "\x1b" + pasteStart + text + pasteEnd }

var errNoMoreKeys = errors.New("no more keys")

// edit returns the lines that the keys give on a terminal that has no width.
func edit(t *testing.T, keys io.Reader, request Request) []string {
	t.Helper()
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer screen.Close()
	defer terminal.Close()
	go io.Copy(io.Discard, screen)
	editor := New(terminal, io.MultiReader(keys, iotest.ErrReader(errNoMoreKeys)), terminal)
	defer editor.Close()
	var lines []string
	for {
		line, err := editor.ReadLine(request)
		if errors.Is(err, errNoMoreKeys) {
			return lines
		} else if err != nil {
			line = "<" + err.Error() + ">"
		}
		lines = append(lines, line)
	}
}

func typed(keys string) io.Reader { return iotest.OneByteReader(strings.NewReader(keys)) }

func completeFrom(names ...string) func(string) (string, []string) {
	return func(before string) (word string, endings []string) {
		word = before[strings.LastIndexAny(before, " \t")+1:]
		for _, name := range names {
			if ending, ok := strings.CutPrefix(name, word); ok {
				endings = append(endings, ending)
			}
		}
		return word, endings
	}
}

func TestKeys(t *testing.T) {
	wide := "w" + strings.Repeat("i", 200)
	full := Request{History: []string{"(a ; b\n c)", "last"}, Complete: completeFrom("define", "delay", "with", wide)}
	for _, c := range []struct {
		name, keys string
		request    Request
		want       []string
	}{
		{"ends", "a\rb\nc\x03\x04λ\r", full, []string{"a", "b", "<interrupted>", "<EOF>", "λ"}},
		{"delete is no end of input", deleteKey + "ab" + left + deleteKey + "\r", full, []string{"a"}},
		{"Ctrl-D within a line", "ab" + left + "\x04\rc\r", full, []string{"a", "c"}},
		{"Ctrl-D after the indentation", "\x04", Request{Indent: "  "}, []string{"<EOF>"}},
		{"unbound keys", "\x00\x0f\x1b[15~a\x1b(\r", full, []string{"a("}},
		{"tmux's Home and End", "b\x1b[1~a\x1b[4~c\r", full, []string{"abc"}},
		{"transpose one character", "a\x14b\x14\r", full, []string{"ba"}},
		{"erase the first word", "ab cd" + left + left + left + "\x17\r", full, []string{" cd"}},
		{"history", up + up + "\r" + "new" + up + down + "\r", full, []string{"(a ; b\n c)", "new"}},
		{"search", "\x12; B\r", full, []string{"(a ; b\n c)"}},
		{"leave a search of no history", "\x12\x03a\r", Request{}, []string{"a"}},
		{"completion", "\tdef\t d\t\t\t\v x\t wi\t\t\t\r", full, []string{"\tdefine de x wi"}},
		{"paste", pasted("def\tx\r\n\x1b[31m␤\x03\rdef") + "\t\r", full, []string{"def\tx", "\x1b[31m␤\x03", "define"}},
		{"paste within a line", "ac" + left + pasted("b") + "-\r", full, []string{"ab-c"}},
		{"paste is not indented", "a\r" + pasted("b\nc\n"), Request{Indent: "  "}, []string{"  a", "b", "c"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := edit(t, typed(c.keys), c.request); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestCursorIsPlacedWithoutBackspaces(t *testing.T) {
	// The screen is no terminal, so it has 80 columns.
	s := newSession(New(nil, nil, nil), Request{Prompt: "\x1b[1m> \x1b[0m"})
	long := strings.Repeat("a", 100)
	for _, c := range []struct {
		line   string
		cursor int
		want   string
	}{
		{"ab", 2, ""},
		{"漢\t字", 2, "\r\x1b[8C"},
		{long, 3, "\r\x1b[1A\x1b[5C"},
		{long, 78, "\r"},
		{long[:78], 78, " \b"},
	} {
		if got := string(s.Paint([]rune(c.line), c.cursor)); got != c.line+c.want+endOfPaint {
			t.Errorf("at %d: got %q, want the line and %q", c.cursor, got, c.want)
		}
	}
}

func TestPasteWithoutBrackets(t *testing.T) {
	want := []string{"def\tx", "\t" + strings.Repeat("λ ", 20_000), "y"}
	keys := strings.NewReader(strings.Join(want, "\r\n") + "\r\n")
	if got := edit(t, keys, Request{Complete: completeFrom("define")}); !slices.Equal(got, want) {
		t.Errorf("got %.40q", got)
	}
}

func TestAnyKeysLeaveTheEditorWorking(t *testing.T) {
	keys := []string{up, down, left, "\x1b[C", deleteKey, "\x1bb", "\x1bf", "\x1bd", pasted("x\ty\nz"), "d", "a", "s", " ", "漢"}
	for _, control := range strings.ReplaceAll(boundControls, "\x1a", "") {
		keys = append(keys, string(control))
	}
	random := rand.New(rand.NewPCG(1, 2))
	var input strings.Builder
	for range 20_000 {
		input.WriteString(keys[random.IntN(len(keys))])
	}
	request := Request{Prompt: "> ", History: []string{"a\nda", "sad 漢 sad"}, Complete: completeFrom("define", "delay")}
	if got := edit(t, typed(input.String()+"\rend\r"), request); got[len(got)-1] != "end" {
		t.Errorf("the last line is %q", got[len(got)-1])
	}
}

func TestWordKeys(t *testing.T) {
	const (
		home, ctrlK, ctrlU, ctrlW, ctrlY = "\x01", "\v", "\x15", "\x17", "\x19"
		altB, altD, altF                 = "\x1bb", "\x1bd", "\x1bf"
	)
	for keys, want := range map[string][]string{
		"'(aa שלום עולם" + ctrlW:                         {"'(aa שלום "},
		"a שָׁלוֹם" + ctrlW:                              {"a "},
		"a हिन्दी\x1b\x7f":                               {"a "},
		"a می\u200cروم" + ctrlW:                          {"a "},
		"(cafe\u0301s да 漢字)" + altB + altB + "|":        {"(cafe\u0301s |да 漢字)"},
		"λόγος да x" + home + altF + "|":                 {"λόγος |да x"},
		"(f (g last))" + altB + altD:                     {"(f (g ))"},
		"(f (g last))" + altB + altD + altD + ctrlY:      {"(f (g last))"},
		"((да) (b))" + home + altF + altD:                {"(() (b))"},
		"a b" + ctrlW + "\r" + ctrlY + ctrlY:             {"a ", "bb"},
		"a b" + left + ctrlU + "\r" + ctrlK + ctrlY:      {"b", "a "},
		"ab" + left + ctrlK + "\x03" + ctrlY:             {"<interrupted>", "b"},
		"a b" + ctrlW + home + deleteKey + ctrlY:         {"b "},
		up + ctrlU + "\r" + ctrlY:                        {"", "one\ntwo three"},
		"\x12thr" + "\x05" + ctrlW:                       {"one\ntwo "},
		"\x12two" + ctrlK:                                {"one\n"},
		ctrlW + altD + altB + altF + ctrlK + ctrlY + "a": {"a"},
	} {
		if got := edit(t, typed(keys+"\r"), Request{History: []string{"one\ntwo three"}}); !slices.Equal(got, want) {
			t.Errorf("%q gave %q, want %q", keys, got, want)
		}
	}
}

// consoleOfGo reads as package os reads a Windows console: up to a Ctrl-Z, which
// by itself is the end of the input, once.
type consoleOfGo struct{ keys string }

func (c *consoleOfGo) Read(into []byte) (int, error) {
	if c.keys == "" {
		return 0, errNoMoreKeys
	}
	before, after, _ := strings.Cut(c.keys, "\x1a")
	if before == "" {
		c.keys = after
		return 0, io.EOF
	}
	n := copy(into, before)
	c.keys = c.keys[n:]
	return n, nil
}

func TestCtrlZOnWindowsKeepsTheLine(t *testing.T) {
	keys := windowsConsole{&consoleOfGo{"\x1a(+ 1\x1a\x1a 2)\r\x04"}}
	if got := edit(t, keys, Request{}); !slices.Equal(got, []string{"(+ 1 2)", "<EOF>"}) {
		t.Errorf("got %q", got)
	}
	if _, err := (windowsConsole{strings.NewReader("")}).Read(make([]byte, 1)); err != io.EOF {
		t.Errorf("a console that has ended gave %v", err)
	}
}
