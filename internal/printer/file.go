package printer

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"hhr/internal/disk"
	"hhr/internal/text/english"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

const (
	settingsFile = "PRINTER"
	maxSettings  = 4096 // bytes
)

// Version 1 lacks the lines for pictures and for a serial port. A line that is left out has its usual value.
var settingsFormat = savefile.Format{Name: "HHR PRINTER", Version: 2}

// Load reads the settings of the track in dir. Without a file, they are the
// zero Settings.
func Load(dir string) (Settings, error) {
	folder := disk.At(dir)
	data, err := folder.Read(settingsFile, maxSettings)
	if errors.Is(err, fs.ErrNotExist) {
		return Settings{}, nil
	}
	if err != nil {
		return Settings{}, err
	}
	return parseSettings(folder.Path(settingsFile), data)
}

// Guess says which character set is taken for the settings of the track in dir, if they are not Unicode.
func Guess(dir string) *textfile.Guess {
	folder := disk.At(dir)
	data, _ := folder.Read(settingsFile, maxSettings) // Load names any fault
	text, _ := textfile.GuessUnicodeOrCP437(settingsFile, data)
	return textfile.GuessMade(folder.Path(settingsFile), data, text)
}

// Save writes the settings of the track in dir, which it makes if need be. It
// refuses to replace a file that it could not read.
func (s Settings) Save(dir string) error {
	if _, err := Load(dir); err != nil {
		return err
	}
	return disk.At(dir).Replace(settingsFile, s.encode())
}

// encode writes UTF-8, unlike the track's other files, for a path may need it.
func (s Settings) encode() []byte {
	data := []byte(settingsFormat.String() + savefile.LineEnd)
	for _, f := range Fields {
		data = fmt.Appendf(data, "%s = %s%s", f.Name, f.Get(s), savefile.LineEnd)
	}
	return data
}

func parseSettings(name string, data []byte) (s Settings, err error) {
	text, err := textfile.GuessUnicodeOrCP437(name, data)
	lines := savefile.NewScanner(name, []byte(text))
	lines.Comments = true
	if err != nil || !lines.Scan() {
		return Settings{}, err
	}
	_, err = settingsFormat.Check(lines.Text())
	if err != nil && !savefile.IsNewer(err) {
		err = fmt.Errorf("it should begin %q", settingsFormat)
	}
	for err == nil && lines.Scan() {
		err = s.set(lines.Text())
	}
	if err != nil {
		return Settings{}, lines.Fault(err)
	}
	return s, nil
}

// set takes one line of the form "name = value".
func (s *Settings) set(line string) error {
	name, value, ok := strings.Cut(line, "=")
	if !ok {
		return fmt.Errorf("%q is not of the form name = value", line)
	}
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	if strings.EqualFold(name, DestField.Name) && value == "" {
		return nil // none has been chosen
	}
	var names []string
	for _, f := range Fields {
		if strings.EqualFold(name, f.Name) {
			return f.Set(s, value)
		}
		names = append(names, f.Name)
	}
	return fmt.Errorf("%q is not a setting: there are %s", name, english.List(names))
}
