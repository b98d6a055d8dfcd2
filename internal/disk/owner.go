package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"

	"hhr/internal/text/english"
)

const superuser = 0

// An owner is the user and group of a file.
type owner struct{ user, group int }

func (o owner) String() string {
	id := strconv.Itoa(o.user)
	if u, err := user.LookupId(id); err == nil {
		return u.Username
	}
	return "user " + id
}

// give makes an open file the owner's. It does nothing if that is so already,
// as on a file system that has one owner for every file.
func (o owner) give(file *os.File) error {
	info, err := file.Stat()
	if err != nil || ownerOf(info).user == o.user {
		return err
	}
	if err := file.Chown(o.user, o.group); err != nil {
		return refuse(file.Name(), err, "what is written here would no longer belong to %v; run this as that user", o)
	}
	return nil
}

// CheckOwners returns an error if a folder is an ordinary user's, and any of the named files in it is closed to them.
func CheckOwners(dir string, names ...string) error {
	folder, err := os.Stat(dir)
	if err != nil || ownerOf(folder).user == superuser {
		return err
	}
	const othersMayRead = 0o044
	closed := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err != nil || ownerOf(info).user == ownerOf(folder).user || info.Mode()&othersMayRead != 0
	})
	if len(closed) == 0 {
		return nil
	}
	return fmt.Errorf("%s belongs to %v, who cannot open its %s", dir, ownerOf(folder), english.List(closed))
}

// A userFolder is an ordinary user's folder in which root is at work. What root
// makes there goes to the user, and no link that the user has made leads root out of it.
type userFolder struct {
	root  *os.Root
	owner owner
}

// enter opens the nearest folder, from dir upwards, that is an ordinary user's.
// It gives nil if there is none, or if this process is not root's.
func enter(dir string) (*userFolder, error) {
	if os.Geteuid() != superuser {
		return nil, nil
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	for dir := range upwards(dir) {
		info, err := os.Stat(dir)
		if err == nil && info.IsDir() && ownerOf(info).user != superuser {
			return openUserFolder(dir, info)
		}
	}
	return nil, nil
}

func openUserFolder(dir string, found fs.FileInfo) (*userFolder, error) {
	u := &userFolder{owner: ownerOf(found)}
	for path := range upwards(dir) {
		info, err := os.Lstat(path)
		if err != nil {
			return nil, err
		}
		maker := ownerOf(info).user
		if info.Mode()&fs.ModeSymlink != 0 && maker != superuser && maker != u.owner.user {
			return nil, refuseLink(path)
		}
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	u.root = root
	opened, err := root.Stat(".")
	if err != nil || !os.SameFile(found, opened) {
		u.leave()
		return nil, refuseLink(dir)
	}
	return u, nil
}

func (u *userFolder) leave() { _ = u.root.Close() } // nothing is written through it

func refuseLink(path string) error {
	return refuse(path, nil, "root does not follow another user's link out of their folder; "+
		"use the real path, or run this as that user")
}

// inner returns what a path is called within the folder.
func (u *userFolder) inner(path string) string {
	path, _ = filepath.Abs(path)                 // enter has found the working folder already
	name, _ := filepath.Rel(u.root.Name(), path) // both are absolute
	return name
}

// fault gives an error of the os.Root the whole path.
func (u *userFolder) fault(op, path string, err error) error {
	if err == nil {
		return nil
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return &fs.PathError{Op: op, Path: path, Err: errno}
	}
	return refuseLink(path) // the one error that is not the system's
}

func (u *userFolder) openFile(path string, flag int, mode fs.FileMode) (*os.File, error) {
	if flag&os.O_CREATE != 0 {
		file, err := u.create(path, flag, mode)
		if !errors.Is(err, fs.ErrExist) || flag&os.O_EXCL != 0 {
			return file, err
		}
	}
	file, err := u.root.OpenFile(u.inner(path), flag&^(os.O_CREATE|os.O_TRUNC), 0)
	if err != nil {
		return nil, u.fault("open", path, err)
	}
	err = u.refuseHardLink(path, file)
	if err == nil && flag&os.O_TRUNC != 0 {
		err = file.Truncate(0)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// refuseHardLink refuses a file that is not the user's, and may be in another folder too.
func (u *userFolder) refuseHardLink(path string, file *os.File) error {
	opened, err := file.Stat()
	if err != nil || ownerOf(opened).user == u.owner.user {
		return err
	}
	named, err := u.root.Stat(u.inner(path))
	if err != nil || !os.SameFile(opened, named) || hasOtherNames(named) {
		return refuseLink(path)
	}
	return nil
}

func (u *userFolder) create(path string, flag int, mode fs.FileMode) (*os.File, error) {
	file, err := u.root.OpenFile(u.inner(path), flag|os.O_EXCL, mode)
	if err != nil {
		return nil, u.fault("open", path, err)
	}
	if err := u.handOver(path, file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func (u *userFolder) mkdir(path string, mode fs.FileMode) error {
	if err := u.root.Mkdir(u.inner(path), mode); err != nil {
		return u.fault("mkdir", path, err)
	}
	// The dot makes sure that what is opened is still a folder.
	dir, err := u.root.Open(u.inner(path) + "/.")
	if err != nil {
		return u.fault("mkdir", path, err)
	}
	return errors.Join(u.handOver(path, dir), dir.Close())
}

// handOver gives what root has just made to the owner of the folder that it is in, or else erases it.
func (u *userFolder) handOver(path string, made *os.File) error {
	name := u.inner(path)
	above, err := u.root.Stat(filepath.Dir(name))
	if err == nil {
		err = ownerOf(above).give(made)
	}
	if err != nil {
		_ = u.root.Remove(name) // the first error is the one to report
	}
	return err
}
