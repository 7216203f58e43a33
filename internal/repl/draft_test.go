package repl

import (
	"strings"
	"testing"
)

func drafted(text string) *Draft {
	d := NewDraft()
	for line := range strings.SplitSeq(text, "\n") {
		d.Add(line)
	}
	return d
}

func TestWhereAnEntryEnds(t *testing.T) {
	for text, want := range map[string]bool{
		"":                 true,
		"(a [b]) c":        true,
		"(a))":             true,
		`(a #\( ")" |)|)`:  true,
		`#\"`:              true,
		"; (":              true,
		"#| #| ( |# \n |#": true,
		"\"a\\\n\"":        true,
		"it's":             true,
		"(a ; )":           false,
		`(a #\)`:           false,
		`"a\"`:             false,
		"#| #| |#":         false,
		"(a) '":            false,
		"#;":               false,
	} {
		if got := drafted(text).IsComplete(); got != want {
			t.Errorf("%q: complete is %v", text, got)
		}
	}
}

func TestIndent(t *testing.T) {
	for text, want := range map[string]int{
		"(define (f x)":              2,
		"(DEFINE (f x)\n  (if (g x)": 6,
		"(let ((a 1)":                6,
		"(let loop ((a 1))":          2,
		"(cond ((a) 1)\n      (b 2)": 6,
		"(list 'a":                   6,
		"(list":                      1,
		"'(1 2":                      2,
		"(f \"a":                     0,
		"(f \"a\nb\" c":              3,
	} {
		if got := drafted(text).Indentation(); got != want {
			t.Errorf("%q: indented by %d, want %d", text, got, want)
		}
	}
}

func TestRoles(t *testing.T) {
	letters := map[Role]string{Plain: ".", Keyword: "k", Literal: "l", String: "s", Comment: "c", Matched: "m", Stray: "x"}
	for _, c := range []struct {
		before, line string
		cursor       int
		want         string
	}{
		{"", `(if #t "(" 1.5 1+) ; if`, -1, `.kk.ll.sss.lll.....cccc`},
		{"", `(f (g ")") x)`, 10, `...m..sssm...`},
		{"", `(f (g) x)`, 0, `m.......m`},
		{"(f", `x))`, -1, `..x`},
		{`(f "a`, `b" if`, -1, `ss...`},
	} {
		got := ""
		for _, style := range drafted(c.before).Roles([]rune(c.line), c.cursor) {
			got += letters[style]
		}
		if got != c.want {
			t.Errorf("%s\n%s got\n%s want", c.line, got, c.want)
		}
	}
}

func TestCloses(t *testing.T) {
	s := drafted("(define (f x)\n  (if x")
	for line, want := range map[string]string{
		"(a)":     "",
		"(a))":    "(if x",
		"a) (b)":  "",
		"a) (b))": "(define (f x)",
		"a)))":    "",
	} {
		if got := s.Closes(line); got != want {
			t.Errorf("%q: got %q", line, got)
		}
	}
}
