package store

import (
	"errors"
	"io"
	"io/fs"
	"math"

	"hhr/internal/disk"
)

// A mark tells one version of a file from another, without reading it all. It is
// made of the file's size and its two ends, which hold its record numbers. Dates
// and inode numbers will not do: on a network they can change by themselves.
type mark struct {
	there       bool
	size        int64
	first, last [256]byte
}

func markOf(f disk.Folder, name string) (m mark, err error) {
	if !f.Has(name) { // Open would search the whole folder for another spelling
		return mark{}, nil
	}
	file, err := f.Open(name, math.MaxInt64)
	if errors.Is(err, fs.ErrNotExist) {
		return mark{}, nil
	}
	if err != nil {
		return mark{}, err
	}
	defer file.Close()
	m.there, m.size = true, file.Size()
	_, err = file.ReadAt(m.first[:], 0)
	if err == nil {
		_, err = file.ReadAt(m.last[:], m.size-int64(len(m.last)))
	}
	if errors.Is(err, io.EOF) { // first holds all of it
		err = nil
	}
	return m, err
}
