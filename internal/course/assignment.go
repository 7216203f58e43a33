package course

import (
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/scm"
)

// Assignment is the bundle of the model solutions.
var Assignment = value.Bundle{
	Name:    "assignment",
	Exports: assignmentExports,
	Files:   scm.FS,
	Entry:   "assignment.scm",
	Hints: value.BundleHints{
		Unbound:    "%s is part of the assignment: define it (pontoon handout DIR writes the questions, and pontoon grade . checks your answers), or get the model solution with (import (assignment))",
		Misspelt:   "did you mean the assignment's %s?",
		FailedCall: "the model solution makes this call",
		Namesakes: map[string]string{
			"remove": "this is the standard (remove predicate list); the assignment's (remove tree n) is not defined yet",
		},
	},
}

// WithheldAssignment takes the place of Assignment where the solutions are to be written.
var WithheldAssignment = value.Bundle{
	Name:    "assignment",
	Exports: assignmentExports,
	Refusal: "the library (assignment) holds the solutions, and cannot be used here",
}

var assignmentExports = []string{
	"reverse1", "reverse2", "mapi", "substitute", "remove", "twenty-one", "test-strategy", "stop-at", "watch-player", "both",
}
