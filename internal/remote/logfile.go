package remote

import (
	"errors"
	"os"

	"hhr/internal/disk"
)

const (
	logFile    = "SSH.LOG"
	oldLogFile = "SSH.OLD"
	maxLogSize = 4 << 20
)

// A LogFile is the server's log when the terminal is in use for the game. Once
// SSH.LOG is full it becomes SSH.OLD, so strangers cannot fill the disk with
// refusals. A slog handler makes its writes one at a time, as it requires.
type LogFile struct {
	folder disk.Folder
	file   *os.File
	size   int64
}

// OpenLog opens the log in a track's folder.
func OpenLog(dir string) (*LogFile, error) {
	l := &LogFile{folder: disk.At(dir)}
	return l, l.open()
}

func (l *LogFile) open() (err error) {
	l.file, err = disk.OpenFile(l.folder.Path(logFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, disk.Private)
	if err != nil {
		return err
	}
	info, err := l.file.Stat()
	if err == nil {
		l.size = info.Size()
	}
	return err
}

// Write adds to the log.
func (l *LogFile) Write(p []byte) (int, error) {
	if l.size >= maxLogSize {
		err := errors.Join(l.Close(), l.folder.Rename(logFile, oldLogFile), l.open())
		if err != nil {
			return 0, err
		}
	}
	n, err := l.file.Write(p)
	l.size += int64(n)
	return n, err
}

// Close closes the log.
func (l *LogFile) Close() error { return l.file.Close() }
