// Package pontoon embeds a Scheme interpreter in a Go program.
package pontoon

import (
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/pontoon/pontoon/builtins"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/prelude"
	"github.com/pontoon/pontoon/scm"
)

// A Config says what a script may use. The zero Config grants nothing.
type Config struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Seed, if not nil, makes random repeatable.
	Seed *uint64
	// FoldCase reads names without regard to case, as course code expects.
	FoldCase bool
	Limits   Limits
}

// Limits bound each call from the host.
type Limits struct {
	Steps  int64
	Depth  int
	Memory int64
}

// An Interpreter is one Scheme environment.
type Interpreter engine.Handle

var standard = sync.OnceValues(func() (engine.Standard, error) {
	return eval.NewStandard(builtins.All(), prelude.FS, scm.FS)
})

// New returns an interpreter with the course environment.
func New(config Config) (*Interpreter, error) {
	std, err := standard()
	if err != nil {
		return nil, err
	}
	seed := rand.Uint64()
	if config.Seed != nil {
		seed = *config.Seed
	}
	stdin, stdout, stderr := port.FromReader("<stdin>", config.Stdin), port.FromWriter("<stdout>", config.Stdout), port.FromWriter("<stderr>", config.Stderr)
	stdin.FoldCase, stdin.Paired, stderr.Paired, stderr.Buffering = config.FoldCase, stdout, stdout, port.Unbuffered
	parameter := func(p *port.Port) *value.Parameter {
		return &value.Parameter{Initial: value.PortValue(p), Converter: value.False}
	}
	in := std.New(&value.Host{
		Input: parameter(stdin), Output: parameter(stdout), Error: parameter(stderr),
		Random: rand.New(rand.NewPCG(seed, 0)), Started: time.Now(), FoldCase: config.FoldCase,
	})
	in.Settings().Limits = engine.Limits(config.Limits)
	return (*Interpreter)(engine.NewHandle(in)), nil
}
