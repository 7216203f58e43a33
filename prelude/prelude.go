// Package prelude holds the part of the standard environment that is written in
// Scheme. It is a part of Pontoon's own workings: other modules should use package pontoon.
//
// The .scm files share one namespace with the builtins, and a definition is
// compiled when it is first used, so their order does not matter. To allow that:
//
//   - A file's first line is ";;; Title", its section of the reference.
//
//   - Every top-level form starts in the first column and is a define,
//     define-syntax or define-record-type. No other line starts with "(". The
//     names that a form defines are not inside square brackets.
//
//   - A name that starts with % is private. Every other name is in course code,
//     and has a ";;" comment right above it that is its help. A macro's comment
//     starts with a line that shows its use: ";; (delay expression)".
//
//   - A file may call its own procedure above the definition even if a macro has
//     that name, unless the macro's first line ends in "; reserved". That is for
//     the keywords that course code has always had; a new one must not be reserved.
//
//   - If a macro's first line ends in "; as a value: %name", its keyword may also be
//     used as an expression, and then stands for that variable.
//
//   - The prelude never assigns to a public name.
//
//   - If a file's second line starts ";;; Replaceable", references to its names go
//     to course code's variables. That is how a student's own hand ADT takes over.
//
//   - The prelude may define a macro that is a procedure, but not use one.
//
// first-names.txt lists the names that course code has always had, and never grows. Any
// other gives way to a library's name, even in code above the import, so that adding one
// changes no program.
//
// The .sld files under lib are the standard libraries: lists of exports from that
// one namespace.
//
// A folder lib/pontoon/NAME is the library (pontoon NAME). Its .scm files follow the
// rules above, but have a namespace of their own, which is indexed on first use. They
// see every standard name, and export those of their own that are public. In the
// whole prelude, NAME:x stands for that library's x. A library must write a name of
// its own so if it is a standard name too: (define (racket:remove ...) ...) exports
// remove, while remove alone is still the standard one.
package prelude

import "embed"

// FS holds the Scheme source.
//
//go:embed *.scm first-names.txt lib
var FS embed.FS
