// Package site builds the workbench's static files.
package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Options say which site to build.
type Options struct {
	// Spec names a teacher's homework, or is empty for the assignment.
	Spec        string
	NoSolutions bool
	// Log is told of the slow parts.
	Log io.Writer
}

// A Site has its files by their names, with slashes.
type Site map[string][]byte

const (
	indexName, serviceWorkerName, licencesName = "index.html", "service-worker.js", "licences.txt"
	assetsFolder                               = "assets"
)

// Build returns the site. Only its index depends on the homework.
func Build(ctx context.Context, options Options) (Site, error) {
	content, err := contentOf(ctx, options)
	if err != nil {
		return nil, err
	}
	tools, err := FindTools(ctx, options.Log)
	if err != nil {
		return nil, err
	}
	compiled, err := tools.compile(ctx)
	if err != nil {
		return nil, err
	}
	s := Site{}
	if s[licencesName], err = tools.licences(ctx); err != nil {
		return nil, err
	}
	content.Wasm, content.Worker = s.addAsset("pontoon.wasm", compiled), s.addAsset("worker.js", compiled)
	page := struct {
		Script, Styles string
		Content        *pageContent
	}{s.addAsset("page.js", compiled), s.addAsset("page.css", compiled), content}
	layout, err := os.ReadFile(filepath.Join(tools.Page, indexName))
	if err != nil {
		return nil, err
	}
	index, err := template.New(indexName).Parse(string(layout))
	if err != nil {
		return nil, err
	}
	// A release is named by all that is in it, so that browsers see any change.
	described, err := json.Marshal(page)
	if err != nil {
		return nil, err
	}
	content.Release = fingerprint(slices.Concat(described, layout, compiled[serviceWorkerName]))
	var html bytes.Buffer
	if err := index.Execute(&html, page); err != nil {
		return nil, err
	}
	kept, err := json.Marshal(slices.Sorted(maps.Keys(s)))
	s[indexName] = html.Bytes()
	s[serviceWorkerName] = fmt.Appendf(nil, "const RELEASE = %q, FILES = %s;\n%s", content.Release, kept, compiled[serviceWorkerName])
	return s, err
}

// addAsset puts a file's fingerprint into its name, so that no cache can mix two releases.
func (s Site) addAsset(name string, compiled map[string][]byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	asset := path.Join(assetsFolder, stem+"-"+fingerprint(compiled[name])+"."+extension)
	s[asset] = compiled[name]
	return asset
}

func fingerprint(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }
