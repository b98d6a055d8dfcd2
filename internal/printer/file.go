package printer

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"hhr/internal/disk"
	"hhr/internal/printer/port"
	"hhr/internal/text/english"
	"hhr/internal/text/savefile"
	"hhr/internal/text/textfile"
)

const (
	settingsFile = "PRINTER"
	maxSettings  = 4096 // bytes
)

var settingsFormat = savefile.Format{Name: "HHR PRINTER", Version: 1}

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
	const lines = "%v\r\nto = %s\r\nformat = %s\r\nform = %s\r\npc437 = %s\r\nwide = %s\r\nlf-only = %s\r\n"
	return fmt.Appendf(nil, lines, settingsFormat, s.Dest, s.Format, s.Form,
		english.YesNo(s.PC437), english.YesNo(s.WideCarriage), english.YesNo(s.BareLF))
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
func (s *Settings) set(line string) (err error) {
	name, value, ok := strings.Cut(line, "=")
	if !ok {
		return fmt.Errorf("%q is not of the form name = value", line)
	}
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	switch strings.ToLower(name) {
	case "to":
		if value != "" {
			s.Dest, err = port.Parse(value)
		}
	case "format":
		s.Format, err = ParseFormat(value)
	case "form":
		s.Form, err = ParseForm(value)
	case "pc437":
		s.PC437, err = parseSwitch(value)
	case "wide":
		s.WideCarriage, err = parseSwitch(value)
	case "lf-only":
		s.BareLF, err = parseSwitch(value)
	default:
		err = fmt.Errorf("%q is not a setting: there are to, format, form, pc437, wide and lf-only", name)
	}
	return err
}

func parseSwitch(value string) (bool, error) {
	switch strings.ToLower(value) {
	case "yes", "y", "on", "true", "1":
		return true, nil
	case "no", "n", "off", "false", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither yes nor no", value)
}
