package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"time"
)

// A row has a program's best time on each engine, or 0 where it was not run.
type row struct {
	program string
	best    []time.Duration
}

func measure(file string, engines []engine, runs int) (row, error) {
	measured := row{programName(file), make([]time.Duration, len(engines))}
	expected, err := os.ReadFile(strings.TrimSuffix(file, ".scm") + ".out")
	if err != nil {
		return measured, err
	}
	// The run that is not counted fills Guile's compile cache.
	for run := range runs + 1 {
		for i, e := range engines {
			if e.source(file) == "" {
				continue
			}
			took, err := e.time(e.source(file), expected)
			if err != nil {
				return measured, err
			}
			if run == 1 || run > 1 && took < measured.best[i] {
				measured.best[i] = took
			}
		}
	}
	return measured, nil
}

func (e engine) time(file string, expected []byte) (time.Duration, error) {
	command := exec.Command(e.command[0], append(e.command[1:], file)...)
	command.Env = append(os.Environ(), e.env...)
	out, err := command.Output()
	if err != nil {
		return 0, fmt.Errorf("%s on %s: %w", e.name, file, err)
	}
	if !bytes.Equal(out, expected) {
		return 0, fmt.Errorf("%s on %s: printed %q, expected %q", e.name, file, out, expected)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
}

// printTable prints Markdown: Pontoon's time, and that time as a share of each peer's.
func printTable(title string, engines []engine, rows []row) {
	if len(rows) == 0 {
		return
	}
	fmt.Printf("\n| %s | Pontoon, ms |", title)
	for _, peer := range engines[1:] {
		fmt.Printf(" %s |", peer.name)
	}
	fmt.Printf("\n|---|%s\n", strings.Repeat("--:|", len(engines)))
	logs, counts := make([]float64, len(engines)), make([]float64, len(engines))
	for _, r := range rows {
		fmt.Printf("| %s | %.1f |", r.program, r.best[0].Seconds()*1000)
		for i := 1; i < len(engines); i++ {
			ratio := r.best[0].Seconds() / r.best[i].Seconds()
			printRatio(ratio)
			// Not every peer finishes generator, so it stays out of every mean.
			if r.best[i] > 0 && r.program != "generator" {
				logs[i], counts[i] = logs[i]+math.Log(ratio), counts[i]+1
			}
		}
		fmt.Println()
	}
	if len(rows) > 1 {
		fmt.Print("| geometric mean | |")
		for i := 1; i < len(engines); i++ {
			printRatio(math.Exp(logs[i] / counts[i]))
		}
		fmt.Println()
	}
}

func printRatio(ratio float64) {
	if math.IsInf(ratio, 0) || math.IsNaN(ratio) {
		fmt.Print(" |")
	} else {
		fmt.Printf(" %.2f |", ratio)
	}
}
