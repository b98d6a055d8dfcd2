package port

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// newFile picks a job's file in a folder, which it makes if need be. Unless
// the job is to be appended, the name is one that is not taken.
func (d Dest) newFile(opt Options) (Dest, error) {
	if err := os.MkdirAll(d.Name, 0o777); err != nil {
		return d, fileFault(d, err)
	}
	name := filepath.Base(cmp.Or(opt.FileName, "PRINTOUT.TXT"))
	ext := filepath.Ext(name)
	path := filepath.Join(d.Name, name)
	for n := 2; opt.IfExists != Append; n++ {
		if _, err := os.Lstat(path); err != nil {
			break
		}
		path = filepath.Join(d.Name, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext))
	}
	return Dest{File, path}, nil
}

func openFile(d Dest, ifExists IfExists) (Port, error) {
	return &whole{deliver: func(_ context.Context, job []byte) error {
		if isSavedGame(d.Name) {
			return &Fault{Failed, d, errors.New("it is one of the game's own files")}
		}
		switch ifExists {
		case Replace:
			return fileFault(d, replace(d.Name, job))
		case Append:
			return fileFault(d, add(d.Name, job))
		}
		return fileFault(d, create(d.Name, job))
	}}, nil
}

// isSavedGame reports whether the file at path begins as a track's files do.
// Somebody who prints "to REGISTER" does not mean to lose every horse.
func isSavedGame(path string) bool {
	const magic = "HHR "
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }() // it was only read
	head := make([]byte, len(magic))
	_, err = io.ReadFull(f, head)
	return err == nil && string(head) == magic
}

// create writes a new file, and leaves none if it cannot write it all.
func create(path string, job []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := fill(f, job); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func add(path string, job []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	return fill(f, job)
}

// replace keeps the old file until the new one is whole.
func replace(path string, job []byte) error {
	old, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return create(path, job)
	} else if err != nil {
		return err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".print*")
	if err != nil {
		return err
	}
	if err = errors.Join(fill(f, job), os.Chmod(f.Name(), old.Mode().Perm())); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return nil
}

func fill(f *os.File, job []byte) error {
	_, err := f.Write(job)
	return cmp.Or(err, f.Close())
}
