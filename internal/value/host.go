package value

import (
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/pontoon/pontoon/internal/port"
)

// A Host is one interpreter's view of the world: its options, and the state that
// builtins keep between calls.
type Host struct {
	Options
	// These hold the current ports, which are never nil but may be empty or discard.
	Input, Output, Error *Parameter
	Random               *rand.Rand
	Started              time.Time

	// The main script may change these two. FoldCase is how course code and read
	// treat case now, and Lang is what the script's #lang line names, or "". Another
	// script with such a line has its own Lang while it runs.
	FoldCase bool
	Lang     string
	// IsProgram says that the main script is an R7RS program.
	IsProgram bool
	// EndsRead counts how often in a row the program has met the end of the console's input.
	EndsRead int
	// Program says whether the user's code so far has a standard name in it.
	Program interface{ Mentions(name string) bool }
	// Environments is nil unless the run is observed.
	Environments Environments
	// Directory is the name that Files has for the working directory, or "" for where the program began.
	Directory  string
	Identities Identities
	// Embedder is what package pontoon keeps with the interpreter. A host function finds its
	// caller here, so that the interpreters of a snapshot can share the function.
	Embedder any
	// TestFailed says that the program is to end with status 1.
	TestFailed bool

	outputFiles []*port.Port
}

// NewHost returns the host that options describe.
func NewHost(options Options) *Host {
	if options.Now == nil {
		options.Now = time.Now
	}
	names := [...]string{"<stdin>", "<stdout>", "<stderr>"}
	if options.ProcessStreams {
		names = [...]string{"stdin", "stdout", "stderr"}
	}
	stdin, stdout, stderr := port.FromReader(names[0], options.Stdin), port.FromWriter(names[1], options.Stdout), port.FromWriter(names[2], options.Stderr)
	stdin.FoldCase, stdin.Paired = !options.KeepCase, stdout
	stderr.Buffering, stderr.Paired = port.Unbuffered, stdout
	if options.OutputIsTerminal {
		stdout.Buffering = port.Unbuffered
	}
	current := func(p *port.Port) *Parameter { return &Parameter{Initial: PortValue(p), Converter: False} }
	seed := rand.Uint64()
	if options.Seed != nil {
		seed = *options.Seed
	}
	return &Host{
		Options: options, Input: current(stdin), Output: current(stdout), Error: current(stderr),
		Random: NewRandom(seed), Started: options.Now(), FoldCase: !options.KeepCase,
	}
}

// NewRandom returns the generator that a seed stands for.
func NewRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Track has Flush cover a file's port for as long as it is open.
func (h *Host) Track(p *port.Port) {
	if len(h.outputFiles) == cap(h.outputFiles) {
		h.outputFiles = slices.DeleteFunc(h.outputFiles, func(p *port.Port) bool { return !p.IsOpen() })
	}
	h.outputFiles = append(h.outputFiles, p)
}

// Flush flushes the standard ports and every open file, and returns the first
// error.
func (h *Host) Flush() (first error) {
	flush := func(p *port.Port) {
		if err := p.Flush(); first == nil {
			first = err
		}
	}
	flush(h.Output.Initial.Port())
	flush(h.Error.Initial.Port())
	for _, p := range h.outputFiles {
		flush(p)
	}
	return first
}

// Files is the part of a file system that a program may use. Its names are as the
// program writes them, so they need not be valid by the rules of package fs.
type Files interface {
	fs.StatFS
	Create(name string) (io.WriteCloser, error)
	Remove(name string) error
}
