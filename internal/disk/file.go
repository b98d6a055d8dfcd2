package disk

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"hhr/internal/text/textfile"
)

var errIrregular = errors.New("not an ordinary file")

// A File is open for reading. It keeps the length that it had then, and may be
// read even after it has been moved, replaced or erased.
type File struct {
	*io.SectionReader
	file *os.File // nil if it is in memory
}

// FileOf returns a File that holds data.
func FileOf(data []byte) File {
	return File{SectionReader: io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))}
}

// First returns a reader of at most the first n bytes, however much has been read before.
func (f File) First(n int64) *io.SectionReader { return io.NewSectionReader(f, 0, min(n, f.Size())) }

// Contents returns the whole file, to be written elsewhere.
func (f File) Contents() Contents {
	return func(w io.Writer) error {
		_, err := io.Copy(w, f.First(f.Size()))
		return err
	}
}

// Equal reports whether both files can be read, and have the same bytes.
func (f File) Equal(other File) bool {
	const chunk = 64 << 10
	if f.Size() != other.Size() {
		return false
	}
	a, b := make([]byte, chunk), make([]byte, chunk)
	for at := int64(0); at < f.Size(); at += chunk {
		n := min(chunk, f.Size()-at)
		_, errA := f.ReadAt(a[:n], at)
		_, errB := other.ReadAt(b[:n], at)
		if errA != nil || errB != nil || !bytes.Equal(a[:n], b[:n]) {
			return false
		}
	}
	return true
}

// Close lets go of the file. It cannot lose anything, and so gives no error.
func (f File) Close() {
	if f.file != nil {
		_ = f.file.Close()
	}
}

// Open opens a file of at most limit bytes. It must be an ordinary one, since a pipe or a device could block.
func Open(path string, limit int64) (File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return File{}, &fs.PathError{Op: "read", Path: path, Err: errIrregular}
	}
	file, err := openToRead(path)
	if err != nil {
		return File{}, err
	}
	info, err := file.Stat()
	if err == nil && info.Size() > limit {
		err = textfile.TooLarge(path, limit)
	}
	if err != nil {
		_ = file.Close() // it was never read
		return File{}, err
	}
	return File{io.NewSectionReader(file, 0, info.Size()), file}, nil
}

// ReadFile returns the whole of a file that [Open] would open.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := Open(path, limit)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, file.Size())
	n, err := file.ReadAt(data, 0)
	if errors.Is(err, io.EOF) { // it has been cut since it was opened
		err = nil
	}
	return data[:n], err
}
