package outside

import (
	"context"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math/big"
	"os"

	"github.com/pontoon/pontoon"
	"github.com/pontoon/pontoon/builtins/button"
	"github.com/pontoon/pontoon/builtins/expression"
	"github.com/pontoon/pontoon/builtins/ghost"
	"github.com/pontoon/pontoon/builtins/twentyone"
	"github.com/pontoon/pontoon/builtins/wythoff"
	"github.com/pontoon/pontoon/prelude"
	"github.com/pontoon/pontoon/scm"
)

// A call would still compile after some changes that break other callers, such
// as a new variadic parameter, so the exact types are held here.

type (
	interpreter = *pontoon.Interpreter
	value       = pontoon.Value
	poll        = func(int) error
)

var (
	_ func(pontoon.Config) (interpreter, error)                                       = pontoon.New
	_ func(context.Context, string, []byte, pontoon.Limits) (*pontoon.Program, error) = pontoon.Compile
	_ func(value) (int, error)                                                        = pontoon.As[int]
	_ func(any) value                                                                 = pontoon.Opaque
	_ func(interpreter, context.Context, value, ...any) (value, error)                = interpreter.Call
	_ func(interpreter, string, any) error                                            = interpreter.Define
	_ func(interpreter, string, map[string]any) error                                 = interpreter.DefineLibrary
	_ func(interpreter, context.Context, string) (value, error)                       = interpreter.Eval
	_ func(interpreter, context.Context, string, []byte) (value, error)               = interpreter.EvalFile
	_ func(interpreter, string) (value, error)                                        = interpreter.Lookup
	_ func(interpreter, context.Context, *pontoon.Program) (value, error)             = interpreter.Run
	_ func(*pontoon.Error) string                                                     = (*pontoon.Error).Report

	_ = []fmt.Stringer{value{}, pontoon.Position{}, wythoff.Square{}, &expression.Tree{}}
	_ = []*error{&pontoon.ErrSteps, &pontoon.ErrDepth, &pontoon.ErrMemory, &pontoon.ErrBusy, &pontoon.ErrUndefined}
	_ = []*embed.FS{&prelude.FS, &scm.FS}

	config pontoon.Config
	_      *io.Reader = &config.Stdin
	_      *io.Writer = &config.Stdout
	_      *io.Writer = &config.Stderr
	_      *fs.FS     = &config.FS
	_      **os.Root  = &config.Root
	_      *int64     = &config.Limits.Steps
	_      *int       = &config.Limits.Depth
	_      *int64     = &config.Limits.Memory

	_ func([]int, poll) ([]int, error)                                     = button.WinningMoves
	_ func([]string, string, poll) ([]rune, error)                         = ghost.WinningMoves
	_ func(*big.Int, wythoff.Square) ([]wythoff.Square, error)             = wythoff.WinningMoves
	_ func(string, expression.Options) (*expression.Tree, error)           = expression.Parse
	_ func(*expression.Tree) iter.Seq2[expression.Token, *expression.Tree] = (*expression.Tree).Tokens
	_ func(*expression.Tree) *big.Int                                      = (*expression.Tree).Value
	_ func(twentyone.Strategy, twentyone.Strategy) *big.Rat                = twentyone.WinProbability
	_ func(twentyone.Strategy) twentyone.Strategy                          = twentyone.BestResponse
)
