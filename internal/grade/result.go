package grade

import (
	"slices"

	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
)

// A Verdict is how a check ended. These words are in the JSON and CSV reports.
type Verdict string

// The verdicts.
const (
	Passed      Verdict = "passed"
	Missing     Verdict = "missing"
	Wrong       Verdict = "wrong"
	Raised      Verdict = "error"
	OutOfTime   Verdict = "out-of-time"
	OutOfMemory Verdict = "out-of-memory"
)

// Phrase returns v as it is said to a person.
func (v Verdict) Phrase() string {
	switch v {
	case Raised:
		return "raised an error"
	case OutOfTime:
		return "ran out of time"
	case OutOfMemory:
		return "ran out of memory"
	}
	return string(v)
}

// A Score is the points earned and the most that could be.
type Score struct {
	Earned spec.Points `json:"score"`
	Most   spec.Points `json:"max_score"`
}

func (s Score) String() string { return s.Earned.String() + "/" + s.Most.String() }

func (s *Score) add(other Score) {
	s.Earned += other.Earned
	s.Most += other.Most
}

// A Report is the result of one submission. Its text is the student's, unescaped.
type Report struct {
	Student string `json:"student"`
	// Passed and Score cover the required questions.
	Passed bool `json:"passed"`
	Score
	Bonus Score `json:"bonus"`
	// Problems tells of the top-level forms that could not be loaded.
	Problems  []string         `json:"problems"`
	Questions []QuestionResult `json:"questions"`
	Identity
	// Review has the reasons not to trust the score until a teacher has looked.
	NeedsReview bool     `json:"needs_review"`
	Review      []string `json:"review"`
	// Warnings tell of likely mistakes that did not stop the loading.
	Warnings []string `json:"warnings"`
	// Sources are the files that were graded.
	Sources []*source.File `json:"-"`
}

// An Identity is what is known of a student. A course's export tells more than a file's name.
type Identity struct {
	Name string `json:"name"`
	ID   string `json:"id"`
	// Late is nil if the export does not say.
	Late *bool `json:"late"`
}

// Total returns the score with the bonus.
func (r *Report) Total() Score {
	total := r.Score
	total.add(r.Bonus)
	return total
}

// Skipped returns the problems that are not among the reasons for review too.
func (r *Report) Skipped() []string {
	return slices.DeleteFunc(slices.Clone(r.Problems), func(problem string) bool { return slices.Contains(r.Review, problem) })
}

// A QuestionResult sums up the checks of a question.
type QuestionResult struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Bonus bool   `json:"bonus"`
	// Verdict is that of the first check that did not pass.
	Verdict Verdict `json:"status"`
	Score
	Checks []CheckResult `json:"checks"`
}

// A CheckResult is the outcome of one check.
type CheckResult struct {
	Name string `json:"name"`
	Score
	Outcome
	// Hint is the spec's advice, if the student tried and failed.
	Hint        string       `json:"hint,omitempty"`
	HiddenUntil spec.Release `json:"hidden_until,omitempty"`
}

// An Outcome is a verdict with its evidence.
type Outcome struct {
	Verdict  Verdict `json:"status"`
	Call     string  `json:"call,omitempty"`
	Expected string  `json:"expected,omitempty"`
	// Got is what came: a value, an error's message, or the limit that was hit.
	Got string `json:"got,omitempty"`
}

func (q *QuestionResult) add(check spec.Check, outcome Outcome) {
	result := CheckResult{Name: check.Name, Score: Score{Most: check.Points}, Outcome: outcome, HiddenUntil: check.HiddenUntil}
	if outcome.Verdict != Passed && outcome.Verdict != Missing {
		result.Hint = check.Hint
	}
	if outcome.Verdict == Passed {
		result.Earned = check.Points
	} else if q.Verdict == Passed {
		q.Verdict = outcome.Verdict
	}
	q.Score.add(result.Score)
	q.Checks = append(q.Checks, result)
}

func (r *Report) add(q QuestionResult) {
	if q.Bonus {
		r.Bonus.add(q.Score)
	} else {
		r.Score.add(q.Score)
		r.Passed = r.Passed && q.Verdict == Passed
	}
	r.Questions = append(r.Questions, q)
}
