package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/cmd/workbench/internal/command"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/scm"
)

func filesOf(t *testing.T, folder string) map[string][]byte {
	files := map[string][]byte{}
	if err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(folder, name))
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheSiteIsSmall(t *testing.T) {
	var packed bytes.Buffer
	for _, data := range filesOf(t, filepath.Join(sites(t), "assignment")) {
		packer := gzip.NewWriter(&packed)
		packer.Write(data)
		packer.Close()
	}
	if t.Logf("the site has %d bytes gzipped", packed.Len()); packed.Len() >= 4_000_000 {
		t.Error("that is 4 MB or more")
	}
}

// readable returns all of a site, with the strings of its index also as they are once JSON and base64 are undone.
func readable(t *testing.T, folder string) []byte {
	files := filesOf(t, folder)
	var all []byte
	for _, data := range files {
		all = append(all, data...)
	}
	content := regexp.MustCompile(`(?s)type="application/json">(.*?)</script>`).FindSubmatch(files["index.html"])[1]
	for decoder := json.NewDecoder(bytes.NewReader(content)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return all
		} else if err != nil {
			t.Fatal(err)
		} else if text, isString := token.(string); isString {
			decoded, _ := base64.StdEncoding.DecodeString(text)
			all = append(append(all, text...), decoded...)
		}
	}
}

// definitionsIn returns the text of each definition in a file, any of which would give an answer away.
func definitionsIn(name string, data []byte) (definitions [][]byte) {
	for form := range outline.Forms(source.NewFile(name, string(data))) {
		if len(outline.Defined(form)) > 0 {
			definitions = append(definitions, []byte(form.Text()))
		}
	}
	return definitions
}

func TestHomeworkSitesKeepTheirSecrets(t *testing.T) {
	var solutions [][]byte
	names, _ := fs.Glob(scm.FS, "*.scm")
	for _, name := range names {
		data, _ := scm.FS.ReadFile(name)
		solutions = append(solutions, definitionsIn(name, data)...)
	}
	example, err := homework.Example()
	if err != nil {
		t.Fatal(err)
	}
	teachers := [][]byte{[]byte("goes far without a deep stack"), []byte("(nth (count-from 0) 5000)"), []byte("the index is negative")}
	for _, secret := range teachers {
		if !slices.ContainsFunc(example, func(file homework.File) bool { return bytes.Contains(file.Data, secret) }) {
			t.Errorf("the example no longer has %q", secret)
		}
	}
	// The whole site shows that the search finds what is there.
	for name, hasSolutions := range map[string]bool{"assignment": true, "no-solutions": false, "homework": false} {
		site := readable(t, filepath.Join(sites(t), name))
		for _, secret := range solutions {
			if bytes.Contains(site, secret) != hasSolutions {
				t.Errorf("the site %s: having this should be %v:\n%s", name, hasSolutions, secret)
			}
		}
		for _, secret := range teachers {
			if bytes.Contains(site, secret) {
				t.Errorf("the site %s has %q", name, secret)
			}
		}
	}
}

func TestWritingAgainLeavesNothingOfTheLastRelease(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join(sites(t), "assignment"))); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"assets/page-0123456789ab.js", "assets/mine.js"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if status := command.Run(t.Context(), []string{"--no-solutions", "-o", folder}, io.Discard, t.Output()); status != 0 {
		t.Fatalf("the status is %d", status)
	}
	want := filesOf(t, filepath.Join(sites(t), "no-solutions"))
	want["assets/mine.js"] = nil
	if got := filesOf(t, folder); !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("the folder is not the new site and the user's file: it has %v", slices.Sorted(maps.Keys(got)))
	}
}

func TestServingOnLoopback(t *testing.T) {
	sites(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- command.Run(ctx, []string{"--port", "0"}, stdout, io.Discard)
		stdout.Close()
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:(\d+)/`).FindStringSubmatch(line)
	if address == nil {
		t.Fatalf("it printed %q", line)
	}
	response, err := http.Get(address[0])
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if index, _ := io.ReadAll(response.Body); !bytes.Contains(index, []byte("The Scheme assignment")) {
		t.Errorf("it served %.200s", index)
	}
	var complaint strings.Builder
	if command.Run(ctx, []string{"--port", address[1]}, io.Discard, &complaint) != 1 || !strings.Contains(complaint.String(), "--port N chooses another") {
		t.Errorf("with the port in use it said %q", &complaint)
	}
	if stop(); <-status != 0 {
		t.Error("it did not end well")
	}
}
