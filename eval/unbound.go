package eval

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// longestSuggested bounds the work of looking for what a name might have meant.
const longestSuggested = 80

func (in *interpreter) explainUnbound(failure *engine.Failure, ref *ast.GlobalRef, assigned bool) {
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
	case ref.Sibling != nil:
		failure.Notes = append(failure.Notes, value.Note{Text: "a let's variables cannot see each other; use let*, or letrec for procedures", Span: *ref.Sibling})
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
	case foreignName(name) != "":
		hint(failure, "%s", foreignName(name))
	case asArithmetic(name, visible) != "":
		hint(failure, "%s is read as one name; arithmetic has spaces and the operator first, as in %s", written, asArithmetic(name, visible))
	case nearestName(name, visible) != "":
		hint(failure, "did you mean %s?", nearestName(name, visible))
	case !in.settings.HideAssignment && nearestName(name, in.std.exports("lib/assignment.sld")) != "":
		hint(failure, "did you mean the assignment's %s?", nearestName(name, in.std.exports("lib/assignment.sld")))
	case assigned:
		hint(failure, "set! changes a variable that exists; define makes a new one")
	}
}

// foreignName returns what to write for a name from another language, or "".
func foreignName(name string) string {
	switch {
	case name == "==":
		return "compare numbers with =, and other values with equal?"
	case name == "!=" || name == "/=":
		return "write (not (= a b))"
	case name == "return":
		return "a procedure returns the value of its last expression"
	case name == "defun" || name == "def":
		return "a procedure is defined with (define (name parameter ...) body ...)"
	case name == "null" || name == "empty":
		return "the empty list is '()"
	case strings.HasPrefix(name, "//") || strings.HasPrefix(name, "/*"):
		return "a comment starts with a semicolon"
	case strings.Contains(name, ","):
		return "arguments are separated by spaces, not commas"
	case strings.ContainsAny(name, "{}"):
		return "code is grouped with parentheses, not braces"
	}
	return ""
}

// laterDefinition finds a top-level definition of name further down its file.
func laterDefinition(name string, from source.Span) source.Span {
	if from.InUserCode() {
		for defined := range reader.NewTree(value.Unmetered{}, from.File).Definitions() {
			if defined.Start >= from.End && strings.EqualFold(defined.Text(), name) {
				return defined.Span
			}
		}
	}
	return source.Span{}
}

// exporter returns a standard library that exports name, or "".
func (std *standard) exporter(name string) string {
	for _, pattern := range []string{"lib/scheme/[^r]*.sld", "lib/scheme/r[^5]*.sld", "lib/scheme/r5rs.sld", "lib/srfi/*.sld", "lib/pontoon/*.sld", "lib/*.sld"} {
		files, _ := fs.Glob(std.prelude, pattern)
		for _, file := range files {
			if text, _ := fs.ReadFile(std.prelude, file); strings.Contains(string(text), name) && slices.Contains(std.exports(file), name) {
				return "(" + strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(file, "lib/"), ".sld"), "/", " ") + ")"
			}
		}
	}
	if _, ok := std.Describe(name); ok {
		return "(pontoon course)"
	}
	return ""
}

// exports returns the names in the export list of a standard library's file.
func (std *standard) exports(file string) (names []string) {
	text, _ := fs.ReadFile(std.prelude, file)
	library, err := reader.Read(value.Unmetered{}, port.FromString(string(text)))
	if err != nil || !library.IsPair() {
		return nil
	}
	for declaration := range library.Cdr().Cdr().Elements() {
		for spec := range declaration.Cdr().Elements() {
			if spec.IsPair() {
				spec = spec.Cdr().Cdr().Car()
			}
			names = append(names, spec.Symbol().Name())
		}
	}
	return names
}

// asArithmetic returns (- n 1) for n-1, or "" if name is nothing like that.
func asArithmetic(name string, visible []string) string {
	operands := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("+-*/", r) })
	if len(operands) != 2 || len(name) != len(operands[0])+1+len(operands[1]) || slices.ContainsFunc(operands, func(operand string) bool {
		return strings.Trim(operand, "0123456789.") != "" && (len(operand) > 2 || !slices.Contains(visible, operand))
	}) {
		return ""
	}
	return fmt.Sprintf("(%c %s %s)", name[len(operands[0])], operands[0], operands[1])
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
