package printer

import (
	"path/filepath"

	"hhr/internal/disk"
	"hhr/internal/printer/port"
)

// CopySettings gives one track the settings of another, unless it has its own or there are none.
// Print-outs that go into the first track's folder go to the same place in the second's.
func CopySettings(from, to string) error {
	if !disk.At(from).Has(settingsFile) || disk.At(to).Has(settingsFile) {
		return nil
	}
	s, err := Load(from)
	if err != nil {
		return err
	}
	if s.Dest.Kind == port.File || s.Dest.Kind == port.Folder {
		s.Dest.Name, err = relocate(s.Dest.Name, from, to)
	}
	if err != nil {
		return err
	}
	return s.Save(to)
}

// relocate returns the place in one folder that an absolute path has in another. Any other path stays.
func relocate(path, from, to string) (string, error) {
	from, err := filepath.Abs(from)
	if err != nil {
		return "", err
	}
	within, err := filepath.Rel(from, path)
	if err == nil && filepath.IsLocal(within) {
		return filepath.Abs(filepath.Join(to, within))
	}
	return path, nil
}
