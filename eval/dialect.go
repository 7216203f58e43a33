package eval

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/expand"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A dialect is what the start of a file says about the rest.
type dialect struct {
	// isProgram says that the file is an R7RS program, and not course code.
	isProgram bool
	lang      string
	langAt    source.Span
	// With directed, the file itself says whether its case is folded.
	directed, foldCase bool
	// wrapping has the two ends of the (module name lang ...) form that is the whole file, if one is.
	wrapping []source.Span
}

func (in *Interpreter) dialectOf(file *source.File) (d dialect) {
	beforeFirstForm := true
	for node := range reader.NewTree(in.machine, file).TopLevel() {
		if node.Kind == reader.Directive && beforeFirstForm {
			directive := port.FromString(node.Text())
			reader.Read(in.machine, directive) // A mistake in it is reported when the file is run.
			if d.directed, d.foldCase = true, directive.FoldCase; directive.Lang != "" {
				d.lang, d.langAt = directive.Lang, node.Span
			}
		}
		if !node.IsDatum() {
			continue
		}
		if beforeFirstForm && d.lang == "" && node.Head() == "module" {
			return in.dialectOfModule(node, d)
		}
		beforeFirstForm = false
		if d.lang != "" || d.head(node) != "import" && d.head(node) != "define-library" {
			break
		}
		if sets := node.Parts()[1:]; d.head(node) == "import" {
			d.isProgram = slices.ContainsFunc(sets, d.importsScheme)
			// A bundle is course code, so after one a later import makes no program.
			if d.isProgram || slices.ContainsFunc(sets, func(set reader.Node) bool { return (*loader)(in).Bundle(d.head(set)) != nil }) {
				break
			}
		}
	}
	return d
}

// dialectOfModule returns what a #lang line would say in place of a file's first form, or
// else otherwise. The form must be the only one, and name a language of the prelude.
// A program's own macro called module comes first.
func (in *Interpreter) dialectOfModule(form reader.Node, otherwise dialect) dialect {
	whole, parts := form.Span, form.Parts()
	if len(parts) < 3 || form.Unfinished || in.HasMacro("module") {
		return otherwise
	}
	for node := range reader.NewTree(in.machine, whole.File).TopLevel() {
		if node.Span != whole && (node.IsDatum() || node.Kind == reader.StrayCloser) {
			return otherwise
		}
	}
	lang := parts[2]
	if l, _ := languageCalled(lang.Text()); l.library == "" {
		return otherwise
	}
	header, closer := whole, whole
	header.End, closer.Start = lang.Span.End, whole.End-1
	return dialect{lang: lang.Text(), langAt: lang.Span, directed: true, foldCase: lang.Text() == "r5rs", wrapping: []source.Span{header, closer}}
}

// A language is what a #lang line may name.
type language struct {
	name string
	// library is the folder of the prelude that has its names, or "".
	library string
}

var languages = []language{
	{"sicp", "sicp"}, {"planet neil/sicp", "sicp"}, {"racket", "racket"}, {"racket/base", "racket"},
	{"scheme", "racket"}, {"scheme/base", "racket"}, {"r5rs", "sicp"}, {"simply-scheme", "simply"},
	{"planet dyoo/simply-scheme", "simply"}, {"r7rs", ""},
}

func languageCalled(lang string) (l language, known bool) {
	name, _, _ := strings.Cut(strings.Join(strings.Fields(lang), " "), ":") // PLaneT adds a version so.
	if at := slices.IndexFunc(languages, func(l language) bool { return l.name == name }); at >= 0 {
		return languages[at], true
	}
	return l, false
}

// speak makes course code see the names of a language, or of none, from now on.
func (in *Interpreter) speak(module *expand.Module, lang string) {
	if module.Dialect = nil; lang != "" && module.Lenient() {
		l, _ := languageCalled(lang)
		module.Dialect = in.std.library(l.library)
	}
}

func (in *Interpreter) warnOfUnknown(d dialect) {
	if _, known := languageCalled(d.lang); d.lang != "" && !known && in.host.Warn != nil {
		var names []string
		for _, l := range languages {
			names = append(names, l.name)
		}
		in.host.Warn(explain.UnknownLanguage(d.lang, d.langAt, names))
	}
}

// folds reports whether the file is read with its case folded, given the rule for course code.
func (d dialect) folds(byDefault bool) bool {
	return d.foldCase || byDefault && !d.directed && !d.isProgram
}

func (d dialect) head(form reader.Node) string {
	if d.foldCase {
		return strings.ToLower(form.Head())
	}
	return form.Head()
}

// importsScheme reports whether an import set, inside any only or prefix, is a
// library such as (scheme base).
func (d dialect) importsScheme(set reader.Node) bool {
	for parts := set.Parts(); len(parts) > 1 && parts[1].Kind == reader.List; parts = set.Parts() {
		set = parts[1]
	}
	return d.head(set) == "scheme"
}

func startsWith(datum value.Value, name string) bool {
	return datum.IsPair() && datum.Car().IsSymbol() && datum.Car().Symbol().Name() == name
}

// withLibraryCase reads a define-library again with its case kept, as it would
// be in a file of its own.
func withLibraryCase(m value.Meter, form value.Form) value.Form {
	if !form.FoldedUnasked || !startsWith(form.Datum, "define-library") {
		return form
	}
	p := port.FromFile(form.Span.File)
	p.MoveTo(int(form.Span.Start))
	if kept, err := reader.ReadForm(m, p); err == nil && startsWith(kept.Datum, "define-library") {
		return kept
	}
	return form
}
