package port

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hhr/internal/disk"
)

// newFile picks a job's file in a folder, which it makes if need be. Unless
// the job is to be appended, the name is one that is not taken.
func (d Dest) newFile(opt Options) (Dest, error) {
	if err := disk.MakeFolder(d.Name, 0o777); err != nil {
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

func openFile(d Dest, ifExists IfExists) Port {
	return &buffered{deliver: func(_ context.Context, job []byte) error {
		if isSavedGame(d.Name) {
			return &Fault{Unfit, d, errors.New("it is one of the game's own files")}
		}
		switch ifExists {
		case Replace:
			return fileFault(d, disk.WriteFile(d.Name, job, disk.Public))
		case Append:
			return fileFault(d, writeFile(d.Name, os.O_APPEND, job))
		}
		return fileFault(d, writeFile(d.Name, os.O_EXCL, job))
	}}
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

// writeFile writes with the flag O_APPEND or O_EXCL. With O_EXCL, it leaves no file if it cannot write it all.
func writeFile(path string, flag int, job []byte) error {
	f, err := disk.OpenFile(path, os.O_WRONLY|os.O_CREATE|flag, disk.Public)
	if err != nil {
		return err
	}
	_, err = f.Write(job)
	err = cmp.Or(err, f.Close())
	if err != nil && flag == os.O_EXCL {
		return errors.Join(err, os.Remove(path))
	}
	return err
}
