package grade

// This file finds the files of a submission that override each other.

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
)

// A definer is a file that defined a name, while an entry was being loaded.
type definer struct{ file, entry *source.File }

// noteDefiners records what a form has defined, also by including or requiring a file.
func (l *loading) noteDefiners(span source.Span) {
	if len(l.scripts) < 2 || !span.Known() {
		return
	}
	form := outline.FormAt(span)
	for _, name := range outline.Defined(form) {
		l.definers[name] = append(l.definers[name], definer{span.File, l.entry})
	}
	if !slices.Contains([]string{"include", "include-ci", "require", "#%require", "begin"}, outline.Head(form)) {
		return
	}
	broughtIn := filesMeant(span.File, outline.Loaded(form))
	for _, file := range l.scripts {
		if !l.files.opened[file.Name] || !slices.Contains(broughtIn, file.Name) {
			continue
		}
		for _, name := range outline.DefinedBy(file) {
			at := len(l.definers[name])
			if v, ok := l.in.Lookup(name); ok && v.IsProcedure() && v.Signature().Span.InUserCode() && v.Signature().Span.File.Name != file.Name {
				at = 0 // The file keeps this definition to itself, so it overrides none.
			}
			l.definers[name] = slices.Insert(l.definers[name], at, definer{file, l.entry})
		}
	}
}

// A clash is a name that one file defines in place of another's definition.
type clash struct {
	name           string
	earlier, later definer
}

// isAccidental reports whether the two files were loaded without knowing of each other.
func (c clash) isAccidental() bool { return c.earlier.entry != c.later.entry }

// findClashes leaves out copies: of a whole file, or of a helper.
func (w *work) findClashes() (clashes []clash) {
	for _, name := range slices.Sorted(maps.Keys(w.definers)) {
		definers := w.definers[name]
		if len(definers) < 2 || !w.isAnswer(name) && !w.isDefinedDifferently(name) {
			continue
		}
		last, seen := definers[len(definers)-1], map[[2]string]bool{}
		for _, earlier := range definers {
			key := [2]string{earlier.file.Name, earlier.entry.Name}
			if !seen[key] && earlier.file.Name != last.file.Name && earlier.file.Text() != last.file.Text() {
				clashes = append(clashes, clash{name, earlier, last})
			}
			seen[key] = true
		}
	}
	return clashes
}

// A rivalry is the clashes in a submission, and what the checks have shown of them.
type rivalry struct {
	*work
	clashes []clash
	// helpersClash says that a file has overridden another's helper by accident.
	helpersClash bool
	// failedAnswers has the spellings of the answers that some check failed on.
	failedAnswers []string
	// gained and lost say that a check passed, or failed, only in the first loading.
	gained, lost bool
}

func (w *work) findRivalry() *rivalry {
	clashes := w.findClashes()
	isOfHelper := func(c clash) bool { return c.isAccidental() && !w.isAnswer(c.name) }
	return &rivalry{work: w, clashes: clashes, helpersClash: slices.ContainsFunc(clashes, isOfHelper)}
}

// weigh returns the better of a check's outcomes. Files that do not load each other may not
// be meant to share one environment, so second runs it with the answers' own files last.
func (r *rivalry) weigh(check spec.Check, outcome Outcome, second func() Outcome) Outcome {
	if outcome.Verdict != Passed && outcome.Verdict != Missing && r.entryCount > 1 {
		outcome = second()
		r.lost = r.lost || outcome.Verdict == Passed
	} else if outcome.Verdict == Passed && r.helpersClash && !r.gained {
		r.gained = second().Verdict != Passed
	}
	if outcome.Verdict != Passed {
		for _, name := range check.Needs {
			r.failedAnswers = append(r.failedAnswers, spellingsOf(r.spec, name)...)
		}
	}
	return outcome
}

// review names the files whose clash may have decided the score. Two files that each have
// their own answers and helpers are not named, since the second loading puts that right.
func (r *rivalry) review() {
	borrowed, hasAnswers := map[string]bool{}, map[*source.File]bool{}
	if r.helpersClash {
		borrowed = r.borrowedNames()
	}
	for _, answer := range r.spec.Answers() {
		for _, name := range answer.Spellings() {
			for _, d := range r.definers[name] {
				hasAnswers[d.entry] = true
			}
		}
	}
	names := map[[2]string][]string{}
	note := func(name string, overridden, counted definer) {
		pair := [2]string{overridden.file.Name, counted.file.Name}
		if listed := names[pair]; len(listed) == 0 || listed[len(listed)-1] != name {
			names[pair] = append(listed, name)
		}
	}
	for _, c := range r.clashes {
		switch {
		case !c.isAccidental():
			if slices.Contains(r.failedAnswers, c.name) && r.isDefinedDifferently(c.name) {
				note(c.name, c.earlier, c.later)
			}
		case r.isAnswer(c.name) || borrowed[c.name] || r.gained:
			note(c.name, c.earlier, c.later)
		case r.lost && !hasAnswers[c.later.entry]:
			note(c.name, c.later, c.earlier)
		}
	}
	for _, pair := range slices.SortedFunc(maps.Keys(names), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		r.flag(fmt.Sprintf("%s and %s both define %s; %[2]s counted", pair[0], pair[1], shorten(strings.Join(names[pair], ", "))))
	}
}

// borrowedNames has the names that some entry uses, but neither defines nor loads.
func (w *work) borrowedNames() map[string]bool {
	borrowed := map[string]bool{}
	for _, entry := range w.scripts[:w.entryCount] {
		seen := map[string]bool{}
		for form := range outline.Forms(w.mend(entry).file) {
			for _, name := range outline.FreeWords(form) {
				if !seen[name] && !slices.ContainsFunc(w.definers[name], func(d definer) bool { return d.entry == entry }) {
					borrowed[name] = true
				}
				seen[name] = true
			}
		}
	}
	return borrowed
}

func (w *work) isDefinedDifferently(name string) bool {
	fingerprints := map[string]bool{}
	for _, form := range w.definitions[name] {
		fingerprints[outline.Fingerprint(form)] = true
	}
	return len(fingerprints) > 1
}
