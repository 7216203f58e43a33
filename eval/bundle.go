package eval

import "github.com/pontoon/pontoon/internal/value"

// Assignment returns the bundle of the assignment's model solutions.
func Assignment() value.Bundle { return assignment }

var assignment = value.Bundle{
	Name: "assignment",
	Exports: []string{
		"reverse1", "reverse2", "mapi", "substitute", "remove", "twenty-one", "test-strategy", "stop-at", "watch-player", "both",
	},
	Entry: "assignment.scm",
	Hints: value.BundleHints{
		Unbound:    "%s is part of the assignment: define it, or get the model solution with (import (assignment))",
		Misspelt:   "did you mean the assignment's %s?",
		FailedCall: "the model solution makes this call",
		Namesakes: map[string]string{
			"remove": "this is the standard (remove predicate list); the assignment's (remove tree n) is not defined yet",
		},
	},
}

func (in *interpreter) Bundles() []value.Bundle {
	if in.settings.HideAssignment {
		return nil
	}
	return []value.Bundle{assignment}
}
func (in *interpreter) IsStandardVariable(name string) bool { return in.std.Variable(name) != nil }
func (in *interpreter) LibraryOf(name string) string        { return in.std.libraryOf(name) }
