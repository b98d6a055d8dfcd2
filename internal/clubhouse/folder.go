package clubhouse

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"hhr/internal/disk/atomicfile"
)

const lockPatience = 10 * time.Second

// A folder is a medium on disk. It is made when first written to.
type folder struct {
	path   string
	hidden bool // its path is not for the player to see
}

func (f folder) where(name string) string {
	switch {
	case !f.hidden:
		return filepath.Join(f.path, name)
	case name == "":
		return "the files"
	}
	return name
}

func (f folder) names() ([]string, error) {
	entries, err := os.ReadDir(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, e := range entries {
		if name, err := PlainName(e.Name()); err == nil && !e.IsDir() {
			names = append(names, name)
		}
	}
	return names, err
}

// find returns the path of name, in whatever case an editor saved it.
func (f folder) find(name string) string {
	path := filepath.Join(f.path, name)
	if _, err := os.Lstat(path); err == nil {
		return path
	}
	entries, _ := os.ReadDir(f.path) // opening the path will tell of any trouble
	for _, e := range entries {
		if strings.EqualFold(e.Name(), name) {
			return filepath.Join(f.path, e.Name())
		}
	}
	return path
}

func (f folder) read(name string, limit int) ([]byte, error) {
	file, err := os.Open(f.find(name))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	return data, errors.Join(err, file.Close())
}

func (f folder) write(name string, data []byte) error {
	if err := os.MkdirAll(f.path, 0o700); err != nil {
		return err
	}
	return atomicfile.Write(f.find(name), data)
}

func (f folder) remove(name string) error { return os.Remove(f.find(name)) }

func (f folder) exclusively(do func() error) error {
	if err := os.MkdirAll(f.path, 0o700); err != nil {
		return errors.Unwrap(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(f.path, "LOCK"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return errors.New("cannot lock " + f.where("LOCK") + ": another game may be holding it")
	}
	return errors.Join(do(), lock.Unlock())
}
