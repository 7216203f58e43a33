package builtins

import (
	"errors"
	"io"
	"regexp"
	"regexp/syntax"

	"github.com/pontoon/pontoon/internal/value"
)

// The regular expressions of #lang racket are written in the prelude on this one builtin.
func regexpBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("%pattern-searcher pattern:string", "A procedure that finds a pattern in RE2's syntax, where a dot matches any character.", newSearcher),
	}
}

const (
	// maxPatternLength keeps compiling short, since that cannot be interrupted.
	maxPatternLength = 10_000
	// instructionSize is about what one instruction of a pattern takes, compiled and running.
	instructionSize = 256
	// A search has up to two threads at each instruction, and each thread has its own copy of
	// the places of all the groups. groupSize is what one group so adds to one instruction.
	groupSize = 32
	// groupsPerStep is how many groups take about one step to copy.
	groupsPerStep = 8
)

// A searcher has a pattern in two forms, in both of which the match is group 1. The
// second first takes one character, so that ^ and \b see what comes before a later match.
type searcher struct {
	atStart, later       *regexp.Regexp
	instructions, groups int
}

func newSearcher(m value.Machine, args []value.Value) (value.Value, error) {
	if len(args[0].Runes()) > maxPatternLength {
		return value.Value{}, value.NewError("the regular expression is too long; the limit in characters is", value.Int(maxPatternLength))
	}
	pattern := args[0].Text()
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return value.Value{}, patternError(err)
	}
	s := searcher{instructions: instructionsOf(parsed), groups: parsed.MaxCap()}
	if err := value.AllocItems(m, s.instructions, instructionSize); err != nil {
		return value.Value{}, err
	}
	if s.atStart, err = regexp.Compile("(?s)(" + pattern + ")"); err != nil {
		return value.Value{}, patternError(err)
	}
	if s.later, err = regexp.Compile("(?s).(" + pattern + ")"); err != nil {
		return value.Value{}, patternError(err)
	}
	return value.Declare("search string start:index from:index end:index", "", s.search).Value(), nil
}

// instructionsOf estimates the size of a pattern once its repetitions are written out.
func instructionsOf(pattern *syntax.Regexp) int {
	size := 1 + len(pattern.Rune)
	for _, part := range pattern.Sub {
		size += instructionsOf(part) * max(1, pattern.Min, pattern.Max)
	}
	return size
}

func patternError(err error) error {
	var bad *syntax.Error
	if !errors.As(err, &bad) {
		return err
	}
	refusal := value.NewError("in the regular expression: "+bad.Code.String()+":", value.NewString(bad.Expr))
	if bad.Code == syntax.ErrInvalidPerlOp || bad.Code == syntax.ErrInvalidEscape || bad.Code == syntax.ErrInvalidNamedCapture {
		return refusal.Hint("Pontoon's regular expressions cannot look ahead or behind, or refer back to a group")
	}
	return refusal
}

// search finds the first match at or after from, in the part of a string from start to
// end. It returns #f, or a list of (start . end) or #f for the match and each group.
func (s searcher) search(m value.Machine, args []value.Value) (value.Value, error) {
	text, pattern := args[0].Runes(), s.atStart
	from, end := args[2].Int(), min(args[3].Int(), len(text))
	if from > args[1].Int() {
		from, pattern = from-1, s.later
	}
	if err := value.AllocItems(m, s.instructions, s.groups*groupSize); err != nil {
		return value.Value{}, err
	}
	reader := &meteredRunes{runes: text[min(from, end):end], meter: m, cost: s.instructions * (1 + s.groups/groupsPerStep)}
	found := pattern.FindReaderSubmatchIndex(reader)
	if found == nil || reader.err != nil {
		return value.False, reader.err
	}
	var places value.ListBuilder
	for i := 2; i < len(found); i += 2 {
		if found[i] < 0 {
			places.Add(value.False)
		} else {
			places.Add(value.Cons(value.Int(from+found[i]), value.Int(from+found[i+1])))
		}
	}
	return places.List(), value.AllocItems(m, len(found), value.PairSize)
}

// meteredRunes gives each rune the size 1, so that a match's offsets are indexes of the
// string. It ends early when a limit is reached.
type meteredRunes struct {
	runes []rune
	meter value.Meter
	cost  int
	err   error
}

func (r *meteredRunes) ReadRune() (next rune, size int, err error) {
	if len(r.runes) == 0 || r.err != nil {
		return 0, 0, io.EOF
	}
	next, r.runes, r.err = r.runes[0], r.runes[1:], r.meter.Work(r.cost)
	return next, 1, nil
}
