package site

import (
	"context"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/homework/ondisk"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/scm"
)

//go:embed examples
var examples embed.FS

// pageContent is what the index tells the page's script. page/src/site.ts has its type.
type pageContent struct {
	Release string `json:"release"`
	Wasm    string `json:"wasm"`
	Worker  string `json:"worker"`

	Title string `json:"title"`
	Sheet string `json:"sheet"`
	// FirstFiles are those of a first visit, and Examples those of the menu.
	FirstFiles []textFile    `json:"firstFiles"`
	Examples   []example     `json:"examples"`
	Given      project.Given `json:"given"`
}

type textFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

type example struct {
	Group string `json:"group"`
	Title string `json:"title"`
	textFile
}

// contentOf takes of a homework only its handout, which has neither solutions nor hidden checks.
func contentOf(ctx context.Context, options Options) (*pageContent, error) {
	h, err := ondisk.Open(options.Spec)
	if err != nil {
		return nil, err
	}
	handout, err := h.Handout(ctx)
	if err != nil {
		return nil, err
	}
	c := &pageContent{Title: h.Spec.Title, Given: project.Given{Handout: map[string][]byte{}, Solutions: map[string][]byte{}}}
	if err := c.addHandout(h, handout); err != nil {
		return nil, err
	}
	if err := c.addExamples("The book", examples, "examples", ""); err != nil || options.Spec != "" || options.NoSolutions {
		return c, err
	}
	return c, c.addSolutions()
}

func (c *pageContent) addHandout(h *homework.Homework, handout []homework.File) error {
	var support []textFile
	for _, file := range handout {
		c.Given.Handout[file.Name] = file.Data
		isStarter := slices.ContainsFunc(h.Starter, func(f homework.File) bool { return f.Name == file.Name }) ||
			len(h.Starter) == 0 && file.Name == "answers.scm"
		isSupport := slices.Contains(h.Spec.Support, file.Name)
		if isStarter {
			c.Given.Starter = append(c.Given.Starter, file.Name)
		}
		// Data stays out of the editor, and programs can read it all the same.
		if file.Name != homework.SheetName && !(grade.IsScheme(file.Name) && (isStarter || isSupport)) {
			continue
		}
		decoded, err := source.Decode(file.Name, file.Data)
		if err != nil {
			return err
		}
		switch text := (textFile{file.Name, decoded.Text()}); {
		case isStarter:
			c.FirstFiles = append(c.FirstFiles, text)
		case isSupport:
			support = append(support, text)
		default:
			c.Sheet = text.Text
		}
	}
	c.FirstFiles = append(append([]textFile{}, c.FirstFiles...), support...)
	for _, file := range c.FirstFiles {
		c.Examples = append(c.Examples, example{"As handed out", file.Name, file})
	}
	return nil
}

func (c *pageContent) addSolutions() error {
	names, err := fs.Glob(scm.FS, "*.scm")
	for i := 0; i < len(names) && err == nil; i++ {
		c.Given.Solutions[names[i]], err = scm.FS.ReadFile(names[i])
	}
	if err != nil {
		return err
	}
	first := len(c.Examples)
	err = c.addExamples("Solutions", scm.FS, ".", project.SolutionsFolder)
	solutions := slices.DeleteFunc(c.Examples[first:], func(e example) bool { return path.Base(e.Name) == "arguments.scm" })
	slices.SortStableFunc(solutions, func(a, b example) int { return strings.Compare(a.Title, b.Title) })
	c.Examples = c.Examples[:first+len(solutions)]
	return err
}

// addExamples offers the files of a folder, in another folder of the user's. The
// first sentence of each is its title.
func (c *pageContent) addExamples(group string, files fs.FS, folder, usersFolder string) error {
	names, err := fs.Glob(files, path.Join(folder, "*.scm"))
	if err != nil {
		return err
	}
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		text := source.CleanLineEnds(string(data))
		title, _, _ := strings.Cut(strings.TrimLeft(text, "; "), "\n")
		title, _, _ = strings.Cut(title, ". ")
		title, _, _ = strings.Cut(title, ": pontoon ")
		c.Examples = append(c.Examples, example{group, strings.TrimSuffix(title, "."), textFile{path.Join(usersFolder, path.Base(name)), text}})
	}
	return nil
}
