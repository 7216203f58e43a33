package gradecmd

import (
	"html"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// textOf returns what a page says, with single spaces.
func textOf(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, " "))), " ")
}

func TestFeedback(t *testing.T) {
	const markup = `<script>alert("x")</script>`
	class, folder := zipFileOf(t, tree{
		"<img src=x> #1_1_assignsubmission_file/<i>.scm": "; " + markup + "\x1b\u202e\n(define (f x) (error \"<b>bold</b>\"))\n" + rightG,
		"Dana_2_assignsubmission_file/hw.scm":            right,
		"Eli_3_assignsubmission_file/hw.scm":             wrongF,
		"Noa_4_assignsubmission_file/hw.pdf":             "%PDF",
	}), filepath.Join(t.TempDir(), "feedback")
	run("--spec", fileOf(t, smallSpec), "--class", class, "--feedback", folder)
	pages := filesIn(t, folder)
	for name, wants := range map[string][]string{
		"_img src=x_ #1_1.html": {"<img src=x> #1 (1)", "Score: 2/3", "Got <i>.scm:2:15: <b>bold</b>", "Hint Add it to itself.", markup + `\x1b;\x202e;`},
		"Dana_2.html":           {"Score: 3/3", "(define (f x) (* 2 x))"},
		"Eli_3.html":            {"Call (f 2) Expected 4 Got 2", "negates: missing"},
		"Noa_4.html":            {"needs the teacher's eye", "hw.pdf was not graded", "No code was found."},
		"summary.html":          {"4 students, 3 with code", "mean 1.67 , median 2 , lowest 0, highest 3", "1 doubles 2 of 3 0 2 negates 1 of 3 1", "Noa : there is no .scm, .ss or .rkt file ; hw.pdf was not graded"},
	} {
		for _, want := range wants {
			if text := textOf(pages[name]); !strings.Contains(text, want) {
				t.Errorf("%s lacks %q:\n%s", name, want, text)
			}
		}
		if tag := regexp.MustCompile(`<(script|img|link|i>|b>bold)`).FindString(pages[name]); tag != "" {
			t.Errorf("%s has %s", name, tag)
		}
		if wantOnlyText(t, pages[name]); name != "summary.html" && name != "Dana_2.html" && strings.Contains(pages[name], "Dana") {
			t.Errorf("%s tells of another student", name)
		}
	}
	if page := pages["_img src=x_ #1_1.html"]; len(pages) != 5 || !strings.Contains(page, `<li class="blamed"><code>(define (f x)`) ||
		!strings.Contains(pages["summary.html"], `href="./_img%20src=x_%20%231_1.html"`) {
		t.Errorf("there are %d pages, and a mark or a link is missing:\n%s\n%s", len(pages), page, pages["summary.html"])
	}
}

func TestAPageListsOnlySoManyLines(t *testing.T) {
	folder := t.TempDir()
	run("--spec", fileOf(t, smallSpec), "--feedback", folder, fileOf(t, strings.Repeat("\n", 10_000)+right))
	if page := read(t, filepath.Join(folder, "hw.scm.html")); strings.Count(page, "<li>") != 10_000 || !strings.Contains(page, "no room for 2 more lines") {
		t.Errorf("the page ends in %s", page[len(page)-200:])
	}
}

func TestTheTeachersFilesAreNoStudents(t *testing.T) {
	class := exampleWith(t, tree{"dana.scm": "(define (nth s i) 10)"})
	for range 2 {
		if rows := graded(t, "--spec", class, "--class", class, "--feedback", filepath.Join(class, "pages")); len(rows) != 1 {
			t.Errorf("the rows are %+v", rows)
		}
	}
	if status, _, stderr := run("--class", class, "--feedback", class); status != 2 || !strings.Contains(stderr, "give --feedback another name") {
		t.Errorf("got %d and %s", status, stderr)
	}
}
