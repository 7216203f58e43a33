package pontoon

import (
	"errors"

	"github.com/pontoon/pontoon/internal/bridge"
	"github.com/pontoon/pontoon/internal/course"
)

// A Snapshot is the state of an interpreter at one moment: its variables and their data, its
// macros, libraries, host functions and types. It is immutable, so any goroutine may use it.
type Snapshot struct {
	saved bridge.Snapshot
}

// Snapshot returns the interpreter's state. What the interpreter does afterwards does not
// change it. It fails during a call, and if a variable leads to a continuation or an open file.
func (in *Interpreter) Snapshot() (*Snapshot, error) {
	saved, err := in.bridge.TakeSnapshot()
	if err != nil {
		return nil, err
	}
	return &Snapshot{saved}, nil
}

// New returns an interpreter that starts in the snapshot's state, with the grants and limits
// of config and the snapshot's FoldCase. It copies a variable's data when it first uses that,
// and shares nothing mutable but the host's own funcs and objects.
func (s *Snapshot) New(config Config) (*Interpreter, error) {
	if s == nil || s.saved.State == nil {
		return nil, errors.New("expected a snapshot that Interpreter.Snapshot returned")
	} else if err := config.Limits.check(); err != nil {
		return nil, err
	}
	b := bridge.New(facade{}, config.Shared)
	b.Attach(course.NewFrom(s.saved.State, config.options(b)))
	b.InheritTypes(s.saved)
	return interpreterOf(b), nil
}
