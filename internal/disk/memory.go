package disk

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"hhr/internal/text/textfile"
)

// A Memory is a folder that is not on any disk. It knows which of its changes
// have been synced, so that a test can cut the power. The zero value is empty and ready.
type Memory struct {
	mu      sync.Mutex
	files   map[string]*content
	flushed map[string]*content // the names as of the last Flush
	moves   []move              // and what has happened to them since
	locked  bool
	holder  string
	fault   func(step, name string) error
}

type content struct {
	data   []byte
	synced int // how much of it is safe
}

// A move gives a file a name, takes one away, or both.
type move struct {
	from, to string
	file     *content
}

func (v move) apply(files map[string]*content) {
	if files[v.from] == v.file {
		delete(files, v.from)
	}
	if v.to != "" {
		files[v.to] = v.file
	}
}

// SetFault has fault asked before each step that changes the folder: "write",
// "sync", "rename", "remove" or "flush". If it gives an error, the step fails
// with it; a write fails half done. Nil ends the faults.
func (m *Memory) SetFault(fault func(step, name string) error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.fault = fault
}

func (m *Memory) step(step, name string) error {
	if m.fault == nil {
		return nil
	}
	if err := m.fault(step, name); err != nil {
		return &fs.PathError{Op: step, Path: name, Err: err}
	}
	return nil
}

// PowerCut returns what might be found after the power failed now: everything
// synced, some of each write that was not, and any of the unflushed renames.
func (m *Memory) PowerCut(chance *rand.Rand) *Memory {
	m.mu.Lock()
	defer m.mu.Unlock()
	left := map[string]*content{}
	maps.Copy(left, m.flushed)
	for _, v := range m.moves {
		if chance.IntN(2) == 0 {
			v.apply(left)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(left)) {
		file := left[name]
		size := file.synced + chance.IntN(len(file.data)-file.synced+1)
		left[name] = &content{slices.Clone(file.data[:size]), size}
	}
	return &Memory{files: left, flushed: maps.Clone(left)}
}

func (m *Memory) move(v move) {
	if m.files == nil {
		m.files = map[string]*content{}
	}
	v.apply(m.files)
	m.moves = append(m.moves, v)
}

// Path implements [Folder].
func (m *Memory) Path(name string) string {
	if name == "" {
		return "memory"
	}
	return name
}

// List implements [Folder].
func (m *Memory) List(dir string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if dir != "" {
		dir += "/"
	}
	var names []string
	for name := range m.files {
		if rest, ok := strings.CutPrefix(name, dir); ok {
			names = append(names, strings.SplitAfter(rest, "/")[0])
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// Has implements [Folder].
func (m *Memory) Has(name string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.files[name] != nil
}

// Read implements [Folder].
func (m *Memory) Read(name string, limit int64) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch file := m.files[name]; {
	case file == nil:
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	case int64(len(file.data)) > limit:
		return nil, textfile.TooLarge(name, limit)
	default:
		return slices.Clone(file.data), nil
	}
}

// Replace implements [Folder].
func (m *Memory) Replace(name string, data []byte) error {
	return ReplaceVia(m, tempBeside(name), name, data)
}

// Write implements [Folder].
func (m *Memory) Write(name string, offset int64, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files[name] == nil && offset == 0 {
		m.move(move{to: name, file: new(content)})
	}
	file := m.files[name]
	if file == nil || int64(len(file.data)) < offset {
		return &fs.PathError{Op: "write", Path: name, Err: errShrunk}
	}
	err := m.step("write", name)
	if err != nil {
		data = data[:len(data)/2]
	}
	file.data = append(file.data[:offset], data...)
	file.synced = min(file.synced, int(offset))
	if err == nil {
		err = m.step("sync", name)
	}
	if err == nil {
		file.synced = len(file.data)
	}
	return err
}

// Rename implements [Folder].
func (m *Memory) Rename(from, to string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files[from] == nil {
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrNotExist}
	}
	if err := m.step("rename", from); err != nil {
		return err
	}
	m.move(move{from, to, m.files[from]})
	return nil
}

// Remove implements [Folder].
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files[name] == nil {
		return nil
	}
	if err := m.step("remove", name); err != nil {
		return err
	}
	m.move(move{from: name, file: m.files[name]})
	return nil
}

// Flush implements [Folder].
func (m *Memory) Flush() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.step("flush", ""); err != nil {
		return err
	}
	if m.flushed == nil {
		m.flushed = map[string]*content{}
	}
	for _, v := range m.moves {
		v.apply(m.flushed)
	}
	m.moves = nil
	return nil
}

// Lock implements [Folder].
func (m *Memory) Lock(holder string) (func() error, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.locked {
		return nil, &HeldError{Path: m.Path(""), Holder: m.holder}
	}
	m.locked, m.holder = true, holder
	return func() error {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.locked = false
		return nil
	}, nil
}
