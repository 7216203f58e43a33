package eval

import (
	"cmp"
	"io/fs"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// libraryOf returns a standard library that exports name, or "".
func (std *Standard) libraryOf(name string) string {
	if library := std.exporters()[name]; library != "" {
		return library
	} else if _, ok := std.index.Describe(name); ok {
		return "(pontoon course)"
	}
	return ""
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
