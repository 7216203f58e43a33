// Command bench times Pontoon beside whichever peers are installed.
//
//	go run ./tests/bench [-runs N] [-peers scm,guile] [-baseline COMMAND] [PROGRAM ...]
//
// Run it in the checkout. The runs are interleaved, every output is checked, and
// each figure is the best CPU time, user plus system, of all runs.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const home = "tests/bench"

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 5, "how many times to run each program")
	only := flag.String("peers", "", "the peers to run, separated by commas (default: all that are installed)")
	baseline := flag.String("baseline", "", "another build of pontoon, to run as the peer baseline")
	flag.Parse()
	if err := compare(*runs, *only, *baseline, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func compare(runs int, only, baseline string, wanted []string) error {
	if err := checkChoices(runs, wanted); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "pontoon-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	engines, err := installedEngines(scratch, only, baseline)
	if err != nil {
		return err
	}
	for _, suite := range []string{"symbolic", "untuned", "programs", "larger"} {
		files, err := filepath.Glob(filepath.Join(home, suite, "*.scm"))
		if err != nil {
			return err
		}
		var rows []row
		for _, file := range files {
			if len(wanted) > 0 && !slices.Contains(wanted, programName(file)) {
				continue
			}
			measured, err := measure(file, engines, runs)
			if err != nil {
				return err
			}
			rows = append(rows, measured)
		}
		printTable(suite, engines, rows)
	}
	if len(wanted) == 0 || slices.Contains(wanted, "start-up") {
		return compareStartUp(scratch, engines, 10*runs)
	}
	return nil
}

func checkChoices(runs int, wanted []string) error {
	if runs < 1 {
		return fmt.Errorf("-runs: expected at least 1, got %d", runs)
	}
	files, err := filepath.Glob(filepath.Join(home, "*", "*.scm"))
	if err != nil {
		return err
	}
	for _, name := range wanted {
		if name != "start-up" && !slices.ContainsFunc(files, func(file string) bool { return programName(file) == name }) {
			return fmt.Errorf("there is no program %q under %s", name, home)
		}
	}
	return nil
}

func programName(file string) string { return strings.TrimSuffix(filepath.Base(file), ".scm") }

func compareStartUp(scratch string, engines []engine, runs int) error {
	empty := filepath.Join(scratch, "start-up.scm")
	for _, name := range []string{empty, strings.TrimSuffix(empty, ".scm") + ".out"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			return err
		}
	}
	measured, err := measure(empty, engines, runs)
	if err == nil {
		printTable("an empty file", engines, []row{measured})
	}
	return err
}
