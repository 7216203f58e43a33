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

// reviewSpec notices work that was done from the handout of another homework.
func (w *work) reviewSpec(file *source.File) {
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
		original, handedOut := w.spec.HandedOut[path.Base(name)]
		if !w.files.read[name] && !(handedOut && w.hasText(name, original)) && !w.isByProduct(name) {
			w.leaveOut(name, w.whyUnused(name))
		}
	}
}

// isByProduct reports whether an editor made a file from one of the scripts.
func (w *work) isByProduct(name string) bool {
	return slices.ContainsFunc(w.scripts, func(file *source.File) bool {
		folder, base := path.Split(file.Name)
		stem := strings.TrimSuffix(base, path.Ext(base))
		compiled := "compiled/" + strings.ReplaceAll(base, ".", "_")
		inFolder, found := strings.CutPrefix(name, folder)
		return found && slices.Contains([]string{base + "~", "#" + base + "#", base + ".bak", stem + ".bak", compiled + ".zo", compiled + ".dep"}, inFolder)
	})
}

func (w *work) whyUnused(name string) error {
	extension := strings.ToLower(path.Ext(name))
	file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes)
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
	none := true
	for _, answer := range answers {
		if unanswered[answer.Name].Verdict != Missing {
			none = false
			continue
		}
		for _, name := range answer.Spellings() {
			missing[name] = true
		}
	}
	untouched := len(w.scripts) > 0
	for _, file := range w.scripts {
		untouched = untouched && w.isAsHandedOut(file)
		for top := range outline.Forms(w.mend(file).file) {
			for form := range top.All() {
				for _, name := range outline.Defined(form) {
					if missing[name] && (form.Start != top.Start || outline.DefinesMacro(form)) {
						delete(missing, name)
						w.flag(fmt.Sprintf("%s: %s counts as missing, since it is defined %s", form.Span, name, whereHidden(form, top)))
					}
				}
			}
		}
	}
	if none && len(w.review) == 0 && !untouched && !w.spec.IsHandout {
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
		w.flag(fmt.Sprintf("the check %q was stopped by the clock, perhaps because the machine was busy", check.Name))
	}
	for _, name := range check.Needs {
		if w.isUntouched(name, map[string]bool{}) && len(w.definitions[name]) > 0 {
			return Outcome{Verdict: Missing, Expected: "a definition of " + name, Got: "the starter's, unchanged"}
		}
	}
	return outcome
}
