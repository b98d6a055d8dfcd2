package clubhouse

import (
	"io/fs"
	"maps"
	"slices"
	"sync"
)

// MemoryStorage returns an empty storage that touches no disk.
func MemoryStorage(limits Limits) *Storage {
	return &Storage{medium: &memory{files: map[string][]byte{}}, limits: limits}
}

// memory is a medium for tests.
type memory struct {
	turn  sync.Mutex // held by exclusively
	mu    sync.Mutex // guards files
	files map[string][]byte
}

func (m *memory) where(name string) string { return name }

func (m *memory) names() ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Keys(m.files)), nil
}

func (m *memory) read(name string, _ int) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(data), nil
}

func (m *memory) write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.files[name] = slices.Clone(data)
	return nil
}

func (m *memory) remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

func (m *memory) exclusively(do func() error) error {
	m.turn.Lock()
	defer m.turn.Unlock()
	return do()
}
