package grade

// This file finds the reasons why a score may not be the true one.

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/reader"
)

const maxReasonsShown = 50

// flag gives a reason for the teacher to look at the submission.
func (w *work) flag(reason string) {
	if reason = source.DecodeBytes([]byte(reason)); !slices.Contains(w.review[:min(len(w.review), maxReasonsShown)], reason) {
		w.review = append(w.review, reason)
	}
}

// lose tells of source that was not loaded at all.
func (w *work) lose(problem string) {
	w.note(source.DecodeBytes([]byte(problem)))
	w.flag(problem)
}

func (w *work) leaveOut(name string, reason error) {
	if pathError, ok := errors.AsType[*fs.PathError](reason); ok {
		reason = pathError.Err
	}
	w.flag(fmt.Sprintf("%s was not graded: %v", name, reason))
}

func (w *work) reviewList() []string {
	if more := len(w.review) - maxReasonsShown; more > 0 {
		return append(w.review[:maxReasonsShown], fmt.Sprintf("and %d more", more))
	}
	return append([]string{}, w.review...) // not null in JSON
}

// reviewSpec notices answers that were written into a spec, and work that was done from
// the handout of another homework.
func (w *work) reviewSpec(file *source.File) {
	if answers := slices.DeleteFunc(outline.DefinedBy(file), func(name string) bool { return !w.isAnswer(name) }); len(answers) > 0 {
		w.leaveOut(file.Name, fmt.Errorf("it defines %s, but is a spec, and those are not loaded", answers[0]))
	}
	forms, err := spec.ReadForms(file)
	if err != nil {
		return
	}
	if title := spec.TitleOf(forms[0]); title != w.spec.Title {
		w.flag(fmt.Sprintf("%s was not used: it is the spec of %q, and the work was graded as %q", file.Name, title, w.spec.Title))
	}
}

// reviewUnused names the files that were neither loaded nor read, nor handed out.
func (w *work) reviewUnused() {
	for _, name := range w.others {
		if w.files.read[name] || w.isByProduct(name) {
			continue
		}
		if file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes); err != nil || !w.isAsHandedOut(file) {
			w.leaveOut(name, whyUnused(name, file, err))
		}
	}
}

// isByProduct reports whether an editor made a file from one of the scripts. The backup of
// a script with no work in it is none, since it may have the work that was not saved.
func (w *work) isByProduct(name string) bool {
	return slices.ContainsFunc(w.scripts, func(file *source.File) bool {
		folder, base := path.Split(file.Name)
		stem := strings.TrimSuffix(base, path.Ext(base))
		compiled := "compiled/" + strings.ReplaceAll(base, ".", "_")
		inFolder, found := strings.CutPrefix(name, folder)
		isBackup := slices.Contains([]string{base + "~", "#" + base + "#", base + ".bak", stem + ".bak"}, inFolder)
		return found && (isBackup && !w.addsNothing(file) || inFolder == compiled+".zo" || inFolder == compiled+".dep")
	})
}

// whyUnused takes a file's name, and what came of reading it.
func whyUnused(name string, file *source.File, err error) error {
	extension := strings.ToLower(path.Ext(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("it is a link that leads nowhere")
	case extension == ".pdf":
		return errors.New("it is a PDF document")
	case slices.Contains([]string{".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"}, extension):
		return errors.New("it is an archive, and only zip archives are opened")
	case err == nil && outline.HasDefinition(file):
		return errors.New("it looks like Scheme, but is not named .scm, .ss or .rkt, and no file loads it")
	}
	return errors.New("it is not named as Scheme source, and no file reads it")
}

func (w *work) isAnswer(name string) bool {
	return slices.ContainsFunc(w.spec.Answers(), func(a spec.Answer) bool { return slices.Contains(a.Spellings(), name) })
}

// reviewRedefinitions names what a student has changed of the support code. That code
// calls the student's version, so it may no longer do what the checks count on.
func (w *work) reviewRedefinitions(sup support) {
	if len(sup.variables)+len(sup.macros) == 0 {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(sup.definitions)) {
		if form, found := sup.redefinition(w, name); found && !w.spec.Defines(name) && !w.isAnswer(name) {
			w.flag(fmt.Sprintf("%s: %s is defined differently from the one in %s, which the checks rely on", form.Span, name, sup.definitions[name].File.Name))
		}
	}
}

// reviewAbsences looks for the answers that are missing although the student wrote them,
// and notices a submission that has none at all.
func (w *work) reviewAbsences(unanswered map[string]Outcome) {
	answers, missing := w.spec.Answers(), map[string]bool{}
	none, failed := true, false
	for _, answer := range answers {
		outcome, absent := unanswered[answer.Name]
		if none = none && absent; outcome.Verdict != Missing {
			failed = failed || absent
			continue
		}
		for _, name := range answer.Spellings() {
			missing[name] = true
		}
	}
	untouched := len(w.spec.HandedOut) > 0
	for _, file := range w.scripts {
		untouched = untouched && w.addsNothing(w.mend(file).file)
		for top := range outline.Forms(w.mend(file).file) {
			for form := range top.All() {
				if head := outline.Head(form); head == "begin" || head == "define-values" && form.Start != top.Start {
					continue // To ask these what they define would go through their parts again, at each depth.
				}
				for _, name := range outline.Defined(form) {
					if missing[name] && (form.Start != top.Start || outline.DefinesMacro(form)) {
						delete(missing, name)
						w.flag(fmt.Sprintf("%s: %s counts as missing, since it is defined %s", form.Span, name, whereHidden(form, top)))
					}
				}
			}
		}
	}
	switch {
	case len(w.review) > 0 || w.spec.IsHandout:
	case untouched:
		w.flag("it has no code but the starter's")
	case none && failed:
		w.flag("none of its answers could be loaded")
	case none:
		w.flag("it defines none of the names that the homework asks for")
	}
}

func whereHidden(form, top reader.Node) string {
	if form.Start == top.Start {
		return "as a macro"
	}
	line, _ := top.File.Position(int(top.Start))
	return fmt.Sprintf("inside the form that starts on line %d", line)
}

// reconsider returns the outcome to report for a check.
func (w *work) reconsider(check spec.Check, outcome Outcome) Outcome {
	if outcome.Verdict == Passed && check.Points > 0 || outcome.Verdict == Missing {
		return outcome
	}
	if outcome.Got == byTheClock(check.Limits) {
		subject := fmt.Sprintf("the check %q", check.Name)
		if check.HiddenUntil != "" {
			subject = "a hidden check" // Gradescope shows the reasons for review at once.
		}
		w.flag(subject + " was stopped by the clock, perhaps because the machine was busy")
	}
	for _, name := range check.Needs {
		if w.isUntouched(name, map[string]bool{}) && len(w.definitions[name]) > 0 {
			return Outcome{Verdict: Missing, Expected: "a definition of " + name, Got: "the starter's, unchanged"}
		}
	}
	return outcome
}
