// Package atomicfile replaces a small private file all at once.
package atomicfile

import (
	"os"
	"path/filepath"
)

// Write makes or replaces the file at path, readable by its owner alone.
// A crash leaves either the old contents or the new.
func Write(path string, data []byte) (err error) {
	tmp, err := os.CreateTemp(filepath.Dir(path), "~*.TMP")
	if err != nil {
		return err
	}
	defer func() {
		if err != nil { // the first error is the one worth telling
			_ = tmp.Close()
			_ = os.Remove(tmp.Name())
		}
	}()
	if _, err := tmp.Write(data); err != nil {
		return err
	}
	if err := tmp.Sync(); err != nil {
		return err
	}
	if err := tmp.Close(); err != nil {
		return err
	}
	return os.Rename(tmp.Name(), path)
}
