package gamecmd

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
)

type subcommand func(args []string, stdin io.Reader, stdout, stderr io.Writer) int

func run(command subcommand, stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = command(args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func utf16(t *testing.T, order unicode.Endianness, text string) string {
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestBoardsAsPeopleWriteThem(t *testing.T) {
	const want = `{"squares":5,"first_player_wins":true,"winning_moves":[1,3]}` + "\n"
	for _, text := range []string{
		"3 1 4 1 5", "3,1,4,1,5,,\n,,,\n", "3; 1; 4; 1; 5;", "3\r\n1\r\n\r\n4\r\n1\r\n5\r\n", "3\t1\u00a04 1 5",
		"[3, 1, 4, 1, 5]", "{3,1,\n4,1,5}", "'(3 1 4 1 5)", "#(3 1 4 1 5)", `"3","1","4","1","5"`, "03 1 4 1 5",
		"3,1,400,1,500", "3,1,4, 1,500", "\ufeff3 1 4 1 5\x1a", utf16(t, unicode.LittleEndian, "3 1 4 1 5\r\n"),
	} {
		if _, got, errs := run(Button, text, "--json"); got != want {
			t.Errorf("%q: got %s%s", text, got, errs)
		}
	}
}

func TestBadBoards(t *testing.T) {
	for text, want := range map[string]string{
		"[ ]":         "the board is empty",
		"3 0":         `square 2: expected a positive integer, got "0"`,
		"3 -1":        `got "-1"`,
		"2.5":         `got "2.5"`,
		"1 \x1b[2J":   `got "\x1b"`,
		"3,,4":        `square 2: expected a positive integer, got an empty field before "4"`,
		",1,4":        `square 1: expected a positive integer, got an empty field before "1"`,
		`3,"1,500",5`: `"1,500" could be one square or two`,
		"3;1 500;5":   `"1 500" could be one square or two`,
		"3 1'500":     `got "1'500"`,
		"1,234\n5\n":  `"1,234" could be one square or two`,
		"5 1,000":     `"1,000" could be one square or two`,
	} {
		if status, out, errs := run(Button, text); status != cli.StatusError || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%q: got status %d, %s%s", text, status, out, errs)
		}
	}
}

func TestWordFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "bear\ncat\nzoom\n"
	for _, text := range []string{
		clean, "\ufeffbear\r\ncat\r\nzoom", "bear\rcat\rzoom\r", "\n Bear \n\n\tCAT\nzoom\u00a0\nbear\n",
		utf16(t, unicode.LittleEndian, clean), utf16(t, unicode.BigEndian, clean),
	} {
		if _, got, errs := run(Ghost, text); got != "first player wins\nwinning moves: b, z\n" || errs != "" {
			t.Errorf("%q: got %s%s", text, got, errs)
		}
	}
}

func TestDeepExpression(t *testing.T) {
	const depth = 100_000
	text := strings.Repeat("(", depth) + "1" + strings.Repeat("+1)", depth)
	if _, out, errs := run(Parse, text); !strings.HasSuffix(out, "\nvalue: 100001\n") || !strings.Contains(errs, "too large to draw") {
		t.Errorf("got %.40s..., %s", out, errs)
	}
	if _, out, errs := run(Parse, text, "--json"); !strings.HasSuffix(out, `"tree":null,"value":100001}`+"\n") {
		t.Errorf("got %.40s..., %s", out, errs)
	}
	want := "  ..." + strings.Repeat("(", 50) + "x+1)+1)+1)+1)+1)+1)+1)+1)...\n" + strings.Repeat(" ", 55) + "^\n"
	if _, _, errs := run(Parse, strings.Replace(text, "1", "x", 1)); !strings.HasSuffix(errs, want) {
		t.Errorf("got %.300s", errs)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestFailedWriteIsAnError(t *testing.T) {
	var errs strings.Builder
	if status := Wythoff(nil, nil, fullDisk{}, &errs); status != cli.StatusError || errs.String() != "pontoon wythoff: no space left\n" {
		t.Errorf("got status %d, %s", status, &errs)
	}
}

func benchmark(b *testing.B, command subcommand, stdin string, args ...string) {
	for b.Loop() {
		if status, _, errs := run(command, stdin, args...); status != 0 {
			b.Fatal(errs)
		}
	}
}

func BenchmarkButtonTenMillionSquares(b *testing.B) {
	var text strings.Builder
	for i := range 10_000_000 {
		fmt.Fprintln(&text, 1+i%97)
	}
	benchmark(b, Button, text.String())
}

func BenchmarkGhostAmericanEnglish(b *testing.B) {
	const words = "/usr/share/dict/american-english"
	if _, err := os.Stat(words); err != nil {
		b.Skip("needs Debian's package wamerican")
	}
	benchmark(b, Ghost, "", "--words", words, "--min-length", "4")
}
