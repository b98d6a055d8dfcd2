package disk

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// Every real file is opened, made, moved and erased by the functions here, which
// look after its owner and explain a refusal.

// OpenFile is [os.OpenFile], but what root makes in a user's folder belongs to that user.
func OpenFile(path string, flag int, mode fs.FileMode) (file *os.File, err error) {
	u, err := enter(filepath.Dir(path))
	switch {
	case err != nil:
	case u != nil:
		defer u.leave()
		file, err = u.openFile(path, flag, mode)
	default:
		file, err = os.OpenFile(path, flag, mode)
	}
	if flag == os.O_RDONLY {
		return file, explain(path, reading, err)
	}
	return file, explain(path, writing, err)
}

// MakeFolder is [os.MkdirAll], with the owners that [OpenFile] gives. Each new folder survives a power cut.
func MakeFolder(path string, mode fs.FileMode) error {
	path = filepath.Clean(path)
	above := filepath.Dir(path)
	info, err := os.Stat(path)
	switch {
	case err == nil && !info.IsDir():
		return &fs.PathError{Op: "mkdir", Path: path, Err: syscall.ENOTDIR}
	case !errors.Is(err, fs.ErrNotExist) || above == path:
		return explain(path, writing, err)
	}
	if err := MakeFolder(above, mode); err != nil {
		return err
	}
	if err := mkdir(path, mode); err != nil && !errors.Is(err, fs.ErrExist) { // two may make it at once
		return explain(above, writing, err)
	}
	return syncFolder(above)
}

func mkdir(path string, mode fs.FileMode) error {
	u, err := enter(filepath.Dir(path))
	switch {
	case err != nil:
		return err
	case u == nil:
		return os.Mkdir(path, mode)
	}
	defer u.leave()
	return u.mkdir(path, mode)
}

// rename moves a file between two paths that are both below dir.
func rename(dir, from, to string) error {
	u, err := enter(dir)
	switch {
	case err != nil:
	case u != nil:
		defer u.leave()
		err = u.fault("rename", to, u.root.Rename(u.inner(from), u.inner(to)))
	default:
		err = retryOnWindows(func() error { return os.Rename(from, to) })
	}
	if err != nil && writable(filepath.Dir(from)) != nil {
		return explainEntry(from, err)
	}
	return explainEntry(to, err)
}

func remove(path string) error {
	u, err := enter(filepath.Dir(path))
	switch {
	case err != nil:
	case u != nil:
		defer u.leave()
		err = u.fault("remove", path, u.root.Remove(u.inner(path)))
	default:
		err = retryOnWindows(func() error { return os.Remove(path) })
	}
	return explainEntry(path, err)
}

// openToRead opens a file in a way that lets a writer move it meanwhile, as os.Open does not on Windows.
func openToRead(path string) (file *os.File, err error) {
	if runtime.GOOS != "windows" {
		return OpenFile(path, os.O_RDONLY, 0)
	}
	err = retryOnWindows(func() error {
		file, err = os.OpenInRoot(filepath.Dir(path), filepath.Base(path))
		if err != nil { // as for a link to another folder
			file, err = OpenFile(path, os.O_RDONLY, 0)
		}
		return err
	})
	return file, err
}

// upwards lists a path, and then each folder above it.
func upwards(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := path; yield(at) && filepath.Dir(at) != at; {
			at = filepath.Dir(at)
		}
	}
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
	return explain(path, writing, errors.Join(err, dir.Close()))
}
