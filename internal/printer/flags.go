package printer

import (
	"fmt"

	"github.com/spf13/pflag"

	"hhr/internal/printer/port"
)

// Flags are the settings that a command line changes. The zero value is ready for use.
type Flags struct{ flags []*flag }

// Declare adds a flag for each of the fields to fs.
func (f *Flags) Declare(fs *pflag.FlagSet, fields ...Field) {
	for _, field := range fields {
		value := &flag{field: field}
		f.flags = append(f.flags, value)
		declared := fs.VarPF(value, field.Name, "", field.Usage)
		if field.isSwitch() {
			declared.NoOptDefVal = "true"
		}
	}
}

// Apply returns s with the changes that the flags ask for.
func (f *Flags) Apply(s Settings) (Settings, error) {
	changed := s
	for _, flag := range f.flags {
		if !flag.given {
			continue
		}
		if err := flag.field.Set(&changed, flag.text); err != nil {
			return s, fmt.Errorf("--%s: %w", flag.field.Name, err)
		}
	}
	if !f.has(FormatField) {
		changed.Format = s.To(changed.Dest).Format
	}
	for _, field := range SerialFields {
		if f.has(field) && changed.Dest.Kind != port.None && !changed.Dest.IsSerial() {
			return s, fmt.Errorf("--%s does not apply to %s, which is not a serial port", field.Name, changed.Dest)
		}
	}
	return changed, nil
}

func (f *Flags) has(field Field) bool {
	for _, flag := range f.flags {
		if flag.field.Name == field.Name {
			return flag.given
		}
	}
	return false
}

// A flag keeps its text until Apply, because the saved settings are read after the command line.
type flag struct {
	field Field
	text  string
	given bool
}

func (f *flag) String() string { return f.text }

func (f *flag) Set(text string) error {
	f.text, f.given = text, true
	return nil
}

func (f *flag) Type() string {
	if f.field.isSwitch() {
		return "bool"
	}
	return "string"
}
