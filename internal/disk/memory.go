package disk

import (
	"bytes"
	"io/fs"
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

// Open implements [Folder].
func (m *Memory) Open(name string, limit int64) (File, error) {
	data, err := m.bytes(name, limit)
	return FileOf(data), err
}

// Read implements [Folder].
func (m *Memory) Read(name string, limit int64) ([]byte, error) {
	data, err := m.bytes(name, limit)
	return slices.Clone(data), err
}

func (m *Memory) bytes(name string, limit int64) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch file := m.files[name]; {
	case file == nil:
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	case int64(len(file.data)) > limit:
		return nil, textfile.TooLarge(name, limit)
	default:
		return file.data, nil
	}
}

// Replace implements [Folder].
func (m *Memory) Replace(name string, data []byte) error { return ReplaceFrom(m, name, Bytes(data)) }

// Write implements [Folder].
func (m *Memory) Write(name string, offset int64, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files[name] == nil && offset == 0 {
		m.move(move{to: name, file: new(content)})
	}
	if file := m.files[name]; file == nil || offset > 0 && int64(len(file.data)) != offset {
		return &fs.PathError{Op: "write", Path: name, Err: ErrResized}
	}
	return m.write(name, offset, data)
}

// WriteFrom implements [Folder].
func (m *Memory) WriteFrom(name string, contents Contents) error {
	var data bytes.Buffer
	if err := contents(&data); err != nil {
		return err
	}
	return m.Write(name, 0, data.Bytes())
}

// Cut implements [Folder].
func (m *Memory) Cut(name string, size int64) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if file := m.files[name]; file == nil || int64(len(file.data)) < size {
		return &fs.PathError{Op: "write", Path: name, Err: ErrResized}
	}
	return m.write(name, size, nil)
}

func (m *Memory) write(name string, offset int64, data []byte) error {
	file := m.files[name]
	if offset < int64(len(file.data)) {
		file.data = slices.Clone(file.data[:offset]) // an open File may have the old bytes
	}
	err := m.step("write", name)
	if err != nil {
		data = data[:len(data)/2]
	}
	file.data = append(file.data, data...)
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
func (m *Memory) Lock(holder string) (Lock, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.locked {
		return nil, &HeldError{Path: m.Path(""), Holder: m.holder}
	}
	m.locked, m.holder = true, holder
	return memoryLock{m}, nil
}

// A memoryLock has no file, and so cannot be lost.
type memoryLock struct{ *Memory }

func (memoryLock) Check() error { return nil }

func (l memoryLock) Release() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.locked = false
	return nil
}
