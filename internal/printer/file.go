package printer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"hhr/internal/disk/atomicfile"
	"hhr/internal/printer/port"
	"hhr/internal/text/textfile"
)

const (
	settingsName    = "PRINTER"
	settingsMagic   = "HHR PRINTER"
	settingsVersion = 1
	maxSettings     = 4096 // bytes
)

// settingsPath returns the path of a track's PRINTER file, in whatever case
// its name is written.
func settingsPath(dir string) string {
	entries, _ := os.ReadDir(dir) // opening the file will say what is wrong
	for _, e := range entries {
		if strings.EqualFold(e.Name(), settingsName) && !e.IsDir() {
			return filepath.Join(dir, e.Name())
		}
	}
	return filepath.Join(dir, settingsName)
}

// Load reads the settings of the track in dir. Without a file, they are the
// zero Settings.
func Load(dir string) (Settings, error) {
	path := settingsPath(dir)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return Settings{}, nil
	}
	text, err := textfile.ReadText(path, maxSettings, textfile.UnicodeOrCP437)
	if err != nil {
		return Settings{}, err
	}
	s, err := parseSettings(text)
	if err != nil {
		return Settings{}, fmt.Errorf("%s, %w", path, err)
	}
	return s, nil
}

// Save writes the settings of the track in dir. It refuses to replace a file
// that it could not read.
func (s Settings) Save(dir string) error {
	if _, err := Load(dir); err != nil {
		return err
	}
	return atomicfile.Write(settingsPath(dir), s.encode())
}

// encode writes UTF-8, unlike the track's other files, for a path may need it.
func (s Settings) encode() []byte {
	word := map[bool]string{false: "no", true: "yes"}
	return fmt.Appendf(nil, "%s %d\r\nto = %s\r\nformat = %s\r\nform = %s\r\npc437 = %s\r\nwide = %s\r\nlf-only = %s\r\n",
		settingsMagic, settingsVersion, s.Dest, s.Format, s.Form, word[s.PC437], word[s.WideCarriage], word[s.BareLF])
}

func parseSettings(text string) (Settings, error) {
	var s Settings
	headed := false
	for i, line := range strings.Split(text, "\n") {
		var err error
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#' || line[0] == ';':
		case headed:
			err = s.set(line)
		default:
			headed, err = true, checkVersion(line)
		}
		if err != nil {
			return Settings{}, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return s, nil
}

func checkVersion(line string) error {
	number, ok := strings.CutPrefix(strings.ToUpper(strings.Join(strings.Fields(line), " ")), settingsMagic+" ")
	switch version, err := strconv.Atoi(number); {
	case !ok || err != nil || version < 1:
		return fmt.Errorf("it should begin %q", settingsMagic+" 1")
	case version > settingsVersion:
		return fmt.Errorf("it is in format %d, from a newer version of the game", version)
	}
	return nil
}

// set takes one line of the form "name = value".
func (s *Settings) set(line string) (err error) {
	name, value, ok := strings.Cut(line, "=")
	if !ok {
		return fmt.Errorf("%q is not of the form name = value", line)
	}
	value = strings.TrimSpace(value)
	switch name = strings.TrimSpace(name); strings.ToLower(name) {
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
