package store

import (
	"bytes"
	"fmt"
	"path"

	"hhr/internal/disk"
	"hhr/internal/game"
)

// restoreFile is a backup that is being unpacked. Putting it in the folder
// commits a restore, and whoever next takes the lock finishes it.
const restoreFile = "RESTORE.ZIP"

// Restore replaces the track in a folder, if there is one, with that in a
// backup, which is checked first. The name is for messages. It returns the path
// of a copy of what it replaced, or nothing if there was nothing.
func Restore(f disk.Folder, name string, backup disk.File, progress Progress) (kept string, err error) {
	z, err := openZip(name, backup)
	if err == nil {
		err = z.check(progress)
	}
	if err != nil {
		return "", fmt.Errorf("%w.\nNothing has been restored", err)
	}
	return install(f, backup, progress)
}

// Reset replaces the track in a folder, sound or not, with a new one of the
// given state. It returns the path of a copy of the old one. The printer, the
// keys and the Clubhouse stay.
func Reset(f disk.Folder, state *game.State, progress Progress) (kept string, err error) {
	if err := MustExist(f); err != nil {
		return "", err
	}
	blank, err := InMemory(state)
	if err != nil {
		return "", err
	}
	var backup bytes.Buffer
	if err := blank.Reader().Backup(&backup, false, nil); err != nil {
		return "", err
	}
	return install(f, disk.FileOf(backup.Bytes()), progress)
}

// install takes the lock, keeps a copy, and unpacks a backup.
func install(f disk.Folder, backup disk.File, progress Progress) (kept string, err error) {
	err = withLock(f, func(f disk.Folder) error {
		kept, err = backUpInFolder(f, progress)
		if err != nil {
			return err
		}
		if err := replace(f, restoreFile, backup.Contents()); err != nil {
			return err
		}
		return finishRestore(f, progress)
	})
	return kept, err
}

// finishRestore unpacks a committed backup, if there is one. It can be run again after any failure.
func finishRestore(f disk.Folder, progress Progress) error {
	if !f.Has(restoreFile) {
		return nil
	}
	return runSteps(
		f.Flush,
		func() error { return unpack(f, progress) },
		f.Flush,
		func() error { return f.Remove(restoreFile) },
		f.Flush,
	)
}

// unpack puts the files of the committed backup in place of the track's.
func unpack(f disk.Folder, progress Progress) error {
	backup, err := f.Open(restoreFile, MaxBackupSize)
	if err != nil {
		return err
	}
	defer backup.Close()
	z, err := openZip(f.Path(restoreFile), backup)
	if err != nil {
		return err
	}
	if err := erase(f, progress); err != nil {
		return err
	}
	return progress.each("Unpacking", z.names(), func(name string) error {
		if name == stateFile || name == registerFile || name == loginsFile {
			// Any spare in the backup comes later, and wins.
			if err := f.WriteFrom(name+spareSuffix, z.contents(name)); err != nil {
				return err
			}
		}
		return f.WriteFrom(name, z.contents(name))
	})
}

// erase removes a track's own files, its archive and its results.
func erase(f disk.Folder, progress Progress) error {
	names, err := listFiles(f, coreKind, historyKind)
	if err != nil {
		return err
	}
	if err := progress.each("Clearing", names, f.Remove); err != nil {
		return err
	}
	for _, name := range names {
		if dir := path.Dir(name); dir != "." {
			_ = f.Remove(dir) // stays if somebody has put something else in it
		}
	}
	return nil
}

// clearLeftovers backs up and erases the archive and results of a track that has
// been erased, which a new track in the folder would otherwise take for its own.
func clearLeftovers(f disk.Folder) error {
	names, err := listFiles(f, historyKind)
	if err != nil || len(names) == 0 {
		return err
	}
	if _, err := backUpInFolder(f, nil); err != nil {
		return err
	}
	return erase(f, nil)
}
