package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// An engine is a command that runs a program. Pontoon is the first.
type engine struct {
	name    string
	command []string
	env     []string
	// source returns the engine's version of a program, or "" if it cannot run it.
	source func(file string) string
}

func everyProgram(file string) string { return file }

// classicOnly leaves out the symbolic and the larger programs, some of which need R7RS.
func classicOnly(file string) string {
	if group := filepath.Base(filepath.Dir(file)); group == "symbolic" || group == "untuned" || group == "larger" {
		return ""
	}
	return file
}

func installedEngines(scratch, only, baseline string) ([]engine, error) {
	pontoon, lua := filepath.Join(scratch, "pontoon"), filepath.Join(scratch, "lua")
	if out, err := exec.Command("go", "build", "-o", pontoon, "./cmd/pontoon").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the command, which needs the checkout as the working directory: %w\n%s", err, out)
	}
	if out, err := exec.Command("go", "-C", filepath.Join(home, "peers"), "build", "-o", lua, "./lua").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "leaving out gopher-lua: %v\n%s", err, out)
	}
	guile, cache := []string{"guile-3.0", "-s"}, "XDG_CACHE_HOME="+scratch
	peers := []engine{
		{"baseline", []string{baseline, "--timeout", "1h"}, nil, everyProgram},
		{"unlimited", []string{pontoon, "--max-memory", "0"}, nil, everyProgram},
		{"scm", []string{"scm", "-f"}, nil, func(file string) string {
			if programName(file) == "generator" {
				return "" // it does not finish
			}
			return classicOnly(file)
		}},
		{"guile-nojit", guile, []string{cache, "GUILE_JIT_THRESHOLD=-1"}, everyProgram},
		{"guile", guile, []string{cache}, everyProgram},
		{"petite", []string{"petite", "--script"}, nil, classicOnly},
		{"gopher-lua", []string{lua}, nil, luaVersion},
	}
	peers = slices.DeleteFunc(peers, func(peer engine) bool {
		_, err := exec.LookPath(peer.command[0])
		return err != nil || only != "" && !slices.Contains(strings.Split(only, ","), peer.name)
	})
	for name := range strings.SplitSeq(only, ",") {
		if name != "" && !slices.ContainsFunc(peers, func(peer engine) bool { return peer.name == name }) {
			return nil, fmt.Errorf("-peers: %q is not a peer that is installed", name)
		}
	}
	// The command has a memory limit by default; the timeout adds a deadline.
	return append([]engine{{"pontoon", []string{pontoon, "--timeout", "1h"}, nil, everyProgram}}, peers...), nil
}

func luaVersion(file string) string {
	lua := filepath.Join(home, "lua", programName(file)+".lua")
	if _, err := os.Stat(lua); err != nil {
		return ""
	}
	return lua
}
