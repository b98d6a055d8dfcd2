package disk

import (
	"cmp"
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
	where := f.find(dir)
	entries, err := os.ReadDir(where)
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
	return names, explain(where, reading, err)
}

func (f *osFolder) Open(name string, limit int64) (File, error) {
	return Open(f.find(name), limit)
}

func (f *osFolder) Read(name string, limit int64) ([]byte, error) {
	return ReadFile(f.find(name), limit)
}

func (f *osFolder) Replace(name string, data []byte) error {
	if err := MakeFolder(f.root, folderMode); err != nil {
		return err
	}
	f.find(name) // so that a file keeps its spelling
	return ReplaceFrom(f, name, Bytes(data))
}

// Write opens the file every time. That is cheap beside the sync, and it makes
// a write to a file that has been erased fail.
func (f *osFolder) Write(name string, offset int64, data []byte) error {
	if offset == 0 {
		return f.WriteFrom(name, Bytes(data))
	}
	if err := writable(f.root); err != nil {
		return explain(f.root, writing, err) // the file could still grow, but could never be replaced
	}
	return f.change(name, os.O_APPEND, func(file *os.File, size int64) error {
		if size != offset {
			return &fs.PathError{Op: "write", Path: file.Name(), Err: ErrResized}
		}
		_, err := file.Write(data)
		return cmp.Or(err, file.Sync())
	})
}

func (f *osFolder) WriteFrom(name string, contents Contents) error {
	if err := f.makeParents(name); err != nil {
		return err
	}
	defer f.markDirty(parent(name))
	return f.change(name, os.O_CREATE|os.O_TRUNC, func(file *os.File, _ int64) error { return fill(file, contents) })
}

func (f *osFolder) Cut(name string, size int64) error {
	return f.change(name, 0, func(file *os.File, was int64) error {
		if was < size {
			return &fs.PathError{Op: "write", Path: file.Name(), Err: ErrResized}
		}
		return cmp.Or(file.Truncate(size), file.Sync())
	})
}

// change opens a file for writing, and hands it to do with its size.
func (f *osFolder) change(name string, flag int, do func(file *os.File, size int64) error) error {
	file, err := OpenFile(f.Path(name), os.O_WRONLY|flag, Private)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil {
		err = do(file, info.Size())
	}
	return explain(f.Path(name), writing, cmp.Or(err, file.Close()))
}

// makeParents makes the folders that a name is to go in, below the root.
func (f *osFolder) makeParents(name string) error {
	dir := parent(name)
	if dir == "" || f.Has(dir) {
		return nil
	}
	return MakeFolder(f.find(dir), folderMode)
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
	return rename(f.root, f.Path(from), f.Path(to))
}

func (f *osFolder) Remove(name string) error {
	defer f.markDirty(parent(name))
	err := remove(f.find(name))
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
