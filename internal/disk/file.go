package disk

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"hhr/internal/text/textfile"
)

// The modes of a new file, before the umask.
const (
	Private fs.FileMode = 0o600 // for a track's files and its backups
	Public  fs.FileMode = 0o666 // for print-outs and exports
)

const folderMode = 0o700

var errIrregular = errors.New("not an ordinary file")

// ReadFile is [textfile.ReadFile] for an ordinary file only, since a pipe or a device could block.
func ReadFile(path string, limit int64) (data []byte, err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errIrregular}
	}
	err = retryOnWindows(func() error {
		data, err = textfile.ReadFile(path, limit)
		return err
	})
	return data, err
}

// WriteFile makes or replaces the ordinary file at path, or the one that path
// links to. A crash leaves the old contents or the new. A file that is replaced
// keeps its permissions, less any that mode lacks.
func WriteFile(path string, data []byte, mode fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return &fs.PathError{Op: "write", Path: path, Err: errIrregular}
	}
	if old != nil {
		mode &= old.Mode()
	}
	dir := filepath.Dir(path)
	temp := filepath.Join(dir, tempName())
	err = createFile(temp, data, mode)
	if err == nil && old != nil {
		_ = os.Chmod(temp, mode) // undoes the umask, where the file system has permissions
	}
	if err == nil {
		err = rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp)
		// The temporary name would mean nothing to the user.
		return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
	}
	return syncFolder(dir)
}

func createFile(path string, data []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

func rename(from, to string) error {
	return retryOnWindows(func() error { return os.Rename(from, to) })
}

// retryOnWindows waits while a reader or a virus scanner has a file open,
// which on Windows blocks other uses of it for a moment.
func retryOnWindows(do func() error) error {
	const (
		sharingViolation = syscall.Errno(32)
		patience         = time.Second
	)
	for wait := time.Millisecond; ; wait *= 2 {
		err := do()
		blocked := errors.Is(err, fs.ErrPermission) || errors.Is(err, sharingViolation)
		if runtime.GOOS != "windows" || !blocked || wait > patience {
			return err
		}
		time.Sleep(wait)
	}
}

// makeFolder is os.MkdirAll, and makes each new folder survive a power cut.
func makeFolder(path string) error {
	above := filepath.Dir(filepath.Clean(path))
	_, err := os.Stat(path)
	if !errors.Is(err, fs.ErrNotExist) || above == path {
		return os.MkdirAll(path, folderMode) // refuses whatever is in the way
	}
	if err := makeFolder(above); err != nil {
		return err
	}
	if err := os.MkdirAll(path, folderMode); err != nil {
		return err
	}
	return syncFolder(above)
}

// syncFolder does nothing where a folder cannot be synced: on Windows, on some
// network file systems, and without the permission to list it.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	dir, err := os.Open(path)
	if errors.Is(err, fs.ErrPermission) {
		return nil
	}
	if err != nil {
		return err
	}
	err = dir.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return errors.Join(err, dir.Close())
}
