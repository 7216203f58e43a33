package gradecmd

import (
	"archive/zip"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/display"
)

// A tree has the texts of files by their names.
type tree = map[string]string

// The answers to a spec of two questions, which is quicker than the assignment.
const (
	smallSpec = `(grading-spec 1 (title "Small"))
		(question 1 "f" (answers f) (check "doubles" (points 1) (hint "Add it to itself.") (expect (f 2) 4)))
		(question 2 "g" (answers g) (check "negates" (points 2) (expect (g 2) -2)))`
	rightF, rightG = "(define (f x) (* 2 x))\n", "(define (g x) (- x))\n"
	wrongF         = "(define (f x) x)\n"
	right          = rightF + rightG
)

func zipOf(t testing.TB, files tree) string {
	t.Helper()
	var data strings.Builder
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := w.Create(name)
		if err == nil {
			_, err = file.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func zipFileOf(t testing.TB, files tree) string {
	return filepath.Join(folderOf(t, tree{"class.zip": zipOf(t, files)}), "class.zip")
}

// wantRows takes rows such as "name|id|late|score|a part of the reasons for review".
func wantRows(t *testing.T, class string, want ...string) {
	t.Helper()
	rows := graded(t, "--spec", fileOf(t, smallSpec), "--class", class)
	if len(rows) != len(want) {
		t.Fatalf("there are %d rows, want %d: %+v", len(rows), len(want), rows)
	}
	for i, s := range rows {
		late := ""
		if s.Late != nil {
			late = fmt.Sprint(*s.Late)
		}
		got, review := fmt.Sprintf("%s|%s|%s|%v|", s.Name, s.ID, late, s.Score), strings.Join(s.Review, "; ")
		if reason, ok := strings.CutPrefix(want[i], got); !ok || !strings.Contains(review, reason) || s.NeedsReview != (reason != "") {
			t.Errorf("got  %s%s\nwant %s", got, review, want[i])
		}
	}
}

// wantExport tries an export as a zip, unpacked, and zipped again with its folder.
func wantExport(t *testing.T, files tree, want ...string) {
	t.Helper()
	wantRows(t, zipFileOf(t, files), want...)
	wantRows(t, folderOf(t, files), want...)
	wrapped := tree{"__MACOSX/submissions/._x": "x", "submissions/": ""}
	for name, text := range files {
		wrapped["submissions/"+name] = text
	}
	wantRows(t, zipFileOf(t, wrapped), want...)
}

func TestCanvasExport(t *testing.T) {
	wantExport(t, tree{
		"adlerdana_101_1_hw.scm":          right,
		"bakereli_LATE_102_2_my_hw_1.scm": wrongF + rightG,
		"chenli_103_3_main.scm":           `(load "f.scm")` + rightG,
		"chenli_LATE_103_4_f-1.scm":       rightF,
		"chenli_104_5_hw.scm":             rightF,
		"dorfnoa_105_6_hw.zip":            zipOf(t, tree{"hw/main.scm": `(load "a.scm")`, "hw/a.scm": right, "__MACOSX/hw/._a.scm": "("}),
		"evanszoë_106_7_hw.txt":           right,
		"foxgil_107_8_hw.pdf":             "%PDF-1.4",
		"grayida_108_text.html":           "<p>" + right,
		"hallyael_109_link.html":          "<a>",
		"ivesjo_110_9_hw.scm":             rightF,
		"ivesjo_110_10_more.txt":          rightG,
		"late_LATE_111_11_hw.scm":         right,
		"lowmax_112_12_hw.zip":            "PK, cut short",
		"mayned_113_13_hw.rar":            "Rar!",
		"王小明_114_14_hw.scm":               right,
	},
		"adlerdana|101|false|3|", "bakereli|102|true|2|", "chenli|103|true|3|", "chenli|104|false|1|", "dorfnoa|105|false|3|",
		"evanszoë|106|false|3|", "foxgil|107|false|0|hw.pdf was not graded: it is a PDF", "grayida|108|false|0|it is text typed",
		"hallyael|109|false|0|it is a link", "ivesjo|110|false|1|more.txt was not graded: it looks like Scheme", "late|111|true|3|",
		"lowmax|112|false|0|hw.zip was not graded: it is damaged", "mayned|113|false|0|only zip archives are opened", "王小明|114|false|3|")
	wantExport(t, tree{"anon_aB3x_1_hw.scm": rightF, "anon_aB3x_2_g.scm": rightG, "LATE_anon_Zz9_3_hw.scm": rightG},
		"anon|Zz9|true|2|", "anon|aB3x|false|3|")
}

func TestAnExportThatTheTeacherHasMended(t *testing.T) {
	wantExport(t, tree{
		"adler_1_11_f.scm": rightF, "adler_1_12_g.scm": rightG, "adler_1_12_g.scm~": wrongF,
		"baker_2_13_hw.pdf": "%PDF-", "baker_2_13_hw.scm": right,
		"chen_3_14_lib/f.scm": rightF, "chen_3_15_main.scm": `(load "lib/f.scm")` + rightG,
		"van_dam_LATE_4_16_f.scm": rightF, "van_dam_4_17_g.scm": rightG,
	}, "adler|1|false|3|", "baker|2|false|3|hw.pdf was not graded", "chen|3|false|3|", "van_dam|4|true|3|")
}

func TestTheLatestUploadCounts(t *testing.T) {
	wantExport(t, tree{
		"adler_1_11_hw.scm": wrongF, "adler_1_12_hw-1.scm": right,
		"baker_2_13_hw-2.zip": zipOf(t, tree{"a.scm": wrongF}), "baker_2_14_hw-10.zip": zipOf(t, tree{"a.scm": right}),
	}, "adler|1|false|3|hw-1.scm counted", "baker|2|false|3|hw-10.zip/a.scm counted")
}

func TestAStudentWithOnlyAHiddenFileHasARow(t *testing.T) {
	wantExport(t, tree{"Al_1_assignsubmission_file/hw.scm": right, "Cy_2_assignsubmission_file/.hw.scm": right}, "Al|1||3|", "Cy|2||0|there is no .scm")
}

func TestWhatLooksLikeAnExportOfOneStudent(t *testing.T) {
	files := tree{"hw_1_2023001_al.scm": rightF, "hw_1_2023002_bo.scm": rightG}
	wantRows(t, folderOf(t, files), "hw_1_2023001_al.scm|||1|", "hw_1_2023002_bo.scm|||2|")
	wantRows(t, zipFileOf(t, files), "hw|1|false|3|")
}

func TestMoodleExport(t *testing.T) {
	wantExport(t, tree{
		"Dana Adler_11_assignsubmission_file/hw.scm":              right,
		"Dana Adler_12_assignsubmission_file_/hw.scm":             wrongF + rightG,
		"Eli O_Neil_13_assignsubmission_file_main.scm":            `(load "f_1.scm")` + rightG,
		"Eli O_Neil_13_assignsubmission_file_f_1.scm":             rightF,
		"Participant_14_assignsubmission_file/hw.zip":             zipOf(t, tree{"inner.zip": zipOf(t, tree{"hw.rkt": right})}),
		"Zoë Katz_15_assignsubmission_file/hw.scm":                rightF,
		"Zoë Katz_15_assignsubmission_onlinetext/onlinetext.html": rightG,
		"דנה כהן_16_assignsubmission_onlinetext_onlinetext.html":  right,
	},
		"Dana Adler|11||3|", "Dana Adler|12||2|", "Eli O_Neil|13||3|", "Participant|14||3|",
		"Zoë Katz|15||1|onlinetext.html was not graded: it is text typed", "דנה כהן|16||0|it is text typed")
	wantExport(t, tree{"Dana_11_assignsubmission_file/a.scm": rightF, "Dana_11_assignsubmission_file/b.scm": rightG}, "Dana|11||3|")
}

func TestAPlainClassIsNotTakenForAnExport(t *testing.T) {
	wantExport(t, tree{"hw_2026_1_dana.scm": right, "hw_2026_1_eli.scm": rightG, "ido/f.scm": rightF, "noa.zip": zipOf(t, tree{"hw.scm": right})},
		"hw_2026_1_dana.scm|||3|", "hw_2026_1_eli.scm|||2|", "ido|||1|", "noa.zip|||3|")
	wantExport(t, tree{"dana_1234_1_hw.scm": right, "eli_2345_1_hw.scm": rightG}, "dana_1234_1_hw.scm|||3|", "eli_2345_1_hw.scm|||2|")
	wantExport(t, tree{"dana_1234_1_hw/a.scm": right, "eli_2345_2_hw/a.scm": rightG}, "dana_1234_1_hw|||3|", "eli_2345_2_hw|||2|")
}

func TestLimitsOfArchives(t *testing.T) {
	deep, many := right, tree{"hw.scm": right}
	for _, name := range []string{"hw.scm", "d.zip", "c.zip", "b.zip"} {
		deep = zipOf(t, tree{name: deep})
	}
	heavy := tree{"a.scm": right}
	for i := range 5000 {
		if many[fmt.Sprint(i)] = ""; i < 70 {
			heavy[fmt.Sprint("b", i, ".scm")] = strings.Repeat("\x00", 1<<20+1)
		}
	}
	wantRows(t, zipFileOf(t, tree{
		"../up.scm":      right,
		"a-deep.zip":     deep,
		"b-many.zip":     zipOf(t, many),
		"c-large.zip":    zipOf(t, tree{"hw.scm": right + strings.Repeat(" ", 1<<20)}),
		"d-heavy.zip":    zipOf(t, heavy),
		"e-climbs.zip":   zipOf(t, tree{"f.scm": rightF, "../g.scm": rightG, "/g.scm": rightG}),
		"f-peeks/a.scm":  `(load "../h-right/hw.scm")`,
		"g-empty/":       "",
		"h-right/hw.scm": right,
	}),
		"../up.scm|||0|its name leads outside", "a-deep.zip|||0|inside 3 other archives", "b-many.zip|||0|more than 5000 entries",
		"c-large.zip|||0|larger than 1 MiB", "d-heavy.zip|||3|larger than 1 MiB", "e-climbs.zip|||1|../g.scm was not graded: its name leads outside",
		"f-peeks|||0|defines none of the names", "g-empty|||0|there is no .scm", "h-right|||3|")
	if status, _, stderr := run("--class", fileOf(t, right)); status != 2 || !strings.Contains(stderr, "not a zip archive") {
		t.Errorf("a class that is no zip gave %d and %s", status, stderr)
	}
}

func TestEveryStudentKeepsANameAndAFile(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the names are not ones that every system takes")
	}
	long := strings.Repeat("é", 125)
	class := folderOf(t, tree{"Ren\xe9.scm": right, "Ren\xe8.scm": rightG, "René.scm": rightF, long + "a.ss": right, long + "b.ss": rightF, "summary": right})
	wantRows(t, class, "René.scm|||1|", "Renè.scm|||2|", "René.scm (2)|||3|", "summary|||3|", long+"a.ss|||3|", long+"b.ss|||1|")
	for _, class := range []string{class, zipFileOf(t, tree{"../a": "", "/b": "", "c": "", "C": "", "d\x00": "", "e": ""})} {
		out := t.TempDir()
		run("--spec", fileOf(t, smallSpec), "--class", class, "--format", "gradescope", "-o", out+"/results", "--feedback", out+"/pages")
		for folder, want := range map[string]int{".": 2, "results": 6, "pages": 7} {
			if files, err := os.ReadDir(filepath.Join(out, folder)); len(files) != want {
				t.Errorf("%s has %v (%v), want %d files", folder, files, err, want)
			}
		}
	}
}

func TestTheTableLinesUpInAnyScript(t *testing.T) {
	_, table, _ := run("--spec", fileOf(t, smallSpec), "--class", folderOf(t, tree{"王小明.scm": right, "Zoe\u0308.scm": right, "al.scm": right}))
	for _, row := range strings.Split(table, "\n")[1:4] {
		if before, _, _ := strings.Cut(row, "3/3"); display.Width(before) != strings.Index(table, "Score") {
			t.Errorf("the scores are not under their heading in\n%s", table)
		}
	}
}
