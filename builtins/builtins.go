// Package builtins holds Pontoon's native procedures, a file for each topic.
// Procedures that call other procedures are in the prelude instead.
package builtins

import "github.com/pontoon/pontoon/internal/value"

// All returns a new declaration of every builtin.
func All() []value.Topic {
	return []value.Topic{
		// numbers

		// data

		// input and output

		// games
	}
}
