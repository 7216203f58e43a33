package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
)

// An invocation is a command line that names no subcommand.
type invocation struct {
	files, expressions               []string
	echo, interactive, help, version bool
	options                          console.Options
}

func (v *invocation) flags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("pontoon", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	flags.StringArrayVarP(&v.expressions, "eval", "e", nil, "evaluate `EXPR` after the files and write its value; repeatable")
	flags.BoolVarP(&v.interactive, "interactive", "i", false, "enter the REPL afterwards")
	flags.BoolVar(&v.echo, "echo", false, "write the value of each top-level expression of the files")
	flags.StringArrayVarP(&v.options.LibraryPath, "library-path", "L", nil, "look for .sld libraries in `DIR` too; repeatable")
	flags.BoolVar(&v.options.KeepCase, "no-fold-case", false, "tell capitals from small letters in course code")
	flags.Func("seed", "make random repeat itself, from the whole number `N`", func(text string) error {
		seed, err := parseSeed(text)
		v.options.Seed = &seed
		return err
	})
	flags.Func("timeout", "stop after `TIME`, such as 10, 500ms or 2m (default none)", func(text string) (err error) {
		v.options.Timeout, err = parseDuration(text)
		return err
	})
	flags.Func("max-memory", "stop a program that holds over `SIZE` (default 768MiB; 0 for none)", func(text string) (err error) {
		v.options.MaxMemory, err = parseSize(text)
		return err
	})
	flags.BoolVarP(&v.help, "help", "h", false, "show this help")
	flags.BoolVar(&v.version, "version", false, "show the version")
	return flags
}

func parseInvocation(args []string) (*invocation, error) {
	v := &invocation{options: console.Options{MaxMemory: console.DefaultMaxMemory}}
	flags := v.flags()
	if err := flags.Parse(args); err != nil {
		var unknown *pflag.NotExistError
		if errors.As(err, &unknown) {
			return nil, fmt.Errorf("%w (to pass it to the program, put -- before it)", err)
		}
		return nil, err
	}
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
	return v, nil
}

func parseSeed(text string) (uint64, error) {
	if seed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(seed), nil
	}
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return seed, nil
	}
	return 0, errors.New("expected a whole number of at most 64 bits")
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
