package expression_test

import (
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/builtins/expression"
)

func ExampleParse() {
	tree, _ := expression.Parse("((1+2)*34)", expression.Options{})
	fmt.Println(tree, "=", tree.Value())
	// Output: ((1 + 2) * 34) = 102
}

func randomExpression(random *rand.Rand, depth int) string {
	if depth == 0 || random.IntN(4) == 0 {
		return fmt.Sprint(random.Uint32() >> random.IntN(32))
	}
	return fmt.Sprintf("(%s %c %s)", randomExpression(random, depth-1), "+-*"[random.IntN(3)], randomExpression(random, depth-1))
}

func TestAgreesWithGoConstants(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		text := randomExpression(random, 4)
		want, err := types.Eval(token.NewFileSet(), nil, token.NoPos, text)
		if err != nil {
			t.Fatal(err)
		}
		spaced := strings.ReplaceAll(text, " ", []string{"", "\t", "\r\n", "\u00a0 "}[random.IntN(4)])
		tree, err := expression.Parse(spaced, expression.Options{})
		if err != nil || tree.String() != text || tree.Value().String() != want.Value.ExactString() {
			t.Fatalf("%q: got %v, %v; want the value %v", spaced, tree, err, want.Value)
		}
	}
}

// reduces recognises an expression by rewriting operations until none is left.
func reduces(operation *regexp.Regexp, text string) bool {
	for operation.MatchString(text) {
		text = operation.ReplaceAllString(text, " 1 ")
	}
	text = strings.TrimSpace(text)
	return text != "" && strings.Trim(text, "1") == ""
}

func TestAcceptsExactlyTheGrammar(t *testing.T) {
	const alphabet = "()+1 "
	operation := regexp.MustCompile(`\( *1+ *\+ *1+ *\)`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		text := []byte([]string{"1", "(1 + 1)", "((1+1)+ 11)", "(1+((1+1) +1))"}[random.IntN(4)])
		for range random.IntN(3) {
			text[random.IntN(len(text))] = alphabet[random.IntN(len(alphabet))]
		}
		for _, single := range []bool{false, true} {
			want := reduces(operation, string(text)) && !(single && strings.Contains(string(text), "11"))
			if _, err := expression.Parse(string(text), expression.Options{SingleDigit: single}); (err == nil) != want {
				t.Fatalf("%q, single digit %v: got %v", text, single, err)
			}
		}
	}
}

func TestSyntaxErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":           `column 1: expected a number or "(", got the end of the input`,
		"1+2":        `column 2: expected the end of the input, got "+"; parentheses are needed around each operation, as in (1 + 2)`,
		"(1+2+3)":    `column 5: expected ")", got "+"; parentheses are needed around each operation, as in ((1 + 2) + 3)`,
		"(1 2 + 3)":  `column 4: expected an operator (+, - or *), got "2"`,
		"(1 + 2\n":   `column 7: expected ")", got the end of the input`,
		"(1 +\n  é)": `line 2, column 3: expected a number or "(", got "é"`,
		"(1 / 2)":    `column 4: expected an operator (+, - or *), got "/"`,
		"(1)":        `column 3: expected an operator (+, - or *), got ")"; parentheses go only around an operation`,
		"(1+2))":     `column 6: expected the end of the input, got ")"; it has no "(" to close`,
		"(+ 1 2)":    `column 2: expected a number or "(", got "+"; an operator goes between its operands, as in (1 + 2)`,
		"-1":         `column 1: expected a number or "(", got "-"; constants have no sign, so write -5 as (0 - 5)`,
		"1.5":        `column 2: expected the end of the input, got "."; constants are whole numbers, written with digits alone`,
		"\x1b":       `column 1: expected a number or "(", got "\x1b"`,
	} {
		if _, err := expression.Parse(text, expression.Options{}); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func nested(depth int) string {
	return strings.Repeat("(", depth) + "1" + strings.Repeat(" + 1)", depth)
}

func TestLargeInput(t *testing.T) {
	long := strings.Repeat("9000000001", 3001)
	for text, want := range map[string]string{
		nested(100_000): "100001",
		strings.Repeat("(1 - ", 100_000) + "7" + strings.Repeat(")", 100_000): "7",
		long: long,
	} {
		tree, err := expression.Parse(text, expression.Options{})
		if err != nil || tree.String() != text || tree.Value().String() != want {
			t.Errorf("%.20s...: wrong result, or %v", text, err)
		}
		stop := errors.New("stop")
		if _, err := expression.Parse(text, expression.Options{Poll: func(int) error { return stop }}); err != stop {
			t.Errorf("%.20s...: got %v, want the error from Poll", text, err)
		}
	}
}

func TestLeadingZerosAreDropped(t *testing.T) {
	if tree, err := expression.Parse("(000 + 0100)", expression.Options{}); err != nil || tree.String() != "(0 + 100)" {
		t.Errorf("got %v, %v", tree, err)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"((1 + 2) * 34)", "1+2", "(007 -\n\u00a08", "\xff"} {
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, text string, singleDigit bool) {
		tree, err := expression.Parse(text, expression.Options{SingleDigit: singleDigit})
		if err != nil {
			e, ok := errors.AsType[*expression.SyntaxError](err)
			if !ok || e.Offset > len(text) || e.Line != 1+strings.Count(text[:e.Offset], "\n") {
				t.Fatalf("misplaced error %#v", err)
			}
			return
		}
		again, err := expression.Parse(tree.String(), expression.Options{})
		if err != nil || again.String() != tree.String() || again.Value().Cmp(tree.Value()) != 0 {
			t.Fatalf("%v came back as %v, %v", tree, again, err)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	run := func(name, text string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := expression.Parse(text, expression.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	for _, size := range []int{100_000, 1_000_000} {
		run(fmt.Sprint(size, "-deep"), nested(size))
		run(fmt.Sprint(size, "-digits"), strings.Repeat("7", size))
	}
}
