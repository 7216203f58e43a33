package main

import (
	"errors"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/value"
)

// An invocation is a command line that names no subcommand.
type invocation struct {
	files, expressions         []string
	echo, interactive, version bool
	options                    course.Options
	timeout                    time.Duration
	stepping                   stepping
}

// newInvocation declares the flags that fill an invocation in.
func newInvocation(flags *cli.Command) *invocation {
	v := &invocation{options: course.Options{Limits: value.Limits{Memory: console.DefaultMaxMemory}}}
	flags.StringArrayVarP(&v.expressions, "eval", "e", nil, "evaluate `EXPR` after the files and write its value; repeatable")
	flags.BoolVarP(&v.interactive, "interactive", "i", false, "enter the REPL afterwards")
	flags.BoolVar(&v.echo, "echo", false, "write the value of each top-level expression of the files")
	flags.StringArrayVarP(&v.options.LibraryPath, "library-path", "L", nil, "look for .sld libraries in `DIR` too; repeatable")
	flags.BoolVar(&v.options.KeepCase, "no-fold-case", false, "tell capitals from small letters in course code")
	flags.BoolVar(&v.options.RightToLeft, "right-to-left", false, "evaluate operands and let inits in MIT Scheme's order")
	flags.BoolVar(&v.options.Observed, "debug", false, "keep frames for diagrams, and stop in the debugger at an error")
	v.stepping.declareFlags(flags)
	flags.SeedFlag(&v.options.Seed, "make random repeat itself")
	flags.Func("timeout", "stop after `TIME`, such as 10, 500ms or 2m (default none)", func(text string) (err error) {
		v.timeout, err = parseDuration(text)
		return err
	})
	flags.Func("max-memory", "stop a program that holds over `SIZE` (default 768MiB; 0 for none)", func(text string) (err error) {
		v.options.Limits.Memory, err = parseSize(text)
		return err
	})
	flags.BoolVar(&v.version, "version", false, "show the version")
	return v
}

// takeWords splits what is not a flag into the files and the program's own arguments.
func (v *invocation) takeWords(flags *cli.Command) {
	words := flags.Args()
	candidates := len(words)
	if dash := flags.ArgsLenAtDash(); dash >= 0 {
		candidates = dash
	}
	count := min(1, candidates)
	for count < candidates && strings.EqualFold(filepath.Ext(words[count]), ".scm") {
		count++
	}
	program := "pontoon"
	if count > 0 {
		program = words[0]
	}
	v.files = words[:count]
	v.options.CommandLine = append([]string{program}, words[count:]...)
}

// parseDuration takes a number alone as seconds.
func parseDuration(text string) (time.Duration, error) {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, errors.New("expected seconds, or a time such as 500ms or 2m")
	}
	return duration, nil
}

// parseSize takes M, MB and MiB alike as a power of 1024, as is usual for memory.
func parseSize(text string) (int64, error) {
	unit := strings.TrimLeft(text, "0123456789.")
	amount, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	shift, known := map[string]int{
		"": 0, "b": 0,
		"k": 10, "kb": 10, "kib": 10,
		"m": 20, "mb": 20, "mib": 20,
		"g": 30, "gb": 30, "gib": 30,
		"t": 40, "tb": 40, "tib": 40,
	}[strings.ToLower(strings.TrimSpace(unit))]
	bytes := math.Ceil(math.Ldexp(amount, shift))
	if err != nil || !known || bytes > 1<<60 {
		return 0, errors.New("expected a size such as 64MiB or 2GiB, or 0 for no limit")
	}
	return int64(bytes), nil
}
