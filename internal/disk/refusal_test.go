//go:build unix

package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hhr/internal/dev/must"
)

func wantRefusal(t *testing.T, what string, err error, path, words string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "cannot use "+path+": "+words) {
		t.Errorf("%s gives %v, want %s: %s", what, err, path, words)
	}
}

func TestReadOnlyFolderIsNamed(t *testing.T) {
	if os.Geteuid() == superuser {
		t.Skip("a folder's mode does not bind root")
	}
	dir := t.TempDir()
	f := At(dir)
	must.Do(t, errors.Join(f.Write("A", 0, []byte("a")), f.Write("SUB/B", 0, nil), os.Chmod(dir, 0o500)))
	defer func() { must.Do(t, os.Chmod(dir, 0o700)) }()
	_, locking := f.Lock("me")
	_, below := At(f.Path("NEW/TRACK")).Lock("me")
	for what, err := range map[string]error{
		"Lock": locking, "Lock below": below, "Replace": f.Replace("A", nil), "Replace below": f.Replace("D/A", nil),
		"ReplaceVia": ReplaceVia(f, "T.TMP", "A", Bytes(nil)), "WriteFile": WriteFile(f.Path("A"), nil, Public),
		"Write": f.Write("A", 1, []byte("b")), "Remove": f.Remove("A"),
		"Rename out": f.Rename("A", "SUB/A"), "Rename in": f.Rename("SUB/B", "B"),
	} {
		wantRefusal(t, what, err, dir, "the folder is read-only; make it writable")
		if !errors.Is(err, fs.ErrPermission) {
			t.Errorf("%s hides the system's error", what)
		}
	}
	must.Do(t, os.Chmod(f.Path("SUB/B"), 0o400))
	wantRefusal(t, "a read-only file", f.Write("SUB/B", 0, nil), f.Path("SUB/B"), "the file is read-only")
	must.Do(t, os.Chmod(f.Path("SUB/B"), 0))
	_, err := f.Read("SUB/B", 1)
	wantRefusal(t, "an unreadable file", err, f.Path("SUB/B"), "the file may not be read")
}

func TestAnotherUsersFileIsNotCalledReadOnly(t *testing.T) {
	dir := folderFor(t, someone)
	path := filepath.Join(dir, "STATE")
	wantRefusal(t, "a new file", explain(path, writing, syscall.EACCES), dir, "the folder belongs to another user")
	must.Do(t, WriteFile(path, nil, Private))
	wantRefusal(t, "a file", explain(path, reading, syscall.EACCES), path, "the file belongs to another user")
}

func TestNoErrorNamesATemporaryFile(t *testing.T) {
	dir := t.TempDir()
	f := At(dir)
	failing := func(errno syscall.Errno) Contents {
		return func(io.Writer) error {
			temp := must.Get(filepath.Glob(filepath.Join(dir, "*.TMP")))[0]
			return &fs.PathError{Op: "write", Path: temp, Err: errno}
		}
	}
	for what, replace := range map[string]func(Contents) error{
		"WriteFileFrom": func(c Contents) error { return WriteFileFrom(f.Path("A"), c, Private) },
		"ReplaceFrom":   func(c Contents) error { return ReplaceFrom(f, "A", c) },
	} {
		wantRefusal(t, what, replace(failing(syscall.ENOSPC)), dir, "the disk is full; make room")
		wantRefusal(t, what, replace(failing(syscall.EROFS)), dir, "the disk is read-only")
		if err := replace(failing(syscall.EIO)); err == nil || !strings.HasPrefix(err.Error(), "write "+f.Path("A:")) {
			t.Errorf("%s gives %v", what, err)
		}
	}
	if names := must.Get(f.List("")); len(names) > 0 {
		t.Errorf("the folder has %v", names)
	}
}
