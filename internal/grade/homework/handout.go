package homework

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
)

// Handout returns what a student needs: the sheet, the starter, the support files and
// the public checks. It has neither solutions nor hidden checks.
func (h *Homework) Handout(ctx context.Context) ([]File, error) {
	text, kept := h.Spec.Public()
	needed := slices.Concat(h.Spec.Support, h.Spec.FilesNamedIn(kept...))
	origins := slices.Clone(needed)
	for _, span := range kept {
		origins = append(origins, h.Spec.NameOf(span.File.Name))
	}
	if at := slices.IndexFunc(origins, spec.IsSolution); at >= 0 {
		return nil, fmt.Errorf("the public checks need %s, and solutions are never handed out; make those checks (hidden), or move what they need", origins[at])
	}
	files := slices.Clone(h.Starter)
	if len(files) == 0 {
		files = []File{h.plainStarter()}
	}
	files, err := h.completed(append(files, File{SpecName, []byte(text)}), needed)
	if err != nil {
		return nil, err
	}
	if _, err := judgeOf(ctx, "handout", files); err != nil {
		return nil, err
	}
	return files, nil
}

// forGrading returns the homework's folder with only what grading needs.
func (h *Homework) forGrading() ([]File, error) {
	files := []File{{SpecName, []byte(h.Spec.File.Text())}}
	for _, file := range h.Starter {
		files = append(files, File{path.Join(StarterFolder, file.Name), file.Data})
	}
	var forms []source.Span
	for _, helper := range h.Spec.Helpers {
		forms = append(forms, helper.Span)
	}
	for _, q := range h.Spec.Questions {
		for _, check := range q.Checks {
			forms = append(forms, check.Body.Span)
		}
	}
	return h.completed(files, slices.Concat(h.Spec.Support, h.Spec.Spliced, h.Spec.FilesNamedIn(forms...)))
}

// completed adds the sheet, and some files from beside the spec.
func (h *Homework) completed(files []File, beside []string) ([]File, error) {
	if h.Sheet != nil {
		files = append(files, File{SheetName, h.Sheet})
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(beside))) {
		if !fs.ValidPath(name) {
			return nil, fmt.Errorf("the spec needs %s, which is outside its folder; move it there", name)
		}
		data, err := fs.ReadFile(h.Spec.Beside, name)
		if err != nil {
			return nil, source.Unreadable(name, err)
		}
		files = append(files, File{name, data})
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	for i := 1; i < len(files); i++ {
		if files[i].Name == files[i-1].Name {
			return nil, fmt.Errorf("two of the homework's files would both be called %s", files[i].Name)
		}
	}
	return files, nil
}

// plainStarter is for a homework that has none.
func (h *Homework) plainStarter() File {
	var text strings.Builder
	for _, name := range h.Spec.Support {
		if grade.IsScheme(name) {
			fmt.Fprintf(&text, "(load %q)\n\n", name)
		}
	}
	for _, q := range h.Spec.Questions {
		fmt.Fprintf(&text, ";;; Question %s\n", strings.Join(strings.Fields(q.ID+": "+q.Title), " "))
		for _, answer := range q.Answers {
			fmt.Fprintf(&text, ";; Define %s here.\n", answer.Name)
		}
		text.WriteString("\n")
	}
	return File{"answers.scm", []byte(text.String())}
}

// judgeOf grades by some files alone, as they will be used away from the homework's folder.
// Messages call their folder by the name given.
func judgeOf(ctx context.Context, name string, files []File) (*grade.Judge, error) {
	folder := fstest.MapFS{}
	for _, file := range files {
		folder[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	h, err := Open(source.NewFile(path.Join(name, SpecName), string(folder[SpecName].Data)), folder)
	if err != nil {
		return nil, err
	}
	return grade.New(ctx, h.Spec)
}
