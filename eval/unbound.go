package eval

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/core"
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// longestSuggested bounds the work of looking for what a name might have meant.
const longestSuggested = 80

func (in *interpreter) explainUnbound(failure *engine.Failure, ref *core.GlobalRef) {
	name := ref.Global.Name
	written := expand.Spelling(name, ref.Span)
	failure.Message = "unbound variable: " + printer.Brief(value.Sym(written))
	if len(name) > longestSuggested {
		return
	}
	var visible []string
	if ref.Scope != nil {
		visible = slices.DeleteFunc(ref.Scope.Names(), func(other string) bool { return other == name })
	}
	otherCase := slices.IndexFunc(visible, func(other string) bool { return strings.EqualFold(other, name) })
	later := laterDefinition(name, ref.Span)
	switch library := in.std.exporter(name); {
	case later.Known():
		failure.Notes = append(failure.Notes, value.Note{Text: written + " is used before its definition, which has not run yet", Span: later})
	case ref.Global.Defined:
		hint(failure, "%s has a definition, but it has not finished running", written)
	case library == "(assignment)" && !in.settings.HideAssignment:
		hint(failure, "%s is part of the assignment: define it, or get the model solution with (import (assignment))", written)
	case library != "" && library != "(assignment)":
		hint(failure, "%s is in the library %s: add (import %[2]s)", written, library)
	case otherCase >= 0 && visible[otherCase] != strings.ToLower(visible[otherCase]) && name == strings.ToLower(name):
		hint(failure, "%s differs only in case; where case is folded, write it as |%[1]s|, or start the file with #!no-fold-case", visible[otherCase])
	case otherCase >= 0:
		hint(failure, "%s differs only in case", visible[otherCase])
	case isArithmetic(name, visible):
		hint(failure, "%s is read as one name; arithmetic is written with spaces and the operator first, as in (- n 1)", written)
	default:
		if nearest := nearestName(name, visible); nearest != "" {
			hint(failure, "did you mean %s?", nearest)
		}
	}
}

// laterDefinition finds a top-level definition of name further down its file.
func laterDefinition(name string, from source.Span) source.Span {
	if !from.InUserCode() {
		return source.Span{}
	}
	const opening = "\n(define "
	text := from.File.Text()
	for rest := text[from.End:]; ; {
		_, after, found := strings.Cut(rest, opening)
		if !found {
			return source.Span{}
		}
		rest = strings.TrimLeft(after, "( ")
		if defined := source.FirstWord(rest); strings.EqualFold(defined, name) {
			start := int32(len(text) - len(rest))
			return source.Span{File: from.File, Start: start, End: start + int32(len(defined))}
		}
	}
}

// exporter returns a standard library that exports name, or "".
func (std *standard) exporter(name string) string {
	for _, pattern := range []string{"lib/scheme/[^r]*.sld", "lib/scheme/r[^5]*.sld", "lib/scheme/r5rs.sld", "lib/srfi/*.sld", "lib/pontoon/*.sld", "lib/*.sld"} {
		files, _ := fs.Glob(std.prelude, pattern)
		for _, file := range files {
			text, err := fs.ReadFile(std.prelude, file)
			if err != nil || !strings.Contains(string(text), name) {
				continue
			}
			if library, err := reader.Read(value.Unmetered{}, port.FromString(string(text))); err == nil && exports(library, name) {
				return printer.Brief(library.Cdr().Car())
			}
		}
	}
	if _, ok := std.Describe(name); ok {
		return "(pontoon course)"
	}
	return ""
}

func exports(library value.Value, name string) bool {
	for declaration := range library.Cdr().Cdr().Elements() {
		for spec := range declaration.Cdr().Elements() {
			if spec.IsPair() {
				spec = spec.Cdr().Cdr().Car()
			}
			if spec == value.Sym(name) {
				return true
			}
		}
	}
	return false
}

// isArithmetic recognises n-1 and x*y.
func isArithmetic(name string, visible []string) bool {
	operands := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("+-*/", r) })
	return len(operands) > 1 && !slices.ContainsFunc(operands, func(operand string) bool {
		return strings.Trim(operand, "0123456789.") != "" && (len(operand) > 2 || !slices.Contains(visible, operand))
	})
}

// nearestName returns the first of candidates that is fewest slips away, if it is near enough.
func nearestName(name string, candidates []string) (nearest string) {
	letters := []rune(name)
	best := min(len(letters)/3, 3) + 1
	for _, candidate := range candidates {
		if other := []rune(candidate); max(len(other)-len(letters), len(letters)-len(other)) < best {
			if distance := slips(letters, other); distance < best {
				nearest, best = candidate, distance
			}
		}
	}
	return nearest
}

// slips counts the insertions, deletions, changes and swaps of neighbours from a to b.
func slips(a, b []rune) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			default:
				rows[i][j] = 1 + min(rows[i-1][j-1], rows[i-1][j], rows[i][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					rows[i][j] = min(rows[i][j], 1+rows[i-2][j-2])
				}
			}
		}
	}
	return rows[len(a)][len(b)]
}
