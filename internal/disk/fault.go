package disk

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
)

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
	switch err := m.fault(step, name); {
	case IsFull(err):
		return refuseFull(m.Path(""), err)
	case err != nil:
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
