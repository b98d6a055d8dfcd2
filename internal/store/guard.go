package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"hhr/internal/disk"
)

// A guard is a folder that its writer has locked. A lock can be erased, or mean
// nothing to another computer, so before each change the guard makes sure that
// nobody else has been at work. Once somebody has, it refuses every change.
type guard struct {
	disk.Folder

	mu    sync.Mutex
	lock  disk.Lock       // nil once it is released
	marks map[string]mark // of the watched files that could be read, as this writer left them
	lost  *disk.LostError
}

// watched are the files by which every kind of writer commits its work.
var watched = []string{journalFile, stateFile, restoreFile}

func lockFolder(f disk.Folder) (*guard, error) {
	lock, err := f.Lock(disk.ThisProcess())
	if err != nil {
		return nil, err
	}
	g := &guard{Folder: f, lock: lock, marks: map[string]mark{}}
	g.note(watched...)
	return g, nil
}

// withLock does a job under a folder's lock. It has succeeded only if it was the one writer to the end.
func withLock(f disk.Folder, do func(disk.Folder) error) error {
	g, err := lockFolder(f)
	if err != nil {
		return err
	}
	err = do(g)
	if err == nil {
		err = g.held()
	}
	return errors.Join(err, g.release())
}

func (g *guard) release() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	lock := g.lock
	g.lock = nil
	if lock == nil {
		return nil
	}
	return lock.Release()
}

// held returns nil if this is still the folder's only writer.
func (g *guard) held() error { return g.change(func() error { return nil }) }

func (g *guard) Write(name string, offset int64, data []byte) error {
	err := g.change(func() error { return g.Folder.Write(name, offset, data) }, name)
	if err != nil || offset == 0 {
		return err
	}
	// What is added to a file is confirmed at once, and a sync is time enough to lose the lock.
	g.mu.Lock()
	defer g.mu.Unlock()
	if m, known := g.marks[name]; known && m.size != offset+int64(len(data)) {
		return g.remember(g.changedByAnother(name))
	}
	return g.remember(g.lock.Check())
}

func (g *guard) WriteFrom(name string, contents disk.Contents) error {
	return g.change(func() error { return g.Folder.WriteFrom(name, contents) }, name)
}

func (g *guard) Replace(name string, data []byte) error {
	return disk.ReplaceFrom(g, name, disk.Bytes(data))
}

func (g *guard) Cut(name string, size int64) error {
	return g.change(func() error { return g.Folder.Cut(name, size) }, name)
}

func (g *guard) Rename(from, to string) error {
	return g.change(func() error { return g.Folder.Rename(from, to) }, from, to)
}

func (g *guard) Remove(name string) error {
	return g.change(func() error { return g.Folder.Remove(name) }, name)
}

// change calls do, which may change the named files, if this is still the only writer.
func (g *guard) change(do func() error, names ...string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.lock == nil:
		return fs.ErrClosed
	case g.lost != nil:
		return g.lost
	}
	if err := g.check(); err != nil {
		return g.remember(err)
	}
	err := do()
	if errors.Is(err, disk.ErrResized) {
		return g.remember(g.changedByAnother(names[0]))
	}
	g.note(names...)
	return err
}

// remember returns err, and keeps it for good if it says that the folder is lost.
func (g *guard) remember(err error) error {
	if lost, ok := errors.AsType[*disk.LostError](err); ok {
		g.lost = lost
	}
	return err
}

func (g *guard) check() error {
	if err := g.lock.Check(); err != nil {
		return err
	}
	for _, name := range watched {
		was, known := g.marks[name]
		if !known {
			g.note(name)
			continue
		}
		switch now, err := markOf(g.Folder, name); {
		case err != nil:
			return err
		case was.there && !now.there:
			return fmt.Errorf("%s has been moved or erased; put it back, or quit and run 'track check'", g.Path(name))
		case now != was:
			return g.changedByAnother(name)
		}
	}
	return nil
}

func (g *guard) changedByAnother(name string) error {
	return &disk.LostError{Path: g.Path(""), Why: "something else has changed its " + name}
}

// note takes the watched files among names, as they are now, for this writer's own.
func (g *guard) note(names ...string) {
	for _, name := range names {
		if !slices.Contains(watched, name) {
			continue
		}
		delete(g.marks, name)
		if m, err := markOf(g.Folder, name); err == nil {
			g.marks[name] = m
		}
	}
}
