package eval

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/pontoon/pontoon/eval/internal/expand"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// findLibraries lists the folders under lib/pontoon. Each is indexed on first use.
func (std *Standard) findLibraries() map[string]func() *expand.Index {
	libraries := map[string]func() *expand.Index{}
	entries, _ := fs.ReadDir(std.prelude, "lib/pontoon")
	for _, folder := range entries {
		if folder.IsDir() {
			libraries[folder.Name()] = sync.OnceValue(func() *expand.Index {
				index := std.index.NewLibrary(folder.Name())
				std.indexFolder(index, "lib/pontoon/"+folder.Name()) // What cannot be read is not exported.
				return index
			})
		}
	}
	return libraries
}

// library returns the library (pontoon name) if it is a folder of the prelude, or nil.
func (std *Standard) library(name string) *expand.Index {
	if library := std.libraries()[name]; library != nil {
		return library()
	}
	return nil
}

// folderExporting returns the name of a library that is a folder and exports name, or "".
func (std *Standard) folderExporting(name string) string {
	for _, library := range slices.Sorted(maps.Keys(std.libraries())) {
		if std.library(library).Exports(name) {
			return library
		}
	}
	return ""
}

// libraryOf returns a standard library that exports name, or "". If that library is a
// dialect, lang is the name by which a #lang line asks for it.
func (std *Standard) libraryOf(name string) (library, lang string) {
	if library := std.exporters()[name]; library != "" {
		return library, ""
	} else if std.index.Exports(name) {
		return "(pontoon course)", ""
	}
	folder := std.folderExporting(name)
	if folder == "" {
		return "", ""
	} else if at := slices.IndexFunc(languages, func(l language) bool { return l.library == folder }); at >= 0 {
		lang = languages[at].name
	}
	return "(pontoon " + folder + ")", lang
}

// findExporters returns, for each name that a standard library's file exports, the
// library to suggest: the report's before an SRFI, and (scheme r5rs) only after the
// report's others.
func (std *Standard) findExporters() map[string]string {
	exporters := map[string]string{}
	for _, pattern := range []string{"lib/scheme/[^r]*.sld", "lib/scheme/r[^5]*.sld", "lib/scheme/r5rs.sld", "lib/srfi/*.sld", "lib/pontoon/*.sld"} {
		files, _ := fs.Glob(std.prelude, pattern)
		for _, file := range files {
			text, _ := fs.ReadFile(std.prelude, file)
			library, _ := reader.Read(value.Unmetered{}, port.FromString(string(text)))
			for declaration := range library.Cdr().Cdr().Elements() {
				for spec := range declaration.Cdr().Elements() {
					if spec.IsPair() {
						spec = spec.Cdr().Cdr().Car()
					}
					name := spec.Symbol().Name()
					exporters[name] = cmp.Or(exporters[name], printer.Brief(library.Cdr().Car()))
				}
			}
		}
	}
	return exporters
}
