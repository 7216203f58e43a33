// Package ghost solves the game of Ghost.
//
// Players take turns appending a letter to a string that starts empty. A player
// loses by completing a word or by making a string that begins no word.
package ghost

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/pace"
)

// WinningMoves returns, in alphabetical order, the letters with which the player
// to move after prefix wins; none means that this player loses. Words and prefix
// consist of the letters a to z, in either case. A prefix at which the game is
// already over is an error. It takes linear time, and at most 12 bytes for each
// letter of the words.
//
// If poll is not nil, it is told of the work every few thousand steps, and an
// error from it ends the search.
func WinningMoves(words []string, prefix string, poll func(steps int) error) ([]rune, error) {
	letters := int64(0)
	for _, word := range words {
		letters += int64(len(word))
	}
	if letters >= math.MaxInt32 {
		return nil, errors.New("the words are too long; the limit is 2 GiB in all")
	}
	t := trie{nodes: make([]node, 1, 1+letters), counter: pace.Counter{Poll: poll}}
	for _, word := range words {
		if err := t.add(word); err != nil {
			return nil, err
		}
	}
	position, err := t.find(prefix)
	if err != nil {
		return nil, err
	}
	if err := t.solve(); err != nil {
		return nil, err
	}
	var moves []rune
	for child := t.nodes[position].child; child != none; child = t.nodes[child].sibling {
		if !t.nodes[child].moverWins {
			moves = append(moves, rune(t.nodes[child].letter))
		}
	}
	slices.Sort(moves)
	return moves, nil
}

// A trie has a node for each beginning of a word. The first is the empty string,
// and every node comes after its parent.
type trie struct {
	nodes   []node
	counter pace.Counter
}

type node struct {
	child, sibling int32
	letter         byte
	isWord         bool
	moverWins      bool
}

// none marks a missing child or sibling. It can equal root, which is never either.
const root, none = 0, 0

func (t *trie) child(parent int32, letter byte) int32 {
	child := t.nodes[parent].child
	for child != none && t.nodes[child].letter != letter {
		child = t.nodes[child].sibling
	}
	return child
}

// letter returns text[i] in lower case.
func (t *trie) letter(text string, i int) (byte, error) {
	letter := text[i] | ('a' - 'A')
	if letter < 'a' || letter > 'z' {
		return 0, fmt.Errorf("expected only the letters a to z, got %s", display.Quote(text))
	}
	return letter, t.counter.Step()
}

func (t *trie) add(word string) error {
	at := int32(root)
	for i := range len(word) {
		letter, err := t.letter(word, i)
		if err != nil {
			return err
		}
		next := t.child(at, letter)
		if next == none {
			next = int32(len(t.nodes))
			t.nodes = append(t.nodes, node{letter: letter, sibling: t.nodes[at].child})
			t.nodes[at].child = next
		}
		at = next
	}
	t.nodes[at].isWord = true
	return t.counter.Step()
}

// find returns the node of a position in which play goes on.
func (t *trie) find(prefix string) (int32, error) {
	at := int32(root)
	for i := range len(prefix) {
		letter, err := t.letter(prefix, i)
		if err != nil {
			return none, err
		}
		if at = t.child(at, letter); at == none {
			return none, fmt.Errorf("the game is already over: %s begins no word", display.Quote(prefix[:i+1]))
		}
		if t.nodes[at].isWord {
			return none, fmt.Errorf("the game is already over: %s is a word", display.Quote(prefix[:i+1]))
		}
	}
	return at, nil
}

// solve fills in moverWins, children first.
func (t *trie) solve() error {
	for i := len(t.nodes) - 1; i > root; i-- {
		n := &t.nodes[i]
		n.moverWins = n.isWord // the other player has just lost
		for child := n.child; child != none && !n.moverWins; child = t.nodes[child].sibling {
			n.moverWins = !t.nodes[child].moverWins
		}
		if err := t.counter.Step(); err != nil {
			return err
		}
	}
	return nil
}
