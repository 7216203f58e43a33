package ghost_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/builtins/ghost"
)

func ExampleWinningMoves() {
	words := []string{"chirp", "cat", "dark", "dog", "donate", "donut"}
	for _, prefix := range []string{"", "d"} {
		moves, err := ghost.WinningMoves(words, prefix, nil)
		fmt.Printf("%c %v\n", moves, err)
	}
	// Output:
	// [] <nil>
	// [o] <nil>
}

func loses(words []string, text string) bool {
	begins := func(word string) bool { return strings.HasPrefix(word, text) }
	return slices.Contains(words, text) || !slices.ContainsFunc(words, begins)
}

// search tries every letter at every turn.
func search(words []string, text string) (moves []rune) {
	for letter := 'a'; letter <= 'z'; letter++ {
		if next := text + string(letter); !loses(words, next) && search(words, next) == nil {
			moves = append(moves, letter)
		}
	}
	return moves
}

func TestAgreesWithSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	randomWord := func(length int) string {
		word := make([]byte, length)
		for i := range word {
			word[i] = "amz"[random.IntN(3)]
		}
		return string(word)
	}
	for range 3000 {
		words := make([]string, random.IntN(14))
		for i := range words {
			words[i] = randomWord(random.IntN(8))
		}
		prefix, over := randomWord(random.IntN(3)), false
		for i := range prefix {
			over = over || loses(words, prefix[:i+1])
		}
		got, err := ghost.WinningMoves(words, prefix, nil)
		if over != (err != nil) || !over && !slices.Equal(got, search(words, prefix)) {
			t.Fatalf("%q after %q: got %c, %v; want %c, over %v", words, prefix, got, err, search(words, prefix), over)
		}
	}
}

func TestCaseIsIgnored(t *testing.T) {
	if moves, err := ghost.WinningMoves([]string{"CAT", "Cow", "coW"}, "C", nil); string(moves) != "ao" {
		t.Errorf("got %c, %v", moves, err)
	}
}

func TestBadInput(t *testing.T) {
	for _, test := range []struct{ word, prefix, want string }{
		{"don't", "", `expected only the letters a to z, got "don't"`},
		{"café", "", `expected only the letters a to z, got "café"`},
		{"cat", "c[", `expected only the letters a to z, got "c["`},
		{"cat", "cats", `the game is already over: "cat" is a word`},
		{"cat", "cow", `the game is already over: "co" begins no word`},
	} {
		if _, err := ghost.WinningMoves([]string{test.word}, test.prefix, nil); err == nil || err.Error() != test.want {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestLongWord(t *testing.T) {
	words := []string{strings.Repeat("a", 1_000_000)}
	if moves, err := ghost.WinningMoves(words, "", nil); string(moves) != "a" {
		t.Errorf("got %c, %v", moves, err)
	}
	stop := errors.New("stop")
	if _, err := ghost.WinningMoves(words, "", func(int) error { return stop }); err != stop {
		t.Errorf("got %v, want the error from poll", err)
	}
}
