package builtins

import (
	"errors"
	"io/fs"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

// A gameMachine halts after some steps, or at one allocation above some size.
type gameMachine struct {
	host   value.Host
	output value.Value
	steps  int
	bytes  int64
}

var errGameLimit = errors.New("limit")

func haltIf(over bool) error {
	if over {
		return &value.Halt{Cause: errGameLimit}
	}
	return nil
}

func (m *gameMachine) Host() *value.Host                      { return &m.host }
func (m *gameMachine) CallerIsAlone() bool                    { return false }
func (m *gameMachine) Parameter(*value.Parameter) value.Value { return m.output }
func (m *gameMachine) Alloc(bytes int64) error                { return haltIf(bytes > m.bytes) }

func (m *gameMachine) Work(units int) error {
	m.steps -= units
	return haltIf(m.steps < 0)
}

func (m *gameMachine) call(name string, args ...value.Value) error {
	games := gameBuiltins()
	_, err := games[slices.IndexFunc(games, func(b *value.Builtin) bool { return b.Name == name })].Call(m, args)
	return err
}

func TestGamesObeyLimits(t *testing.T) {
	repeat := func(v value.Value, count int) value.Value {
		return value.VectorOf(slices.Repeat([]value.Value{v}, count))
	}
	plus := value.Sym("+")
	shared := value.Int(1)
	for range 200 {
		shared = value.List(plus, shared, shared)
	}
	// Each level's left operand makes a new number of 64 KiB, and waits for the right.
	large := value.List(plus, value.Integer(new(big.Int).Lsh(big.NewInt(1), 1<<19)), value.Int(1))
	hoard := value.Int(1)
	for range 100 {
		hoard = value.List(plus, large, hoard)
	}
	deep := value.NewString(strings.Repeat("(", 100_000))

	const plenty = 1 << 30
	for _, test := range []struct {
		name     string
		argument value.Value
		steps    int
		bytes    int64
	}{
		{"button-first-wins?", repeat(value.Int(1), 200_000), 500_000, plenty},
		{"button-first-wins?", repeat(value.Int(1), 200_000), plenty, 1 << 20},
		{"ghost-first-wins?", repeat(deep, 100), plenty, 1 << 20},
		{"ghost-first-wins?", value.List(value.NewString(strings.Repeat("a", 100_000))), 50_000, plenty},
		{"parse-expression", deep, 50_000, plenty},
		{"parse-expression", deep, plenty, 1 << 20},
		{"expression-value", shared, 50_000, plenty},
		{"expression-value", hoard, plenty, 1 << 20},
		{"expression->string", shared, plenty, 1 << 20},
	} {
		m := gameMachine{steps: test.steps, bytes: test.bytes}
		if err := m.call(test.name, test.argument); !errors.Is(err, errGameLimit) {
			t.Errorf("%s with %d steps and %d bytes: got %v", test.name, test.steps, test.bytes, err)
		}
	}
}

func TestWythoffSaveNeedsFiles(t *testing.T) {
	m := gameMachine{steps: 1 << 30, bytes: 1 << 30}
	if err := m.call("wythoff-save", value.Int(8), value.NewString("board.png")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
}

func TestWythoffShowColoursOnlyTheConsole(t *testing.T) {
	for _, test := range []struct{ colour, terminal, redirected, want bool }{
		{colour: true, terminal: true, want: true},
		{colour: true, terminal: true, redirected: true},
		{colour: true},
		{terminal: true},
	} {
		var text strings.Builder
		output := port.FromWriter("output", &text)
		m := gameMachine{output: value.PortValue(output), steps: 1 << 30, bytes: 1 << 30}
		m.host = value.Host{Output: &value.Parameter{Initial: m.output}, Options: value.Options{Colour: test.colour, OutputIsTerminal: test.terminal}}
		if test.redirected {
			m.host.Output.Initial = value.PortValue(port.ToString())
		}
		err := errors.Join(m.call("wythoff-show", value.Int(2)), output.Flush())
		if err != nil || !strings.Contains(text.String(), "Q") || strings.Contains(text.String(), "\x1b") != test.want {
			t.Errorf("%+v: got %q, %v", test, &text, err)
		}
	}
}
