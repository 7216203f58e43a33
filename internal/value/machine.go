package value

import (
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/pontoon/pontoon/internal/port"
)

// A Meter lets long or large work in Go obey a run's limits. Its errors must
// be passed on unchanged.
type Meter interface {
	// Alloc comes before any allocation whose size depends on the input. It
	// also counts as the work of filling that memory.
	Alloc(bytes int64) error
	// Work reports units of work, each about one element visited. Code whose
	// time depends on its input calls it at least every millisecond or so.
	Work(units int) error
}

// MaxAlloc is the most that one Alloc grants, even with no memory limit.
const MaxAlloc = 1<<31 - 1

// Unmetered is the Meter for work outside any run. It applies only MaxAlloc.
type Unmetered struct{}

func (Unmetered) Work(int) error { return nil }

func (Unmetered) Alloc(bytes int64) error {
	if bytes > MaxAlloc {
		return NewError("the result would be too large; the limit for one value is 2 GiB")
	}
	return nil
}

// AllocItems is Alloc for count items of a size, safe from overflow.
func AllocItems(m Meter, count, size int) error {
	return m.Alloc(min(int64(count), MaxAlloc+1) * int64(size))
}

// A Machine is what a builtin may ask of its caller. A builtin never calls
// Scheme; what needs to is written in the prelude.
type Machine interface {
	Meter
	Host() *Host
	// Parameter returns the current value of p.
	Parameter(p *Parameter) Value
}

// A Host is one interpreter's view of the world. What is nil was not granted.
type Host struct {
	// The current ports are never nil, but may be empty or discard.
	Input, Output, Error *Parameter

	Files       Files
	Environ     []string // as "NAME=value"
	CommandLine []string
	CanExit     bool
	Random      *rand.Rand
	Started     time.Time

	// FoldCase is how read treats a port that the program opens.
	FoldCase bool
	// SICP says that the main file began with #lang sicp.
	SICP bool

	// Progress, if not nil, shows how far long work has got. An empty text ends that.
	Progress func(text string)

	// Which of the console's streams are terminals, and whether output to one
	// may use colour.
	InputIsTerminal, OutputIsTerminal, ErrorIsTerminal, Colour bool

	outputFiles []*port.Port
}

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
	for _, standard := range [...]*Parameter{h.Output, h.Error} {
		if standard != nil && standard.Initial.Is(KindPort) {
			flush(standard.Initial.Port())
		}
	}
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
