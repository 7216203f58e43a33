// Package project is the files that the page works on: the user's own, and those that come with the site.
package project

import (
	"path"
	"slices"
	"testing/fstest"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
)

// SolutionsFolder is where a program finds the model solutions, on a site that has them.
const SolutionsFolder = "solutions"

// Given is what comes with a site. It is no part of the WebAssembly, which is the same for every homework.
type Given struct {
	// Handout is the folder that pontoon handout would write, and Starter names the student's part of it.
	Handout map[string][]byte `json:"handout"`
	Starter []string          `json:"starter"`
	// Solutions has the files of the library (assignment), or none if it is withheld.
	Solutions map[string][]byte `json:"solutions"`
}

// A Program is the user's files by name, and the one of them that is open.
type Program struct {
	Files map[string]string `json:"files"`
	Main  string            `json:"main"`
}

// Folder returns some files as a file system.
func Folder(files map[string][]byte) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return folder
}

// Folder returns all that a program can read. The user's own files hide the given ones.
func (g Given) Folder(p Program) fstest.MapFS {
	folder := Folder(g.Handout)
	for name, data := range g.Solutions {
		folder[path.Join(SolutionsFolder, name)] = &fstest.MapFile{Data: data}
	}
	for name, text := range p.Files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// Source returns one of the user's files.
func (p Program) Source(name string) *source.File { return source.NewFile(name, p.Files[name]) }

// WithLoaded returns some names, and then those of the user's files that they load, directly or not.
func (p Program) WithLoaded(names ...string) []string {
	names = slices.Clone(names)
	for i := 0; i < len(names); i++ {
		for _, loaded := range outline.LoadedBy(p.Source(names[i])) {
			beside := path.Join(path.Dir(names[i]), loaded)
			for _, name := range []string{beside, beside + ".scm", path.Clean(loaded), path.Clean(loaded) + ".scm"} {
				if _, exists := p.Files[name]; exists && !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
	}
	return names
}
