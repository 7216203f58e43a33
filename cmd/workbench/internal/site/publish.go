package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
)

var assetName = regexp.MustCompile(`^(page|pontoon|worker)-[0-9a-f]{12}\.(css|js|wasm)$`)

// CheckFolder refuses a folder in which Write would replace what is not a workbench's.
func CheckFolder(folder string) error {
	index, err := os.ReadFile(filepath.Join(folder, indexName))
	if err == nil && bytes.Contains(index, []byte(`<meta name="generator" content="Pontoon workbench">`)) {
		return nil
	}
	for _, name := range []string{indexName, serviceWorkerName, licencesName} {
		if _, err := os.Lstat(filepath.Join(folder, name)); err == nil {
			return fmt.Errorf("%s is there already, and is not a workbench's; choose another folder", filepath.Join(folder, name))
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Write puts the site into a folder, in place of any earlier release. The index and the service
// worker come last, so that a folder which is being served never names a file that it lacks.
func (s Site) Write(folder string) error {
	if err := os.MkdirAll(filepath.Join(folder, assetsFolder), 0o755); err != nil {
		return err
	}
	var names []string
	for name := range s {
		if path.Dir(name) == assetsFolder {
			names = append(names, name)
		}
	}
	for _, name := range append(names, indexName, licencesName, serviceWorkerName) {
		if err := os.WriteFile(filepath.Join(folder, name), s[name], 0o644); err != nil {
			return err
		}
	}
	assets, err := os.ReadDir(filepath.Join(folder, assetsFolder))
	for _, asset := range assets {
		if name := path.Join(assetsFolder, asset.Name()); s[name] == nil && assetName.MatchString(asset.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
		}
	}
	return err
}

// Handler serves the site as the plainest of hosts would.
func (s Site) Handler() http.Handler { return http.FileServerFS(project.Folder(s)) }
