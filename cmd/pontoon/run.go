package main

import (
	"context"
	"errors"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/prompt"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/source"
)

const echoHint = "pontoon: the program printed nothing; --echo shows the value of each expression\n"

// run runs the files, the expressions and the REPL, and returns the exit status.
func (v *invocation) run(command *cli.Command) int {
	if err := v.stepping.check(); err != nil {
		return command.WrongUsage(err)
	}
	scripts, err := v.scripts()
	if errors.Is(err, source.ErrNotText) {
		return command.Complain(err, cli.StatusUsage)
	} else if err != nil {
		return command.WrongUsage(err)
	}
	limitCollector(v.options.Limits.Memory)
	v.options.HeapInUse = heapInUse
	c := console.Open(command, v.options, v.timeout)
	defer c.Close()
	withREPL := v.interactive || len(scripts) == 0 && !v.stepping.isWanted()
	loop := prompt.New(c, scripts[:len(v.files)], withREPL)

	err = c.Do(v.stepping.after(c, func(ctx context.Context) error {
		for _, script := range scripts {
			if _, err := c.Run(ctx, script); err != nil {
				return err
			}
		}
		return nil
	}))
	if withREPL {
		return loop.Run(err)
	}
	if err == nil && !v.echo && len(v.expressions) == 0 &&
		c.Host().OutputIsTerminal && cli.Terminal(command.Stderr) != nil && c.Printed() == 0 {
		c.Tell(echoHint)
	}
	return loop.End(err)
}

// scripts reads every file first, so that a misspelt name costs no half run.
func (v *invocation) scripts() ([]eval.Script, error) {
	var scripts []eval.Script
	for i, name := range v.files {
		file, err := source.ReadScript(cli.Files{}, name)
		if err != nil {
			return nil, mistakenCommand(name, err)
		}
		scripts = append(scripts, eval.Script{File: file, Main: i == 0, Echo: v.echo})
	}
	for _, expression := range v.expressions {
		file, err := source.Decode("-e", []byte(expression))
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, eval.Script{File: file, Echo: true})
	}
	return scripts, nil
}
