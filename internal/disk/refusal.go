package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// A Refusal is a failure that the user can put right, such as a full disk or a read-only folder.
type Refusal struct {
	Path   string // of the file or folder that is the cause
	Reason error  // the cause and what to do, with no path; to errors.Is, it is also the system's error
}

func (r *Refusal) Error() string { return fmt.Sprintf("cannot use %s: %v", r.Path, r.Reason) }

// Unwrap returns the Reason.
func (r *Refusal) Unwrap() error { return r.Reason }

// A reason has no Unwrap, so that a caller who wants the innermost error gets these words.
type reason struct {
	words  string
	system error
}

func (r *reason) Error() string        { return r.words }
func (r *reason) Is(target error) bool { return errors.Is(r.system, target) }

func refuse(path string, system error, format string, args ...any) error {
	return &Refusal{path, &reason{fmt.Sprintf(format, args...), system}}
}

// An access is what a file or folder was wanted for.
type access int

const (
	reading access = iota
	writing
)

// explain makes a [*Refusal] of an error at path, if the cause is one that it knows.
func explain(path string, want access, err error) error {
	if _, done := errors.AsType[*Refusal](err); done || err == nil {
		return err
	}
	switch {
	case IsFull(err):
		return refuseFull(folderOf(path), err)
	case errors.Is(err, syscall.EROFS):
		return refuse(folderOf(path), err, "the disk is read-only; make it writable, or use a folder on another")
	case errors.Is(err, fs.ErrPermission):
		// What cannot be looked at is missing or hidden, so the cause is above it.
		for path := range upwards(path) {
			if info, unseen := os.Stat(path); unseen == nil {
				return refuseDenied(path, info, want, err)
			}
		}
	}
	return err
}

// explainEntry is explain for a failure to move or erase a file, which its folder decides.
// The file is the cause only where the folder is writable: under the sticky bit, or on Windows.
func explainEntry(path string, err error) error {
	if err != nil && writable(filepath.Dir(path)) != nil {
		path = filepath.Dir(path)
	}
	return explain(path, writing, err)
}

// IsFull reports whether an error comes of a full disk or quota.
func IsFull(err error) bool {
	const windowsDiskFull = syscall.Errno(112)
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) ||
		runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull)
}

func refuseFull(dir string, err error) error {
	return refuse(dir, err, "the disk is full; make room, and try again")
}

// folderOf returns the nearest folder that is there, from path upwards.
func folderOf(path string) string {
	for path := range upwards(path) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return path
		}
	}
	return path
}

func refuseDenied(path string, info fs.FileInfo, want access, err error) error {
	const ownerMayEnter, ownerMayWrite = 0o100, 0o200
	kind := "file"
	if info.IsDir() {
		kind = "folder"
	}
	switch {
	case ownerOf(info).user != os.Geteuid():
		return refuseForeign(path, kind, ownerOf(info), err)
	case want == reading || info.IsDir() && runtime.GOOS != "windows" && info.Mode()&ownerMayEnter == 0:
		return refuse(path, err, "the %s may not be read; change its permissions, and try again", kind)
	case info.Mode()&ownerMayWrite == 0:
		return refuse(path, err, "the %s is read-only; make it writable, and try again", kind)
	}
	return refuse(path, err, "the system denies changes to the %s; see to its permissions, and try again", kind)
}

func refuseForeign(path, kind string, o owner, err error) error {
	advice := "run this as that user, or use another " + kind
	above, unseen := os.Stat(filepath.Dir(path))
	if unseen == nil && ownerOf(above).user == os.Geteuid() {
		advice = "run this as that user, or take it back with chown -R on the folder"
	}
	return refuse(path, err, "the %s belongs to another user (%v); %s", kind, o, advice)
}

// inPlaceOf puts a file's path in an error that has the path of its temporary
// file, which would mean nothing to the user.
func inPlaceOf(temp, path string, err error) error {
	if r, ok := errors.AsType[*Refusal](err); ok && filepath.Base(r.Path) == filepath.Base(temp) {
		return &Refusal{path, r.Reason}
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok && filepath.Base(e.Path) == filepath.Base(temp) {
		return &fs.PathError{Op: "write", Path: path, Err: e.Err}
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok && e.Old == temp {
		return &fs.PathError{Op: "write", Path: path, Err: e.Err}
	}
	return err
}
