package printer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/internal/printer/port"
	"hhr/internal/text/english"
)

// A Field is one of the settings, as people read and write it. The file, the
// flags, the set-up screen and the test page are all made from the lists of them.
type Field struct {
	Name  string // in the file, and as a flag
	Usage string // the flag's help
	Key   rune   // on the set-up screen
	Label string // there, and on the test page
	Note  string // one sentence
	Value
}

// A Value is the way to one of the settings as text.
type Value struct {
	Choices []string // the usual values
	Get     func(Settings) string
	Set     func(s *Settings, text string) error // it changes nothing if it fails
}

// DestField is where print-outs go. Only the person at the machine may set it.
var DestField = Field{
	Name: "to", Usage: "send it to `DEST`",
	Key: 'D', Label: "Destination", Note: "Where print-outs go: a printer, a print server, or files.",
	Value: valueAt(func(s *Settings) *port.Dest { return &s.Dest }, port.Parse),
}

// FormatField is the language that print-outs are written in.
var FormatField = Field{
	Name: "format", Usage: "write it in `FORMAT`: epson, text or pdf",
	Key: 'F', Label: "Format", Note: "epson for a dot-matrix printer, text for any other, pdf for none.",
	Value: valueAt(func(s *Settings) *Format { return &s.Format }, ParseFormat, Auto, Epson, Text, PDF),
}

// FormField is the length of the paper.
var FormField = Field{
	Name: "form", Usage: "the `LENGTH` of a sheet, from 3.5 to 21 inches: 11, 8.5, 305mm, Letter, A4 and so on",
	Key: 'L', Label: "Form length", Note: "The distance between perforations. Most paper is 11 in, 12 in or A4.",
	Value: valueAt(func(s *Settings) *Form { return &s.Form }, ParseForm, Form11, Form12, FormA4),
}

// PaperFields say what the printer and its paper are like, wherever they are.
var PaperFields = []Field{FormField, {
	Name: "pc437", Usage: "the printer has the IBM PC's characters",
	Key: 'C', Label: "PC437", Note: "Ruled lines and accents, on a printer newer than the FX-80.",
	Value: switchAt(func(s *Settings) *bool { return &s.PC437 }, true),
}, {
	Name: "wide", Usage: "the printer has a wide carriage",
	Key: 'W', Label: "Wide carriage", Note: "136 columns on wide paper, so nothing is set in small type.",
	Value: switchAt(func(s *Settings) *bool { return &s.WideCarriage }, true),
}, {
	Name: "lf-only", Usage: "end lines with LF alone",
	Key: 'E', Label: "LF only", Note: "Say yes if everything comes out double-spaced.",
	Value: switchAt(func(s *Settings) *bool { return &s.BareLF }, true),
}, {
	Name: "pictures", Usage: "print pictures, as is usual; with --pictures=no, type stands in for them",
	Key: 'P', Label: "Pictures", Note: "Say no to have type in their place, which is quicker and spares the ribbon.",
	Value: switchAt(func(s *Settings) *bool { return &s.NoPictures }, false),
}}

// SerialFields apply only to a serial port.
var SerialFields = []Field{{
	Name:  "baud",
	Usage: "a serial printer's `SPEED`: 300, 600, 1200, 2400, 4800, 9600 (the usual), 19200, 38400, 57600 or 115200",
	Key:   'B', Label: "Baud", Note: "The speed of the line, as the printer's own switches have it.",
	Value: valueAt(func(s *Settings) *port.Baud { return &s.Serial.Baud }, port.ParseBaud, port.Bauds()...),
}, {
	Name: "flow", Usage: "its `KIND` of flow control: xon (the usual), rts or none",
	Key: 'O', Label: "Flow control", Note: "How the printer says that it is full: xon by a code, rts by a wire.",
	Value: valueAt(func(s *Settings) *port.Flow { return &s.Serial.Flow }, port.ParseFlow, port.Flows()...),
}, {
	Name: "bits", Usage: "its `BITS` and parity: 8N1 (the usual), 7E1 or 7O1",
	Key: 'I', Label: "Bits", Note: "Data bits, parity and stop bits. Pictures and PC437 need 8N1.",
	Value: valueAt(func(s *Settings) *port.Bits { return &s.Serial.Bits }, port.ParseBits, port.AllBits()...),
}}

// Fields lists every setting.
var Fields = slices.Concat([]Field{DestField, FormatField}, PaperFields, SerialFields)

// Summary names the destination, and each setting that is not the usual one.
func (s Settings) Summary() string {
	where := cmp.Or(s.Dest.String(), "no printer yet")
	var unusual []string
	for _, f := range Fields {
		if f.Name != DestField.Name && f.Get(s) != f.Get(Settings{}) {
			unusual = append(unusual, f.Name+" = "+f.Get(s))
		}
	}
	if len(unusual) == 0 {
		return where + ", with the usual settings"
	}
	return where + ", with " + english.List(unusual)
}

// Step changes the setting to the next of its choices, or to the first if it is none of them.
func (v Value) Step(s *Settings) error {
	next := slices.Index(v.Choices, v.Get(*s)) + 1
	return v.Set(s, v.Choices[next%len(v.Choices)])
}

func valueAt[T fmt.Stringer](place func(*Settings) *T, parse func(string) (T, error), choices ...T) Value {
	v := Value{
		Get: func(s Settings) string { return (*place(&s)).String() },
		Set: func(s *Settings, text string) error {
			value, err := parse(text)
			if err == nil {
				*place(s) = value
			}
			return err
		},
	}
	for _, choice := range choices {
		v.Choices = append(v.Choices, choice.String())
	}
	return v
}

var switchChoices = []string{"yes", "no"}

// switchAt returns the Value of a setting that is yes or no. It is yes when its place holds ifYes.
func switchAt(place func(*Settings) *bool, ifYes bool) Value {
	return Value{
		Choices: switchChoices,
		Get:     func(s Settings) string { return english.YesNo(*place(&s) == ifYes) },
		Set: func(s *Settings, text string) error {
			yes, err := parseSwitch(text)
			if err == nil {
				*place(s) = yes == ifYes
			}
			return err
		},
	}
}

func (v Value) isSwitch() bool { return slices.Equal(v.Choices, switchChoices) }

func parseSwitch(value string) (bool, error) {
	switch strings.ToLower(value) {
	case "yes", "y", "on", "true", "t", "1":
		return true, nil
	case "no", "n", "off", "false", "f", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither yes nor no", value)
}
