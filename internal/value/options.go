package value

import (
	"io"
	"runtime"
	"time"

	"github.com/pontoon/pontoon/internal/source"
)

// Options are all that a front end decides about an interpreter. The zero Options
// grant nothing: input is empty, output is discarded, and there are no files.
type Options struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// ProcessStreams says that the three are the process's own. Their ports are
	// then called stdin and so on, where an embedding program's have <stdin>.
	ProcessStreams bool
	// These say which streams are terminals, and whether output may use colour.
	InputIsTerminal, OutputIsTerminal, Colour bool

	Files Files
	// LibraryPath lists where .sld files are found, after the main script's folder.
	LibraryPath []string
	Bundles     []Bundle
	Environ     []string // as "NAME=value"
	CommandLine []string
	CanExit     bool

	// Seed, if not nil, makes random repeatable.
	Seed *uint64
	// KeepCase stops course code from being folded.
	KeepCase bool
	// RightToLeft has the user's code evaluate operands and the inits of let in MIT Scheme's order.
	RightToLeft bool
	Limits      Limits
	// Unoptimised turns off inlining, loops as jumps and fused instructions.
	Unoptimised bool
	// Impatient polls every few steps, and takes any procedure to be busy, so that tests reach the optimiser.
	Impatient bool
	// Observed gives each call and let of the user's code a frame, for diagrams and the debugger.
	Observed bool

	// The hooks below are what differs between front ends. Each may be nil.

	// Now is the program's clock, in place of time.Now.
	Now func() time.Time
	// Warn is told of a likely mistake that does not stop the program.
	Warn func(*Error)
	// Progress shows how far long work has got. An empty text ends that.
	Progress func(text string)
	// Show is given each picture that is meant for Stdout, in place of printing its text.
	Show func(Picture) error
	// ScreenSize returns the room for a picture as text. It is asked only about Stdout.
	ScreenSize func() (columns, rows int)
	// Yield is called at every poll, for a system that runs other goroutines and
	// timers only when it is given the chance.
	Yield func()
	// HeapInUse returns the bytes in the heap of the whole process. While those are under
	// the memory limit, the program's own need not be measured.
	HeapInUse func() int64
	// OnCall is told of each call of the Watched standard procedures, under whatever
	// name, before it is made. The prelude's own calls do not count.
	OnCall  func(name string, args []Value)
	Watched []string
	// TakeOverLoad is offered each file that a load at from is about to evaluate in the main
	// environment. If it returns true, load leaves the file to the front end.
	TakeOverLoad func(file *source.File, from source.Span) bool
}

// A Picture is something drawn, in two forms: whole lines of text, and an SVG document.
type Picture struct{ Text, SVG string }

// Limits bound each call from the host. Zero means no limit for Steps and
// Memory, and DefaultDepth for Depth.
type Limits struct {
	Steps  int64 // procedure calls, loop turns, and a builtin's work
	Depth  int   // calls in progress
	Memory int64 // bytes that the program can reach
}

// DefaultDepth is the depth limit when none is set.
const DefaultDepth = 10_000_000

// MaxNesting bounds whatever Go code goes through by recursion: nested code, and data
// that is hashed or converted for a host. WebAssembly recurses on the JavaScript stack,
// whose overflow cannot be caught. Node's default one holds about twice the limit.
func MaxNesting() int {
	if runtime.GOARCH == "wasm" {
		return 250
	}
	return 10_000
}

// Usage is what a call from the host used.
type Usage struct {
	Steps int64
	Depth int // the deepest stack
}
