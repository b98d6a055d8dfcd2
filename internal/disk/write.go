package disk

import (
	"bufio"
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// The modes of a new file, before the umask.
const (
	Private fs.FileMode = 0o600 // for a track's files and its backups
	Public  fs.FileMode = 0o666 // for print-outs and exports
)

const folderMode = 0o700

// Contents writes out what a file is to hold, so that it need never be in memory whole.
type Contents func(io.Writer) error

// Bytes returns data as Contents.
func Bytes(data []byte) Contents { return FileOf(data).Contents() }

// WriteFile makes or replaces the ordinary file at path, or the one that path
// links to. A crash leaves the old contents or the new. A file that is replaced
// keeps its owner, and its permissions less any that mode lacks.
func WriteFile(path string, data []byte, mode fs.FileMode) error {
	return WriteFileFrom(path, Bytes(data), mode)
}

// WriteFileFrom is [WriteFile] for contents of any length.
func WriteFileFrom(path string, contents Contents, mode fs.FileMode) error {
	path, err := followLink(path)
	if err != nil {
		return err
	}
	old, err := os.Lstat(path)
	switch {
	case err != nil, old.Mode()&fs.ModeSymlink != 0: // a link to nothing is replaced
		old = nil
	case !old.Mode().IsRegular():
		return &fs.PathError{Op: "write", Path: path, Err: errIrregular}
	default:
		mode &= old.Mode()
	}
	dir := filepath.Dir(path)
	temp := filepath.Join(dir, tempName())
	file, err := OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return inPlaceOf(temp, path, err)
	}
	if old != nil {
		_ = file.Chmod(mode) // undoes the umask, where the file system has permissions
		err = ownerOf(old).give(file)
	}
	if err == nil {
		err = fill(file, contents)
	}
	err = cmp.Or(err, file.Close())
	if err == nil {
		err = rename(dir, temp, path)
	}
	if err != nil {
		_ = remove(temp) // the first error is the one to report
		return inPlaceOf(temp, path, explain(temp, writing, err))
	}
	return syncFolder(dir)
}

// followLink returns the path of the file that a link leads to, or else the path itself.
func followLink(path string) (string, error) {
	info, err := os.Lstat(path)
	if err != nil || info.Mode()&fs.ModeSymlink == 0 {
		return path, nil
	}
	u, err := enter(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	if u != nil {
		u.leave()
		return "", refuseLink(path)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target, nil
	}
	return path, nil
}

// fill writes a file's contents, and syncs it.
func fill(file *os.File, contents Contents) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := contents(w); err != nil {
		return err
	}
	return cmp.Or(w.Flush(), file.Sync())
}
