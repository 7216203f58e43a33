// Workbench builds Pontoon's static site, and serves it or writes it into a folder.
// docs/workbench.md describes the site.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/pontoon/pontoon/cmd/workbench/internal/command"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := command.Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}
