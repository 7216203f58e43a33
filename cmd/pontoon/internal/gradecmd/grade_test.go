package gradecmd

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/display"
	"golang.org/x/text/encoding/unicode"
)

const solutions = "../../../../scm"

// A submission is the JSON report as a user's program would declare it.
type submission struct {
	Student   string
	Passed    bool
	Score     float64
	MaxScore  float64 `json:"max_score"`
	Bonus     struct{ Score float64 }
	Problems  []string
	Questions []struct {
		ID     string
		Checks []struct{ Name, Status, Call, Expected, Got, Hint string }
	}
	Name, ID         string
	Late             *bool
	NeedsReview      bool `json:"needs_review"`
	Review, Warnings []string
}

// failures lists the checks that did not pass, as in "1.4:wrong 2.1:missing".
func (s submission) failures() (summary, evidence string) {
	var failed []string
	for _, q := range s.Questions {
		for i, check := range q.Checks {
			if check.Status != "passed" {
				failed = append(failed, fmt.Sprintf("%s.%d:%s", q.ID, i+1, check.Status))
				evidence += fmt.Sprintf("%s | %s | %s\n", check.Call, check.Expected, check.Got)
			}
		}
	}
	return strings.Join(failed, " "), evidence + strings.Join(s.Problems, "\n")
}

func run(args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = Run(args, nil, &out, &errs)
	return status, out.String(), errs.String()
}

func graded(t testing.TB, args ...string) []submission {
	t.Helper()
	status, stdout, stderr := run(append(args, "--format=json")...)
	var report struct{ Submissions []submission }
	if err := json.Unmarshal([]byte(stdout), &report); err != nil {
		t.Fatalf("%v\n%s", err, stderr)
	}
	wantStatus, wantStderr := 0, ""
	for _, s := range report.Submissions {
		for _, reason := range s.Review {
			wantStderr += display.Escape("pontoon: review "+s.Student+": "+reason) + "\n"
		}
		if s.NeedsReview != (len(s.Review) > 0) {
			t.Errorf("needs_review is %v for the reasons %q", s.NeedsReview, s.Review)
		}
		if !s.Passed {
			wantStatus = 1
		}
	}
	if status != wantStatus || stderr != wantStderr {
		t.Errorf("the exit status is %d with %q, want %d with %q", status, stderr, wantStatus, wantStderr)
	}
	return report.Submissions
}

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func plain(t testing.TB) string { return read(t, "testdata/correct/plain.scm") }

// folderOf writes files into a new folder.
func folderOf(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func fileOf(t testing.TB, text string) string {
	return filepath.Join(folderOf(t, map[string]string{"hw.scm": text}), "hw.scm")
}

func wantFullMarks(t *testing.T, s submission) {
	t.Helper()
	if _, evidence := s.failures(); !s.Passed || s.Score != 100 || s.MaxScore != 100 || s.Bonus.Score != 10 || evidence != "" {
		t.Errorf("%s has %v and a bonus of %v:\n%s", s.Student, s.Score, s.Bonus.Score, evidence)
	}
}

func TestModelSolutionsGetFullMarks(t *testing.T) {
	wantFullMarks(t, graded(t, solutions+"/assignment.scm")[0])
	wantFullMarks(t, graded(t, solutions)[0])
}

func TestAnyCorrectStyleGetsFullMarks(t *testing.T) {
	class := graded(t, "--class", "testdata/correct")
	if len(class) != 4 {
		t.Fatalf("graded %d submissions, want 4", len(class))
	}
	for _, s := range class {
		wantFullMarks(t, s)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	windows := strings.ReplaceAll(plain(t), "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range graded(t, "--class", folderOf(t, map[string]string{
		"bom.scm": "\uFEFF" + windows + "\x1a", "utf16.txt": utf16, "mac": strings.ReplaceAll(plain(t), "\n", "\r"),
		"zipped/hw/HW.SCM": "; caf\xe9\n" + plain(t), "zipped/__MACOSX/hw.scm": "(", ".DS_Store": "(",
	})) {
		wantFullMarks(t, s)
	}
}

