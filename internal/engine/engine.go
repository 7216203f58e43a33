// Package engine is the whole interface of an interpreter: what package eval
// implements, package pontoon narrows for embedders, and the REPL and the
// grader use in full.
package engine

import (
	"context"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Standard is the standard environment. It is safe for concurrent use, and
// its interpreters share nothing mutable.
type Standard interface {
	New(host *value.Host) Interpreter
	// Compile compiles course code against the standard environment.
	Compile(ctx context.Context, file *source.File, limits Limits) (Program, error)
	// Reference describes every name of course code, in the order of declaration.
	Reference() []Entry
}

// A Program is compiled code that any interpreter of its Standard can run.
type Program interface {
	RunIn(ctx context.Context, in Interpreter) (value.Value, error)
}

// An Interpreter runs code, one call at a time. A method that takes a context
// starts a fresh budget of steps, unless a builtin of this interpreter is
// calling it. It flushes the current output ports, and its error is a *Failure.
type Interpreter interface {
	Examiner

	Host() *value.Host
	// Settings may be changed between calls.
	Settings() *Settings

	// Run evaluates a script form by form and returns the last value.
	Run(ctx context.Context, script Script) (value.Value, error)
	// Eval evaluates one form in the main environment.
	Eval(ctx context.Context, form value.Form) (value.Value, error)
	Call(ctx context.Context, procedure value.Value, args ...value.Value) (value.Value, error)
	// Expand returns a form with its macros expanded, as a datum.
	Expand(ctx context.Context, form value.Form) (value.Value, error)
	// Usage is what the latest call used.
	Usage() Usage
	// Context returns the context of the call in progress.
	Context() context.Context

	// Define binds a variable in the main environment.
	Define(name string, v value.Value)
	// Lookup returns a variable of the main environment that the user, not the
	// standard environment, gave a value.
	Lookup(name string) (value.Value, bool)
	// DefineLibrary offers variables as a library, named like "(shop prices)".
	DefineLibrary(name string, exports map[string]value.Value) error
	// Names returns, sorted, what is bound in the main environment now.
	Names() []string
	Describe(name string) (Entry, bool)
}

// Settings are an interpreter's options.
type Settings struct {
	Limits Limits
	// LibraryPath lists where .sld files are found, after the main script's folder.
	LibraryPath []string
	// KeepCase stops course code from being folded.
	KeepCase bool
	// HideAssignment makes (import (assignment)) an error.
	HideAssignment bool
	// Unoptimised turns off inlining, loops as jumps and fused instructions.
	Unoptimised bool
	// Failed is set by a program that is to end with status 1, as when a test fails.
	Failed bool
	// Warn, if not nil, receives warnings.
	Warn func(*explain.Failure)
}

// Limits bound each call from the host. Zero means no limit for Steps and
// Memory, and DefaultDepth for Depth.
type Limits struct {
	Steps  int64 // procedure calls, loop turns, and a builtin's work
	Depth  int   // calls in progress
	Memory int64 // bytes that the program can reach
}

// DefaultDepth is the depth limit when none is set.
const DefaultDepth = 10_000_000

// Usage is what a call used.
type Usage struct {
	Steps int64
	Depth int // the deepest stack
}

// A Script is source text to run.
type Script struct {
	// File's name says where load and include look first.
	File *source.File
	// Main lets the script choose between course code and an R7RS program, and
	// sets the case rule, for itself and for what follows: Host.FoldCase, and
	// the FoldCase of the standard input port. Other scripts follow
	// Host.FoldCase unless they begin with #lang or an R7RS import.
	Main bool
	// Echo writes each top-level value, as #lang also does.
	Echo bool
}

// An Entry documents a name.
type Entry struct {
	Name  string
	Usage string // a sample call or use; the name alone for a plain variable
	Doc   string
	Topic string      // the section of the reference; empty for the user's own
	Span  source.Span // the user's definition, if it is theirs
}

// A Handle is the content of a pontoon.Interpreter, which is declared as this
// type. Only code that may import this package can convert one to the other.
type Handle struct {
	interpreter Interpreter
}

// NewHandle wraps in.
func NewHandle(in Interpreter) *Handle { return &Handle{in} }

// Interpreter unwraps h.
func (h *Handle) Interpreter() Interpreter { return h.interpreter }
