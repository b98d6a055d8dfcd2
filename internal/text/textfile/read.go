package textfile

import (
	"errors"
	"io"
	"os"
)

// ErrOverLimit marks a file that is too long to be read.
var ErrOverLimit = errors.New("larger than the limit")

// ReadFile returns the bytes of a file, which may be at most limit bytes long.
// Of an ordinary file that is growing, it gives what was there at first.
func ReadFile(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // only read from
	info, err := f.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return ReadAll(path, f, limit)
	}
	if info.Size() > limit {
		return nil, TooLarge(path, limit)
	}
	data := make([]byte, info.Size())
	n, err := f.ReadAt(data, 0)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return data[:n], err
}

// ReadAll is [ReadFile] for a stream. The name is for messages.
func ReadAll(name string, r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, TooLarge(name, limit)
	}
	return data, nil
}

// TooLarge returns the refusal of a file longer than limit bytes.
func TooLarge(name string, limit int64) error {
	size, unit := limit, "bytes"
	for _, larger := range []string{"KB", "MB", "GB"} {
		if size >= 1024 && size%1024 == 0 {
			size, unit = size/1024, larger
		}
	}
	return Errorf(name, 0, "%w of %d %s", ErrOverLimit, size, unit)
}
