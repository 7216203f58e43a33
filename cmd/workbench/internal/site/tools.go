package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const oldestNode = 20

const wasmPackage = "./cmd/workbench/wasm"

// Tools are Go and Node, at work in Pontoon's source.
type Tools struct {
	// Root is the module's folder, and Page that of the page's source.
	Root, Page string
	goRoot     string
	log        io.Writer
}

// FindTools also installs the page's packages, if those of the lock file are not there yet.
func FindTools(ctx context.Context, log io.Writer) (*Tools, error) {
	for _, program := range []string{"node", "npm"} {
		if _, err := exec.LookPath(program); err != nil {
			return nil, fmt.Errorf("%s was not found; the workbench is built with Node %d or later, and its npm", program, oldestNode)
		}
	}
	var major int
	version, err := output(ctx, "", nil, "node", "--version")
	if err != nil {
		return nil, err
	} else if _, err := fmt.Sscanf(version, "v%d.", &major); err != nil || major < oldestNode {
		return nil, fmt.Errorf("this Node is %s; the workbench is built with Node %d or later", strings.TrimSpace(version), oldestNode)
	}
	t := &Tools{log: log}
	if err := t.findSource(ctx); err != nil {
		return nil, err
	}
	goRoot, err := output(ctx, t.Root, nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	t.goRoot = strings.TrimSpace(goRoot)
	return t, t.install(ctx)
}

// findSource looks where this program was compiled, and then in the working folder's module.
func (t *Tools) findSource(ctx context.Context) error {
	_, thisFile, _, _ := runtime.Caller(0)
	goMod, _ := output(ctx, "", nil, "go", "env", "GOMOD")
	for _, root := range []string{filepath.Join(filepath.Dir(thisFile), "../../../.."), filepath.Dir(strings.TrimSpace(goMod))} {
		t.Root, t.Page = root, filepath.Join(root, "cmd", "workbench", "page")
		if _, err := os.Stat(filepath.Join(t.Page, "package-lock.json")); err == nil && filepath.IsAbs(root) {
			return nil
		}
	}
	return errors.New("the page's source was not found; run this in a checkout of Pontoon")
}

func (t *Tools) install(ctx context.Context) error {
	lock, err := os.ReadFile(filepath.Join(t.Page, "package-lock.json"))
	if err != nil {
		return err
	}
	stamp := filepath.Join(t.Page, "node_modules", ".installed-"+fingerprint(lock))
	if _, err := os.Stat(stamp); err == nil {
		return nil
	}
	fmt.Fprintln(t.log, "Installing the page's packages with npm...")
	if _, err := output(ctx, t.Page, nil, "npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"); err != nil {
		return err
	}
	return os.WriteFile(stamp, nil, 0o644)
}

// wasmEnvironment and wasmTags build the WebAssembly. It never has the solutions: a site that offers them has them in its index.
var wasmEnvironment = []string{"GOOS=js", "GOARCH=wasm"}

const wasmTags = "-tags=nosolutions"

// inlinedPackages are those in which programs spend their time. To inline calls in the others
// would make the download a tenth larger.
var inlinedPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "math/...",
	"./eval/internal/vm", "./internal/value", "./internal/number", "./builtins",
}

// compile returns the WebAssembly and the page's bundles, by name.
func (t *Tools) compile(ctx context.Context) (map[string][]byte, error) {
	folder, err := os.MkdirTemp("", "workbench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	fmt.Fprintln(t.log, "Building the workbench...")
	build := []string{"build", wasmTags, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range inlinedPackages {
		build = append(build, "-gcflags="+pattern+"=")
	}
	if _, err := output(ctx, t.Root, wasmEnvironment, "go", append(build, "-o", filepath.Join(folder, "pontoon.wasm"), wasmPackage)...); err != nil {
		return nil, err
	}
	if _, err := output(ctx, t.Page, nil, "node", "bundle.mjs", filepath.Join(t.goRoot, "lib", "wasm", "wasm_exec.js"), folder); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	compiled := map[string][]byte{}
	for i := 0; i < len(entries) && err == nil; i++ {
		compiled[entries[i].Name()], err = os.ReadFile(filepath.Join(folder, entries[i].Name()))
	}
	return compiled, err
}

// output runs a program in a folder, with more in its environment, and returns what it prints.
func output(ctx context.Context, folder string, environment []string, program string, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stderr = folder, &complaints
	command.Env = append(command.Environ(), environment...)
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s failed (%w)\n%s", program, args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return string(printed), nil
}
