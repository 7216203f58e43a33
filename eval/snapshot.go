package eval

import (
	"context"
	"errors"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A Snapshot is the state of an interpreter of course code, from which any number of others
// may start at once.
type Snapshot struct {
	std      *Standard
	names    *expand.Inheritance
	values   *vm.Snapshot
	foldCase bool
}

// Snapshot returns the state of an interpreter that is not running. No limit applies to that.
func (in *Interpreter) Snapshot() (s *Snapshot, err error) {
	if in.machine.IsRunning() {
		return nil, errors.New("a snapshot cannot be taken during a call")
	}
	limits := in.host.Limits
	in.host.Limits = value.Limits{}
	defer func() { in.host.Limits = limits }()
	defer in.machine.End()
	if err := in.machine.Begin(context.Background()); err != nil {
		return nil, err
	}
	s = &Snapshot{std: in.std, foldCase: in.host.FoldCase}
	s.values, err = in.machine.Snapshot(func(holders []value.Holder, era *ast.Era) { s.names = in.expander.Share(holders, era) })
	return s, err
}

// New returns an interpreter that starts from s, with its rule for case.
func (s *Snapshot) New(options *value.Options) *Interpreter {
	options.KeepCase = !s.foldCase
	in := s.std.New(options)
	in.expander.Inherit(s.names)
	in.machine.Inherit(s.values)
	return in
}

// CompileAgainst compiles a unit that sees this interpreter's names, macros and libraries.
func (in *Interpreter) CompileAgainst(ctx context.Context, from UnitSource) (*Unit, error) {
	if in.expander.IsExpanding() {
		return nil, errors.New("nothing can be compiled against an interpreter while one of its macros is running")
	}
	holders := in.machine.NamedHolders()
	names := in.expander.Share(holders, in.machine.EndEra())
	// The unit has modules of its own, but the procedures of macros run in this machine.
	compiler := &Interpreter{std: in.std, host: in.host, machine: in.machine, mainFolder: in.mainFolder}
	compiler.startExpander(true)
	compiler.expander.Inherit(names)
	return compiler.compileUnit(ctx, from)
}
