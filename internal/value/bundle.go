package value

import "io/fs"

// A Bundle is course code that comes with a front end, and is offered to programs
// as a library. Importing it loads the code into course code's environment, so that
// it uses the user's own definitions.
type Bundle struct {
	// Name is the library's: "shapes" is imported as (shapes).
	Name    string
	Exports []string
	// Entry names the one of Files that is loaded. It may load the others.
	Files fs.FS
	Entry string
	// Refusal, if not empty, is the error that importing the bundle gives instead.
	Refusal string
	Hints   BundleHints
}

// BundleHints are how a bundle is spoken of in errors.
type BundleHints struct {
	// Unbound is for an export that is used but not imported, and Misspelt for a
	// name that is near an export. Each has a %s for the name.
	Unbound, Misspelt string
	// FailedCall points at the call in the bundle that failed.
	FailedCall string
	// Namesakes has, for an export that a standard procedure is named like, the hint
	// for a failed call of that procedure.
	Namesakes map[string]string
}
