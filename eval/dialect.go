package eval

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A dialect is what the start of a file says about the rest.
type dialect struct {
	isProgram bool
	lang      string
	foldCase  bool
	explicit  bool // a directive set foldCase
}

func dialectOf(m value.Meter, file *source.File) dialect {
	text := file.Text()
	if !strings.Contains(text, "import") && !strings.Contains(text, "#lang") && !strings.Contains(text, "fold-case") {
		return dialect{foldCase: true}
	}
	// Reading both ways shows whether a directive comes before the first form.
	folded, kept := port.FromFile(file), port.FromFile(file)
	folded.FoldCase = true
	_, _ = reader.Read(m, folded) // a mistake is reported when the file is run
	first, err := reader.Read(m, kept)
	d := dialect{lang: kept.Lang, foldCase: folded.FoldCase, explicit: folded.FoldCase == kept.FoldCase}
	for ; err == nil && d.lang == ""; first, err = reader.Read(m, kept) {
		if startsWith(first, "define-library") {
			continue
		}
		if _, end := first.Spine(); !startsWith(first, "import") || !end.IsNull() {
			break
		}
		sets := slices.Collect(first.Cdr().Elements())
		d.isProgram = slices.ContainsFunc(sets, importsScheme)
		// After (assignment), a later import does not make course code a program.
		if d.isProgram || slices.ContainsFunc(sets, func(set value.Value) bool { return startsWith(set, "assignment") }) {
			break
		}
	}
	if d.isProgram && !d.explicit {
		d.foldCase = false
	}
	return d
}

func startsWith(datum value.Value, name string) bool {
	return datum.IsPair() && datum.Car().IsSymbol() && datum.Car().Symbol().Name() == name
}

func importsScheme(set value.Value) bool {
	const mostNested = 100
	for range mostNested {
		if !set.IsPair() || !set.Cdr().IsPair() || !set.Cdr().Car().IsPair() {
			break
		}
		set = set.Cdr().Car()
	}
	return startsWith(set, "scheme")
}

// withLibraryCase reads a define-library again with its case kept, as it would
// be in a file of its own.
func withLibraryCase(m value.Meter, form value.Form) value.Form {
	file := form.Span.File
	if !startsWith(form.Datum, "define-library") || file == nil || strings.Contains(file.Text()[:form.Span.Start], "#!fold-case") {
		return form
	}
	p := port.FromFile(file)
	p.MoveTo(int(form.Span.Start))
	if kept, err := reader.ReadForm(m, p); err == nil && startsWith(kept.Datum, "define-library") {
		return kept
	}
	return form
}

// expectDefinitions reads ahead for definitions that replace the macros that other
// Schemes lack. A file for those may call such a procedure above its definition.
func (in *interpreter) expectDefinitions(p *port.Port) {
	if !in.main.Lenient() {
		return
	}
	starts := []string{"time", "cut", "receive", "require", "provide", "declare", "test-"}
	text := strings.ToLower(p.File().Text())
	if !slices.ContainsFunc(starts, func(start string) bool { return strings.Contains(text, start) }) {
		return
	}
	for {
		in.machine.Settle()
		form, err := reader.Read(in.machine, p)
		if err != nil || form == value.EOF {
			return // a mistake is reported when the file is run
		}
		if !startsWith(form, "define") || !form.Cdr().IsPair() {
			continue
		}
		name := form.Cdr().Car()
		if name.IsPair() {
			name = name.Car()
		}
		if name.IsSymbol() && slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name.Symbol().Name(), start) }) {
			in.main.Expect(name.Symbol().Name())
		}
	}
}
