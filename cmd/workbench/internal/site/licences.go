package site

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// licences returns those of the others' code that the site has, which ask to be passed on with it.
func (t *Tools) licences(ctx context.Context) ([]byte, error) {
	folders := map[string]string{"Go": t.goRoot}
	modules, err := output(ctx, t.Root, wasmEnvironment, "go", "list", wasmTags, "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", wasmPackage)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(modules) {
		if name, folder, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			folders[name] = folder
		}
	}
	var lock struct{ Packages map[string]struct{ Dev bool } }
	data, err := os.ReadFile(filepath.Join(t.Page, "package-lock.json"))
	if err == nil {
		err = json.Unmarshal(data, &lock)
	}
	if err != nil {
		return nil, err
	}
	for folder, use := range lock.Packages {
		if name, isInstalled := strings.CutPrefix(folder, "node_modules/"); isInstalled && !use.Dev {
			folders[name] = filepath.Join(t.Page, folder)
		}
	}
	text := []byte("This site contains the following software, under these licences.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		text = fmt.Appendf(text, "\n==== %s ====\n\n", name)
		// Some systems' packages of Go keep its licence elsewhere.
		for _, file := range []string{"LICENSE", "LICENSE.md"} {
			if licence, err := os.ReadFile(filepath.Join(folders[name], file)); err == nil {
				text = append(text, licence...)
			}
		}
	}
	return text, nil
}
