package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"hhr/internal/disk"
)

// contents unpacks one of the zip's files, and checks its checksum and length.
func (z *zipFolder) contents(name string) disk.Contents {
	return func(w io.Writer) error {
		return z.with(name, func(r io.Reader) error {
			_, err := io.Copy(w, r)
			return err
		})
	}
}

// with hands one of the zip's files to use. A failure to read it counts before any error of use's own.
func (z *zipFolder) with(name string, use func(io.Reader) error) error {
	file, err := z.files[name].Open()
	if err == nil {
		defer func() { _ = file.Close() }() // only read from
		r := &watchedReader{Reader: file}
		if err := use(r); r.failure == nil {
			return err
		}
		err = r.failure
	}
	return fmt.Errorf("%s is damaged (%w)", z.Path(name), err)
}

// A watchedReader remembers a failure to read, which tells a damaged zip from a full disk.
type watchedReader struct {
	io.Reader
	failure error
}

func (r *watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		r.failure = err
	}
	return n, err
}

// check makes sure that every file unpacks, and that they make a track.
func (z *zipFolder) check(progress Progress) error {
	err := progress.each("Checking", z.names(), func(name string) error { return z.contents(name)(io.Discard) })
	if err != nil {
		return err
	}
	snap, err := readFolded(z)
	switch {
	case err != nil:
		return err
	case z.files[journalFile] != nil:
		return z.with(journalFile, func(r io.Reader) error { return snap.build(z, r) })
	case snap.findNextJournal(z):
		return snap.build(z, snap.journalData)
	}
	return needed(z, journalFile, fs.ErrNotExist)
}
