package grant

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/pontoon/pontoon/internal/value"
)

const (
	// maxOpen keeps a script from using up the process's file descriptors.
	maxOpen  = 128
	maxLinks = 40
)

// A refusal is an fs.ErrPermission with a reason.
type refusal string

func (r refusal) Error() string { return string(r) }
func (refusal) Unwrap() error   { return fs.ErrPermission }

const (
	errOutside    refusal = "it is outside the granted files"
	errReadOnly   refusal = "the host has not granted writing"
	errNotRegular refusal = "it is not a regular file"
	errLinkLoop   refusal = "it leads through too many links"
)

type files struct {
	readable []fs.FS  // in the order of search
	writable *os.Root // may be nil
	open     *atomic.Int32
}

// Files grants reading both readable and writable, and changing the latter.
// Either may be nil, and if both are, so is the result.
func Files(readable fs.FS, writable *os.Root) value.Files {
	if readable == nil && writable == nil {
		return nil
	}
	f := &files{writable: writable, open: new(atomic.Int32)}
	if writable != nil {
		f.readable = append(f.readable, writable.FS())
	}
	if readable != nil {
		f.readable = append(f.readable, readable)
	}
	return f
}

// localName returns a script's name for a file in the form that fs.FS takes.
func localName(name string) (string, error) {
	clean := path.Clean(filepath.ToSlash(name))
	if name == "" {
		return "", fs.ErrNotExist
	}
	if !fs.ValidPath(clean) || !filepath.IsLocal(clean) {
		return "", errOutside
	}
	return clean, nil
}

// resolve follows the links in name itself, since fsys would follow them out of the grant.
func resolve(fsys fs.FS, name string) (resolved string, info fs.FileInfo, err error) {
	resolved, rest := ".", name
	for links := 0; rest != ""; {
		part, after, _ := strings.Cut(rest, "/")
		next := path.Join(resolved, part)
		if rest = after; !fs.ValidPath(next) {
			return "", nil, errOutside
		}
		if info, err = fs.Lstat(fsys, next); err != nil {
			return "", nil, err
		}
		// Windows reports a junction, which is a kind of link, as irregular.
		if info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) == 0 {
			resolved = next
			continue
		}
		if links++; links > maxLinks {
			return "", nil, errLinkLoop
		}
		target, err := fs.ReadLink(fsys, next)
		if target = filepath.ToSlash(target); err != nil || path.IsAbs(target) || filepath.VolumeName(target) != "" {
			return "", nil, errOutside
		}
		rest = target + "/" + rest
	}
	return resolved, info, nil
}

// IsMissing reports whether err says that there is no such file.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// find returns where a file is, by a name without links.
func (f *files) find(name string) (fsys fs.FS, resolved string, info fs.FileInfo, err error) {
	defer panicAsError(&err)
	if name, err = localName(name); err != nil {
		return nil, "", nil, err
	}
	for _, fsys = range f.readable {
		if resolved, info, err = resolve(fsys, name); !IsMissing(err) {
			break
		}
	}
	return fsys, resolved, info, err
}

func (f *files) Stat(name string) (fs.FileInfo, error) {
	_, _, info, err := f.find(name)
	return info, err
}

// Open refuses pipes and devices, since no context could interrupt a read that blocks.
func (f *files) Open(name string) (_ fs.File, err error) {
	defer panicAsError(&err)
	fsys, resolved, info, err := f.find(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errNotRegular
	}
	return f.count(func() (fs.File, error) { return fsys.Open(resolved) })
}

func (f *files) Create(name string) (io.WriteCloser, error) {
	name, err := f.writableName(name)
	if err != nil {
		return nil, err
	}
	return f.count(func() (fs.File, error) { return f.writable.Create(name) })
}

func (f *files) Remove(name string) error {
	name, err := f.writableName(name)
	if err != nil {
		return err
	}
	return f.writable.Remove(name)
}

func (f *files) writableName(name string) (string, error) {
	if f.writable == nil {
		return "", errReadOnly
	}
	name, err := localName(name)
	if err != nil {
		return "", err
	}
	switch _, info, err := resolve(f.writable.FS(), name); {
	case err == nil && !info.Mode().IsRegular():
		return "", errNotRegular
	case err != nil && !IsMissing(err):
		return "", err
	}
	return name, nil
}

// A countedFile counts toward maxOpen until it is closed or garbage collected.
type countedFile struct {
	file    fs.File
	release func() error
	cleanup runtime.Cleanup
}

func (f *files) count(open func() (fs.File, error)) (*countedFile, error) {
	counter := f.open
	if counter.Load() >= maxOpen {
		return nil, fmt.Errorf("%d files are open already, which is the limit", maxOpen)
	}
	file, err := open()
	if err != nil {
		return nil, err
	}
	counter.Add(1)
	counted := &countedFile{file: file, release: sync.OnceValue(func() (err error) {
		defer panicAsError(&err)
		counter.Add(-1)
		return file.Close()
	})}
	counted.cleanup = runtime.AddCleanup(counted, func(release func() error) { release() }, counted.release)
	return counted, nil
}

func (c *countedFile) Read(into []byte) (n int, err error) {
	defer runtime.KeepAlive(c)
	defer panicAsError(&err)
	return c.file.Read(into)
}

func (c *countedFile) Write(data []byte) (int, error) {
	defer runtime.KeepAlive(c)
	return c.file.(io.Writer).Write(data)
}

func (c *countedFile) Stat() (fs.FileInfo, error) { return c.file.Stat() }

func (c *countedFile) Close() error {
	c.cleanup.Stop()
	return c.release()
}
