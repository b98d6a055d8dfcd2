package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"hhr/internal/text/textfile"
)

// A track is private to its user.
const (
	fileMode   = 0o600
	folderMode = 0o700
)

// At returns the folder at a path. It is made when it is first locked.
func At(dir string) Folder {
	return &osFolder{root: dir, spelt: map[string]string{}, dirty: map[string]bool{}}
}

type osFolder struct {
	root string

	mu    sync.Mutex
	spelt map[string]string // the true spelling of names found in another case
	dirty map[string]bool   // folders whose entries have changed since Flush
}

func (f *osFolder) Path(name string) string {
	f.mu.Lock()
	defer f.mu.Unlock()
	whole, sofar := f.root, ""
	for part := range strings.SplitSeq(name, "/") {
		sofar = path.Join(sofar, part)
		if spelling, ok := f.spelt[sofar]; ok {
			part = spelling
		}
		whole = filepath.Join(whole, part)
	}
	return whole
}

func (f *osFolder) Has(name string) bool {
	_, err := os.Lstat(f.Path(name))
	return err == nil
}

// find is Path, after a search for the name in any case if that is needed.
func (f *osFolder) find(name string) string {
	if name != "" && !f.Has(name) {
		_, _ = f.List(parent(name)) // for the spellings; the caller meets any error itself
	}
	return f.Path(name)
}

func parent(name string) string {
	dir, _ := path.Split(name)
	return strings.TrimSuffix(dir, "/")
}

func (f *osFolder) List(dir string) ([]string, error) {
	entries, err := os.ReadDir(f.find(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	var names []string
	seen := map[string]bool{}
	for _, e := range entries { // sorted, so upper case comes first, and wins
		name := strings.ToUpper(e.Name())
		if seen[name] {
			continue
		}
		seen[name] = true
		if name != e.Name() {
			f.spelt[path.Join(dir, name)] = e.Name()
		}
		if e.IsDir() {
			name += "/"
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return names, err
}

func (f *osFolder) Read(name string, limit int64) ([]byte, error) {
	return ReadFile(f.find(name), limit)
}

// ReadFile returns the whole of an ordinary file, or refuses at once one that
// is over limit bytes long. Of a file that is growing, it gives what was there at first.
func ReadFile(name string, limit int64) ([]byte, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: name, Err: errors.New("not an ordinary file")}
	}
	var file *os.File
	err := patiently(func() (err error) {
		file, err = os.Open(name)
		return err
	})
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read from
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, textfile.TooLarge(name, limit)
	}
	data := make([]byte, info.Size())
	n, err := file.ReadAt(data, 0)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return data[:n], err
}

// Write opens the file every time. That is cheap beside the sync, and it means
// that a file which has been erased is missed, not written to in vain.
func (f *osFolder) Write(name string, offset int64, data []byte) (err error) {
	flags := os.O_WRONLY
	if offset == 0 {
		flags |= os.O_CREATE
		if err := f.prepare(name); err != nil {
			return err
		}
	} else if err := writable(f.root); err != nil && len(data) > 0 {
		return err // the file itself might take more, but could never be folded
	}
	file, err := os.OpenFile(f.Path(name), flags, fileMode)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case info.Size() < offset:
		return &fs.PathError{Op: "write", Path: file.Name(), Err: errShrunk}
	case info.Size() > offset:
		if err := file.Truncate(offset); err != nil {
			return err
		}
	}
	if _, err := file.WriteAt(data, offset); err != nil {
		return err
	}
	return file.Sync()
}

// prepare makes the folders that a name is to go in, and marks them for Flush.
func (f *osFolder) prepare(name string) error {
	dir := parent(name)
	f.touch(dir)
	if dir == "" || f.Has(dir) {
		return nil
	}
	if err := f.prepare(dir); err != nil {
		return err
	}
	return os.MkdirAll(f.find(dir), folderMode)
}

func (f *osFolder) touch(dir string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.dirty[dir] = true
}

func (f *osFolder) Rename(from, to string) error {
	if err := f.prepare(to); err != nil {
		return err
	}
	f.touch(parent(from))
	return patiently(func() error { return os.Rename(f.Path(from), f.Path(to)) })
}

func (f *osFolder) Remove(name string) error {
	f.touch(parent(name))
	if err := patiently(func() error { return os.Remove(f.Path(name)) }); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// patiently waits out Windows, where a reader or a virus scanner that has a
// file open blocks its renaming for a moment.
func patiently(do func() error) error {
	const (
		sharingViolation = syscall.Errno(32)
		patience         = time.Second
	)
	for wait := time.Millisecond; ; wait *= 2 {
		err := do()
		blocked := errors.Is(err, fs.ErrPermission) || errors.Is(err, sharingViolation)
		if runtime.GOOS != "windows" || !blocked || wait > patience {
			return err
		}
		time.Sleep(wait)
	}
}

func (f *osFolder) Flush() error {
	f.mu.Lock()
	dirty := f.dirty
	f.dirty = map[string]bool{}
	f.mu.Unlock()
	dirty[""] = true // a writer that was killed may have left changes unflushed
	var failure error
	for dir := range dirty {
		if err := syncFolder(f.Path(dir)); err != nil && (dir == "" || !errors.Is(err, fs.ErrNotExist)) {
			f.touch(dir)
			failure = err
		}
	}
	return failure
}

func syncFolder(name string) error {
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a folder
	}
	dir, err := os.Open(name)
	if err != nil {
		return err
	}
	err = dir.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil // nor can some network file systems
	}
	return errors.Join(err, dir.Close())
}
