package store

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"hhr/internal/disk"
)

// pack writes a zip of the named files. One that would be too large to restore is refused.
func pack(out io.Writer, names []string, progress Progress, open func(name string) (disk.File, error)) error {
	w := zip.NewWriter(&limitedWriter{w: out, name: "the backup", limit: MaxBackupSize})
	files, unpacked := 0, int64(0)
	err := progress.each("Backing up", names, func(name string) error {
		file, err := open(name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil // erased since it was listed
		}
		if err != nil {
			return err
		}
		defer file.Close()
		files++
		unpacked += file.Size()
		if err := withinLimits(files, unpacked); err != nil {
			return err
		}
		return addToZip(w, name, file.Contents())
	})
	if err != nil {
		return err
	}
	return cmp.Or(w.SetComment(backupFormat.String()), w.Close())
}

func addToZip(w *zip.Writer, name string, contents disk.Contents) error {
	h := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
	h.SetMode(disk.Private)
	file, err := w.CreateHeader(h)
	if err != nil {
		return err
	}
	return contents(file)
}

func withinLimits(files int, unpacked int64) error {
	if files > maxBackupFiles || unpacked > maxBackupUnpacked {
		return fmt.Errorf("a backup holds at most %d files and %d GB", maxBackupFiles, maxBackupUnpacked>>30)
	}
	return nil
}
