package explain

import (
	"slices"
	"strings"
)

// notInPontoon has the commonest names of the parts of Racket that Pontoon leaves out. They
// stay unbound, since programs often use such words for their own ends.
var notInPontoon = []struct{ feature, names string }{
	{"classes", "new send send* object% object? make-object instantiate super-new mixin is-a? get-field set-field!"},
	{"contracts", "-> ->* ->i any/c listof or/c and/c contract contract-out flat-contract"},
	{"syntax objects", "syntax->datum datum->syntax syntax->list syntax-e syntax? syntax quasisyntax raise-syntax-error"},
	{"events and mailboxes", "sync sync/timeout handle-evt thread-send thread-receive"},
	{"futures", "future touch"},
}

// racketFeature returns the part of Racket that has name, if Pontoon leaves it out, or "".
func racketFeature(name string) string {
	for _, part := range notInPontoon {
		if slices.Contains(strings.Fields(part.names), name) {
			return part.feature
		}
	}
	return ""
}

// requirement returns the form by which a program in a dialect gets a library, or "" if
// Racket has no such library.
func requirement(dialect, library string) string {
	keyword := map[string]string{"racket": "require", "sicp": "#%require"}[dialect]
	name := map[string]string{
		"(pontoon rackunit)": "rackunit", "(pontoon mlist)": "compatibility/mlist", "(pontoon pictures)": "sicp-pict",
	}[library]
	if keyword == "" || name == "" {
		return ""
	}
	return "(" + keyword + " " + name + ")"
}
