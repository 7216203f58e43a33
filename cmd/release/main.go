// Command release builds Pontoon's static binaries, as archives with their checksums.
// Run it in the checkout:
//
//	go run ./cmd/release DIR [OS/ARCH...]
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const command = "github.com/pontoon/pontoon/cmd/pontoon"

var usualTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	if len(os.Args) < 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/release DIR [OS/ARCH...]\nThe default targets are", strings.Join(usualTargets, " "))
		os.Exit(2)
	}
	targets := os.Args[2:]
	if len(targets) == 0 {
		targets = usualTargets
	}
	if err := release(os.Args[1], targets); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(folder string, targets []string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var checksums []byte
	for _, target := range targets {
		name, content, err := archiveFor(target)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), content, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(content), name)
		fmt.Println(filepath.Join(folder, name))
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), checksums, 0o666)
}

// archiveFor gives a name with no version in it, so that a link to the latest release stays good.
func archiveFor(target string) (name string, content []byte, err error) {
	system, processor, ok := strings.Cut(target, "/")
	if !ok {
		return "", nil, errors.New("expected a system and a processor, such as linux/amd64")
	}
	stage, err := os.MkdirTemp("", "pontoon-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "pontoon-" + strings.Replace(system, "darwin", "macos", 1) + "-" + processor
	if err := build(filepath.Join(stage, name), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		content, err = zipped(os.DirFS(stage))
		return name + ".zip", content, err
	}
	content, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", content, err
}

// build fills a folder with the binary, and the licences that ask to go with it.
func build(folder string, settings ...string) error {
	goTool := func(args ...string) ([]byte, error) {
		tool := exec.Command("go", args...)
		tool.Env, tool.Stderr = append(os.Environ(), settings...), os.Stderr
		return tool.Output()
	}
	if _, err := goTool("build", "-trimpath", "-ldflags=-s -w", "-o", folder+string(filepath.Separator), command); err != nil {
		return err
	}
	const sourceOfPackage = `{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	sources, err := goTool("list", "-deps", "-f", sourceOfPackage, command)
	if err != nil {
		return err
	}
	var licences []byte
	seen := map[string]bool{}
	for line := range strings.Lines(string(sources)) {
		if library, path, _ := strings.Cut(strings.TrimSpace(line), " "); !seen[library] {
			text, err := os.ReadFile(filepath.Join(path, "LICENSE"))
			if err != nil {
				return err
			}
			seen[library], licences = true, fmt.Appendf(licences, "== %s ==\n\n%s\n", library, text)
		}
	}
	return os.WriteFile(filepath.Join(folder, "THIRD-PARTY-LICENCES.txt"), licences, 0o666)
}

func zipped(files fs.FS) ([]byte, error) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return content.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var content bytes.Buffer
	compressed := gzip.NewWriter(&content)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return content.Bytes(), err
}
