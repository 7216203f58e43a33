package bridge

import (
	"context"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/value"
)

// A Snapshot is the state of an interpreter, with the types that its host has declared.
type Snapshot struct {
	State *eval.Snapshot
	types *typeTable
}

// TakeSnapshot returns the state of b's interpreter.
func (b *Bridge) TakeSnapshot() (s Snapshot, err error) {
	_, err = b.Enter(context.Background(), func(context.Context) (_ value.Value, err error) {
		s.types = b.types.Load()
		s.State, err = b.Snapshot()
		return value.Unspecified, err
	})
	return s, err
}

// InheritTypes gives b the types of a snapshot.
func (b *Bridge) InheritTypes(s Snapshot) { b.types.Store(s.types) }
