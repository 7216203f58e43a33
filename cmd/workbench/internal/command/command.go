// Package command is the workbench's command line.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/pontoon/pontoon/cmd/workbench/internal/site"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
)

const usage = `Usage: go run ./cmd/workbench [--port N | -o DIR] [--spec PATH | --no-solutions]

Builds the workbench, which is Pontoon in a browser, and serves it on this
computer alone. It needs Node and npm, and the first time, the npm registry.

`

// usualPort is always the same, since a browser keeps the user's files by address.
const usualPort = 8021

const statusError, statusUsage = 1, 2

// Run carries out a command line, and returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	options := site.Options{Log: stderr}
	flags := pflag.NewFlagSet("workbench", pflag.ContinueOnError)
	flags.SortFlags = false
	port := flags.Uint16("port", usualPort, "serve on port `N`; 0 takes any that is free")
	folder := flags.StringP("output", "o", "", "write the site into `DIR` instead, for any web host")
	flags.StringVar(&options.Spec, "spec", "", "build it for the homework at `PATH`: its folder, or a spec")
	flags.BoolVar(&options.NoSolutions, "no-solutions", false, "leave out the assignment's solutions, as --spec does")
	wantsHelp := flags.BoolP("help", "h", false, "show this help")

	err := flags.Parse(args)
	switch {
	case err != nil:
	case *wantsHelp:
		fmt.Fprint(stdout, usage, flags.FlagUsagesWrapped(80))
		return 0
	case flags.NArg() > 0:
		err = fmt.Errorf("expected only flags, got %s", display.Quote(flags.Arg(0)))
	case flags.Changed("output") && flags.Changed("port"):
		err = errors.New("-o writes the site and serves nothing, so it takes no --port")
	case flags.Changed("output") && *folder == "", flags.Changed("spec") && options.Spec == "":
		err = errors.New("expected a name after -o and --spec, got an empty one")
	}
	if err != nil {
		fmt.Fprintf(stderr, "workbench: %s\nTry --help.\n", display.EscapeLines(err.Error()))
		return statusUsage
	}
	if *folder != "" {
		err = write(ctx, options, *folder, stdout)
	} else {
		err = serve(ctx, options, *port, stdout)
	}
	if err == nil {
		return 0
	} else if explain.AsFailure(err).Span.Known() {
		fmt.Fprint(stderr, explain.Render(err, false))
	} else {
		fmt.Fprintf(stderr, "workbench: %s\n", display.EscapeLines(err.Error()))
	}
	return statusError
}

func write(ctx context.Context, options site.Options, folder string, stdout io.Writer) error {
	if err := site.CheckFolder(folder); err != nil {
		return err
	}
	built, err := site.Build(ctx, options)
	if err == nil {
		err = built.Write(folder)
	}
	if err == nil {
		fmt.Fprintf(stdout, "Wrote the workbench into %s. Copy that folder to any web host.\n", display.Escape(folder))
	}
	return err
}

// serve takes the port first, so that one in use costs no build.
func serve(ctx context.Context, options site.Options, port uint16, stdout io.Writer) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return fmt.Errorf("%w; --port N chooses another", err)
	}
	defer listener.Close()
	built, err := site.Build(ctx, options)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: built.Handler()}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	fmt.Fprintf(stdout, "The workbench is at http://%s/\nPress Ctrl-C to stop serving it.\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