func TestFilesThatDoNotLoadEachOther(t *testing.T) {
	const backwards = `(define (onto l done) (append l done)) (define (reverse2 l) (onto l '()))`
	folder := folderOf(t, map[string]string{
		"a-same-helper/1.scm": plain(t),
		"a-same-helper/2.scm": `(define (onto l) (fold-right (lambda (x r) (append r (list x))) '() l)) (define (reverse1 l) (onto l))`,
		"b-late-helper/1.scm": strings.Replace(plain(t), "(define (reverse2 l) (onto l '()))", "(define reverse2 (reverser))", 1),
		"b-late-helper/2.scm": `(define (reverser) (lambda (l) (fold cons '() l)))`,
		"c-kept-case/1.rkt":   "#lang sicp\n" + strings.ReplaceAll(plain(t), "mapi", "mapI"),
		"c-kept-case/2.rkt":   "#lang sicp\n",
		"d-last-counts/1.scm": plain(t),
		"d-last-counts/2.scm": backwards,
		"d-last-counts/3.scm": `(define (onto) 0)`,
	})
	want := []string{"", "", "", "1.3:wrong 1.4:wrong"}
	for i, s := range graded(t, "--class", folder) {
		if summary, evidence := s.failures(); summary != want[i] {
			t.Errorf("%s failed %q, want %q:\n%s", s.Student, summary, want[i], evidence)
		}
	}
}

func TestTheCurrentFolderHasItsName(t *testing.T) {
	t.Chdir(filepath.Join(folderOf(t, map[string]string{"dana/hw.scm": ""}), "dana"))
	if s := graded(t, ".")[0]; s.Student != "dana" {
		t.Errorf("the student is %q", s.Student)
	}
}

func TestWhatASubmissionMayLoad(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"a-honest.scm":     plain(t),
		"b-loose.scm":      `(load "a-honest.scm")`,
		"c-climber/hw.scm": `(load "../a-honest.scm") (include "../a-honest.scm")`,
		"d-import.scm":     `(import (assignment)) (import (only (assignment) remove)) (eval '(import (assignment)))`,
		"e-program.scm":    `(import (scheme base) (assignment))`,
		"f-folder/z.scm":   `(load "a/b.txt")`,
		"f-folder/a/b.txt": "(car 0)\n" + plain(t),
		"g-circle/a.scm":   `(load "b") (load "b")`,
		"g-circle/b.scm":   `(load "a") (load "a")` + plain(t),
		"h-writer/hw.scm":  `(delete-file "hw.scm") (open-output-file "hw.scm")`,
		"i-empty/note.pdf": "%PDF",
		"j-large.scm":      plain(t) + strings.Repeat(" ", 1<<20),
	})
	want := []struct {
		score   float64
		problem string
	}{
		{100, ""}, {0, "a loose file"}, {0, "outside the submission's folder"}, {0, "holds the solutions"},
		{0, "holds the solutions"}, {100, "b.txt:1:1: car"}, {100, "being loaded already"}, {0, "cannot be changed"},
		{0, "no .scm"}, {0, "larger than 1 MiB"},
	}
	for i, s := range graded(t, "--class", folder) {
		if s.Score != want[i].score || !strings.Contains(strings.Join(s.Problems, "\n"), want[i].problem) {
			t.Errorf("%s has %v and the problems %q, want %v", s.Student, s.Score, s.Problems, want[i])
		}
	}
	wantFullMarks(t, graded(t, filepath.Join(folder, "b-loose.scm"))[0])
}

func TestALinkDoesNotLeadOutOfAFolder(t *testing.T) {
	folder := folderOf(t, map[string]string{"honest.scm": plain(t), "linker/hw.scm": `(load "link.scm")`})
	if err := os.Symlink("../honest.scm", filepath.Join(folder, "linker", "link.scm")); err != nil {
		t.Skip(err)
	}
	if s := graded(t, filepath.Join(folder, "linker"))[0]; s.Score != 0 || len(s.Problems) == 0 {
		t.Errorf("got %v and the problems %q", s.Score, s.Problems)
	}
}

func TestResultsRepeat(t *testing.T) {
	file := fileOf(t, plain(t)+`
		(random-source-randomize! default-random-source)
		(define start (list (random 1000000) (current-jiffy) (runtime) (current-second)))
		(define (reverse1 l) (cons (random 1000000) start))
		(define (winner a b) (+ 1 (random 2)))`)
	_, first, _ := run(file)
	if _, second, _ := run(file); first != second || !strings.Contains(first, "in this game") {
		t.Errorf("the first report is\n%s\nand the second\n%s", first, second)
	}
}
