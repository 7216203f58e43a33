package assist

import (
	"errors"
	"strings"
	"unicode/utf16"

	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/repl"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// syntax is what an editor marks in a text. Its numbers are offsets as JavaScript counts them.
type syntax struct {
	// Ranges has, for each role, the start and the end of each of its ranges, in a flat row.
	Ranges map[string][]int `json:"ranges"`
	// Brackets has the start and the end of each finished list, likewise.
	Brackets []int `json:"brackets"`
}

var roleNames = map[repl.Role]string{
	repl.Keyword: "keyword", repl.Literal: "literal", repl.String: "string", repl.Comment: "comment", repl.Stray: "stray",
}

func syntaxOf(text string) syntax {
	s := syntax{Ranges: map[string][]int{}, Brackets: []int{}}
	roles, units := repl.NewDraft().Roles([]rune(text), -1), make([]int, len(text)+1)
	index, previous := 0, repl.Plain
	for offset, r := range text {
		from := units[offset]
		to := from + utf16.RuneLen(r)
		units[offset+len(string(r))] = to
		if role := roles[index]; role == previous && role != repl.Plain {
			ranges := s.Ranges[roleNames[role]]
			ranges[len(ranges)-1] = to
		} else if previous = role; role != repl.Plain {
			s.Ranges[roleNames[role]] = append(s.Ranges[roleNames[role]], from, to)
		}
		index++
	}
	for top := range reader.NewTree(value.Unmetered{}, source.NewFile("", text)).TopLevel() {
		for _, name := range top.DefinedNames() {
			s.Ranges["definition"] = append(s.Ranges["definition"], units[name.Start], units[name.End])
		}
		for node := range top.All() {
			if node.Kind == reader.List && !node.Unfinished {
				opener := int(node.Start) + strings.IndexAny(node.Text(), "([")
				s.Brackets = append(s.Brackets, units[opener], units[node.End])
			}
		}
	}
	return s
}

// An allowance is the work that is left for one answer. A few characters, such as #e1e99999, can ask for much.
type allowance int64

var errSpent = errors.New("the allowance is spent")

func (a *allowance) Work(units int) error {
	if *a -= allowance(units); *a < 0 {
		return errSpent
	}
	return nil
}

func (a *allowance) Alloc(bytes int64) error { return a.Work(int(min(bytes, value.MaxAlloc) / 64)) }

// mistakesIn returns what the reader finds wrong with a text, such as a parenthesis with no partner.
func mistakesIn(text string) []*report.Report {
	const most = 20
	mistakes, input := []*report.Report{}, port.FromFile(source.NewFile("", text))
	for left := allowance(2_000_000); len(mistakes) < most; {
		if form, err := reader.ReadForm(&left, input); left < 0 {
			break
		} else if err != nil {
			mistakes = append(mistakes, report.Of(err))
		} else if form.IsEnd() {
			break
		}
	}
	return mistakes
}

// indentation returns the column for each line of a text from the first on, as if those before it had
// been indented so. A line inside a string or a comment gets -1, and is to stay as it is, as are any lines after the last column.
func indentation(text string, first int) (columns []int) {
	lines, draft := strings.Split(text, "\n"), repl.NewDraft()
	first = max(1, min(first, len(lines)))
	draft.Add(strings.Join(lines[:first-1], "\n"))
	// Each unclosed list pushes all later lines further in, so the spaces can outgrow the text by far.
	spacesLeft := 200_000
	for _, line := range lines[first-1:] {
		column := -1
		if spacesLeft < 0 {
			break
		} else if !draft.IsInText() {
			column = draft.Indentation()
			spacesLeft -= column
			line = strings.Repeat(" ", column) + strings.TrimLeft(line, " \t")
		}
		columns = append(columns, column)
		draft.Add(line)
	}
	return columns
}

func isComplete(text string) bool {
	draft := repl.NewDraft()
	draft.Add(text)
	return draft.IsComplete()
}
