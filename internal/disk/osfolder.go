package disk

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// At returns the folder at a path. Lock and Replace make it, if need be.
func At(dir string) Folder {
	return &osFolder{root: dir, spelt: map[string]string{}, dirty: map[string]bool{}}
}

type osFolder struct {
	root string

	flushing sync.Mutex // so that no Flush returns while another is syncing its changes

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
		delete(f.spelt, path.Join(dir, name))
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

func (f *osFolder) Replace(name string, data []byte) error {
	if err := makeFolder(f.root); err != nil {
		return err
	}
	f.find(name) // so that a file keeps its spelling
	return ReplaceVia(f, tempBeside(name), name, data)
}

// Write opens the file every time. That is cheap beside the sync, and it makes
// a write to a file that has been erased fail.
func (f *osFolder) Write(name string, offset int64, data []byte) (err error) {
	flags := os.O_WRONLY
	if offset == 0 {
		flags |= os.O_CREATE
		if err := f.makeParents(name); err != nil {
			return err
		}
		defer f.markDirty(parent(name))
	} else if err := writable(f.root); err != nil && len(data) > 0 {
		return err // the file could still grow, but could never be replaced
	}
	file, err := os.OpenFile(f.Path(name), flags, Private)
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

// makeParents makes the folders that a name is to go in, below the root.
func (f *osFolder) makeParents(name string) error {
	dir := parent(name)
	if dir == "" || f.Has(dir) {
		return nil
	}
	return os.MkdirAll(f.find(dir), folderMode)
}

// markDirty has Flush sync a folder and those above it, any of which may be new.
// It must come after the change, or another goroutine's Flush could clear the mark too soon.
func (f *osFolder) markDirty(dir string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for ; dir != ""; dir = parent(dir) {
		f.dirty[dir] = true
	}
}

func (f *osFolder) Rename(from, to string) error {
	if err := f.makeParents(to); err != nil {
		return err
	}
	defer f.markDirty(parent(from))
	defer f.markDirty(parent(to))
	return rename(f.Path(from), f.Path(to))
}

func (f *osFolder) Remove(name string) error {
	defer f.markDirty(parent(name))
	err := retryOnWindows(func() error { return os.Remove(f.find(name)) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (f *osFolder) Flush() error {
	f.flushing.Lock()
	defer f.flushing.Unlock()
	f.mu.Lock()
	dirty := f.dirty
	f.dirty = map[string]bool{}
	f.mu.Unlock()
	dirty[""] = true // always, since a writer that was killed may have left changes there
	var failure error
	for dir := range dirty {
		err := syncFolder(f.Path(dir))
		erased := dir != "" && errors.Is(err, fs.ErrNotExist)
		if err != nil && !erased {
			f.markDirty(dir)
			failure = err
		}
	}
	return failure
}
