package pontoon

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/pontoon/pontoon/internal/bridge"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/value"
)

// A Config says what a script may use. The zero Config grants nothing: input is
// empty, output is discarded, and there are no files, environment variables or exit.
type Config struct {
	// Stdin is read only when the script asks for input. If the call's context
	// ends meanwhile, the call returns, and what comes later is kept for the next.
	Stdin io.Reader
	// Stdout and Stderr have been given all output by the time a call returns,
	// or a host function runs. A failed write is an error.
	Stdout, Stderr io.Writer

	// FS holds files that the script may read, load, include and import. Neither
	// .. nor a symbolic link leads out of it, provided that it shows its links by
	// implementing [fs.ReadLinkFS], as [os.DirFS] does.
	FS fs.FS
	// Root is a folder in which the script may also create and delete files. It
	// is searched before FS.
	Root *os.Root
	// Env is the environment variables, in the form of [os.Environ].
	Env []string
	// Args is what (command-line) returns.
	Args []string
	// AllowExit lets exit end the call, with an [*ExitError]. It never ends the process.
	AllowExit bool

	// Seed, if not nil, makes random repeatable.
	Seed *uint64
	// FoldCase reads names without regard to case, as course code expects. That
	// goes for the names given to Define, DefineLibrary and Lookup too.
	FoldCase bool
	Limits   Limits

	// Shared lets any number of goroutines use the interpreter and its values. Each call
	// waits for its turn, or until its context ends. A host function may call back on its
	// own goroutine, or from another with the context that it was given.
	Shared bool
}

// Limits bound what a script may use. A script cannot catch a limit, and none of
// its code runs after one, not even in a dynamic-wind.
type Limits struct {
	// Steps bounds the procedure calls, loop turns and work in builtins of one
	// call from the host. Zero means no limit.
	Steps int64
	// Depth bounds the procedure calls in progress. Zero means ten million.
	Depth int
	// Memory bounds the bytes that the script can reach; garbage does not count.
	// Zero means no limit.
	Memory int64
}

func (l Limits) check() error {
	if l.Steps < 0 || l.Depth < 0 || l.Memory < 0 {
		return fmt.Errorf("limits cannot be negative: %+v", l)
	}
	return nil
}

// options needs the bridge, so that a wait for input ends with the call in progress.
func (config *Config) options(b *bridge.Bridge) course.Options {
	return course.Options{
		Stdin: grant.Reader(config.Stdin, b), Stdout: grant.Writer(config.Stdout), Stderr: grant.Writer(config.Stderr),
		Files:       grant.Files(config.FS, config.Root),
		Bundles:     bundles,
		Environ:     slices.Clone(config.Env),
		CommandLine: slices.Clone(config.Args),
		CanExit:     config.AllowExit,
		Seed:        config.Seed,
		KeepCase:    !config.FoldCase,
		Limits:      value.Limits(config.Limits),
	}
}

var bundles = []value.Bundle{course.Assignment}
