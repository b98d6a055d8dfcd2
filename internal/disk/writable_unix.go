//go:build unix

package disk

import (
	"errors"
	"io/fs"

	"golang.org/x/sys/unix"
)

// writable refuses a folder that has been made read-only.
func writable(dir string) error {
	if err := unix.Access(dir, unix.W_OK); errors.Is(err, unix.EACCES) {
		return &fs.PathError{Op: "write in", Path: dir, Err: err}
	}
	return nil
}
