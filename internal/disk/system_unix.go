//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"syscall"

	"golang.org/x/sys/unix"
)

// writable refuses a folder that has been made read-only.
func writable(dir string) error {
	if err := unix.Access(dir, unix.W_OK); errors.Is(err, unix.EACCES) {
		return &fs.PathError{Op: "write in", Path: dir, Err: err}
	}
	return nil
}

func ownerOf(info fs.FileInfo) owner {
	stat := info.Sys().(*syscall.Stat_t)
	return owner{int(stat.Uid), int(stat.Gid)}
}

// hasOtherNames reports whether a file has hard links.
func hasOtherNames(info fs.FileInfo) bool { return info.Sys().(*syscall.Stat_t).Nlink > 1 }
