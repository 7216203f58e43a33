package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/builtins"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/prelude"
	"github.com/pontoon/pontoon/scm"
)

// TestDocs runs the examples of each page, in order, in a folder of its own. That has a copy
// of scm/, except for the README's, which must work anywhere.
//
//   - A scheme block is evaluated, and a line that ends in "; => text" must give that text.
//   - A scheme block whose first line is ";; NAME.scm" is saved as that file instead.
//   - In a console block, each "$ " line must print the lines after it.
func TestDocs(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?ms)^```(scheme|console)\n(.*?)^```$")
	fileName := regexp.MustCompile(`\A;; (\S+\.(?:scm|sld|rkt))\n`)
	for _, page := range append(pages, "../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			folder := t.TempDir()
			if err == nil && page != "../README.md" {
				err = os.CopyFS(filepath.Join(folder, "scm"), scm.FS)
			}
			if err != nil {
				t.Fatal(err)
			}
			in, _ := newCourse(t)
			for _, block := range blocks.FindAllStringSubmatch(string(text), -1) {
				if block[1] == "console" {
					runConsoleBlock(t, folder, block[2])
				} else if name := fileName.FindStringSubmatch(block[2]); name == nil {
					runSchemeBlock(t, in, block[2])
				} else if err := os.WriteFile(filepath.Join(folder, name[1]), []byte(block[2]), 0o600); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func runSchemeBlock(t *testing.T, in *eval.Interpreter, block string) {
	for block != "" {
		code, rest, checked := strings.Cut(block, "; => ")
		var want string
		want, block, _ = strings.Cut(rest, "\n")
		v, err := in.Run(t.Context(), eval.Script{File: source.NewFile("example", code)})
		written := port.ToString()
		if err == nil {
			err = (printer.Output{Meter: value.Unmetered{}, Port: written}).Write(v)
		}
		if got, _ := written.Contents(); err != nil || checked && string(got) != want {
			t.Errorf("%s\ngot %s, %v; want %s", code, got, err, want)
		}
	}
}

func runConsoleBlock(t *testing.T, folder, block string) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need a shell")
	}
	for _, example := range strings.Split("\n"+strings.TrimSuffix(block, "\n"), "\n$ ")[1:] {
		line, want, _ := strings.Cut(example, "\n")
		command := exec.Command("sh", "-c", line)
		command.Dir = folder
		command.Env = append(os.Environ(), "PATH="+filepath.Dir(binary(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
		// Some examples show errors, so the output alone decides.
		if got, _ := command.CombinedOutput(); strings.TrimSuffix(string(got), "\n") != want {
			t.Errorf("$ %s\ngot:\n%s\nwant:\n%s", line, got, want)
		}
	}
}

func TestReferenceIsCurrent(t *testing.T) {
	std, err := eval.NewStandard(builtins.All(), prelude.FS, scm.FS)
	if err != nil {
		t.Fatal(err)
	}
	checkGenerated(t, "../docs/reference.md", referencePage("Reference", "course code", std.Reference()))
	for name, entries := range std.LibraryReference() {
		library := "(pontoon " + name + ")"
		checkGenerated(t, "../docs/libraries/"+name+".md", referencePage(library, "the library `"+library+"`", entries))
	}
}

func checkGenerated(t *testing.T, page, want string) {
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(page); err != nil || string(got) != want {
		t.Errorf("%s is out of date (%v); run: go test ./tests -run Reference -update", page, err)
	}
}

func referencePage(title, subject string, entries []eval.Entry) string {
	var topics []string
	rows := map[string]string{}
	plain := strings.NewReplacer("|", `\|`, "*", `\*`, "<", `\<`, "`", "\\`", "_", `\_`)
	for _, entry := range entries {
		if rows[entry.Topic] == "" {
			topics = append(topics, entry.Topic)
		}
		rows[entry.Topic] += fmt.Sprintf("| `%s` | %s |\n", strings.ReplaceAll(entry.Usage, "|", `\|`), plain.Replace(entry.Doc))
	}
	slices.Sort(topics)
	var page strings.Builder
	page.WriteString("# " + title + "\n\nEvery name of " + subject + ", as `,help NAME` shows it. Brackets mark what may be left out, and `...` what\nmay be repeated. ")
	page.WriteString("This page is generated from the declarations by `go test ./tests -run Reference -update`.\n\n")
	for _, topic := range topics {
		anchor := strings.NewReplacer(" ", "-", ",", "", ":", "", ".", "", "'", "", "(", "", ")", "").Replace(strings.ToLower(topic))
		fmt.Fprintf(&page, "- [%s](#%s)\n", topic, anchor)
	}
	for _, topic := range topics {
		fmt.Fprintf(&page, "\n## %s\n\n| Use | Meaning |\n|---|---|\n%s", topic, rows[topic])
	}
	return page.String()
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	link := regexp.MustCompile(`\]\(([^)#: ]+\.\w+)[)#]|src="([^"]+)"`)
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range link.FindAllStringSubmatch(string(text), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), found[1]+found[2])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
