package eval

import (
	"context"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

func (in *interpreter) Run(ctx context.Context, script engine.Script) (value.Value, error) {
	return in.within(ctx, func() (value.Value, error) {
		if script.Main {
			in.follow(script.File)
		}
		text, result := in.open(script.File), value.Unspecified
		err := in.eachForm(text, func(form value.Form) (err error) {
			result = value.Unspecified // so that the last value is not kept alive
			if result, err = in.evaluate(form); err == nil && (script.Echo || text.Lang != "") {
				err = in.echo(result)
			}
			return err
		})
		return result, err
	})
}

// follow sets the rules that the main file chooses.
func (in *interpreter) follow(file *source.File) {
	d := dialectOf(in.machine, file)
	in.mainFolder = filepath.Dir(file.Name)
	in.host.SICP = strings.Contains(d.lang, "sicp")
	in.host.FoldCase = d.foldCase && (d.explicit || !in.settings.KeepCase)
	in.host.Input.Initial.Port().FoldCase = in.host.FoldCase
	if d.isProgram {
		in.main = in.std.NewModule(expand.Program)
	}
}

// open returns a port that reads file by the case rule for it.
func (in *interpreter) open(file *source.File) *port.Port {
	for name := range definitionsIn(file.Text()) {
		if mayBeUsersOwn(name) {
			in.main.Expect(name)
		}
	}
	p := port.FromFile(file)
	p.FoldCase = in.host.FoldCase && !dialectOf(in.machine, file).isProgram
	return p
}

// mayBeUsersOwn reports whether name is among the macros that other Schemes lack,
// so that a file for them may call a procedure of that name above its definition.
func mayBeUsersOwn(name string) bool {
	return slices.Contains([]string{"time", "cut", "cute", "receive", "require", "provide", "declare"}, name) || strings.HasPrefix(name, "test-")
}

// definitionsIn yields what the lines that start with define define, and the offset of each name.
func definitionsIn(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for rest := text; ; {
			_, after, found := strings.Cut(rest, "\n(define ")
			if rest = strings.TrimLeft(after, "( "); !found || !yield(source.FirstWord(rest), len(text)-len(rest)) {
				return
			}
		}
	}
}

func (in *interpreter) eachForm(p *port.Port, use func(value.Form) error) error {
	for {
		in.machine.Settle()
		form, err := reader.ReadForm(in.machine, p)
		if err != nil || form.IsEnd() {
			return err
		}
		if err := use(form); err != nil {
			return err
		}
	}
}

func (in *interpreter) echo(result value.Value) error {
	out := in.host.Output.Initial.Port()
	for _, v := range result.Values() {
		if v == value.Unspecified {
			continue
		}
		if out.Column() > 0 {
			if err := out.WriteString("\n"); err != nil {
				return err
			}
		}
		if err := printer.Write(in.machine, out, v); err != nil {
			return err
		}
		if err := out.WriteString("\n"); err != nil {
			return err
		}
	}
	return nil
}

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
	for ; err == nil && d.lang == "" && !d.isProgram; first, err = reader.Read(m, kept) {
		if startsWith(first, "define-library") {
			continue
		}
		if _, end := first.Spine(); !startsWith(first, "import") || !end.IsNull() {
			break
		}
		sets := slices.Collect(first.Cdr().Elements())
		d.isProgram = slices.ContainsFunc(sets, importsScheme)
		if slices.ContainsFunc(sets, func(set value.Value) bool { return startsWith(set, "assignment") }) {
			break // a later import does not make course code a program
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

// commentAbove returns the comment that stands right above a definition.
func commentAbove(span source.Span) string {
	var lines []string
	for line, _ := span.File.Position(int(span.Start)); line > 1 && strings.HasPrefix(span.File.Line(line-1), ";"); line-- {
		lines = slices.Insert(lines, 0, strings.TrimLeft(span.File.Line(line-1), "; "))
	}
	return strings.Join(lines, " ")
}
