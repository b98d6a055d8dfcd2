// Package printer prints a paper.Doc: it keeps the settings, renders the
// document in the format that they call for, and spools it to its port.
package printer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"hhr/internal/printer/port"
)

// Format is the language that a print-out is written in.
type Format uint8

// The formats.
const (
	Auto  Format = iota // whichever suits the destination
	Epson               // ESC/P
	Text
	PDF
)

var formatNames = [...]string{"auto", "epson", "text", "pdf"}

func (f Format) String() string { return formatNames[f] }

// ParseFormat reads a format's name, in any case.
func ParseFormat(name string) (Format, error) {
	for f, n := range formatNames {
		if strings.EqualFold(name, n) {
			return Format(f), nil
		}
	}
	return Auto, fmt.Errorf("%q is not a format: there are epson, text, pdf and auto", name)
}

// Settings say where print-outs go, and what is there. The zero value has no
// destination, and is otherwise safe for an FX-80.
type Settings struct {
	Dest         port.Dest
	Format       Format
	Form         Form
	PC437        bool // the printer has the IBM PC's characters
	WideCarriage bool
	BareLF       bool        // lines end in LF alone
	NoPictures   bool        // type stands in for pictures
	Serial       port.Serial // applies only if Dest is a serial port
}

// To returns the settings for a print-out that goes elsewhere. The format was
// chosen for the old destination, so it goes back to Auto.
func (s Settings) To(d port.Dest) Settings {
	if d != s.Dest {
		s.Dest, s.Format = d, Auto
	}
	return s
}

// Resolved returns the format that will be used, which is never Auto.
func (s Settings) Resolved() Format {
	switch {
	case s.Format != Auto:
		return s.Format
	case s.Dest.Kind == port.Stdout:
		return Text
	case s.Dest.Kind == port.Folder:
		return PDF
	case s.Dest.Kind == port.File:
		switch strings.ToLower(filepath.Ext(s.Dest.Name)) {
		case ".pdf":
			return PDF
		case ".txt", ".text", ".asc", ".hri", ".log", ".md":
			return Text
		}
	}
	return Epson
}

// IsPrinter reports whether the destination makes paper, and not a file.
func (s Settings) IsPrinter() bool { return s.Dest.IsPrinter() }

// SevenBit reports whether the way to the printer loses the top bit of each byte.
func (s Settings) SevenBit() bool {
	return s.Dest.Kind == port.Terminal || s.Serial.SevenBit() && s.Dest.IsSerial()
}

// Narrow reports whether a document must keep to 80 columns, because plain
// text cannot ask a printer for smaller type.
func (s Settings) Narrow() bool { return s.Resolved() == Text && s.IsPrinter() && !s.WideCarriage }

// Draws reports whether pictures are printed. They need ESC/P or a PDF, and a way there that passes every byte.
func (s Settings) Draws() bool {
	return !s.NoPictures && s.Resolved() != Text && !s.SevenBit()
}

// onlyASCII reports whether accents, ruled lines and the like must be spelled in ASCII.
func (s Settings) onlyASCII() bool {
	switch s.Resolved() {
	case Epson:
		return !s.PC437 || s.SevenBit()
	case Text:
		return s.IsPrinter()
	}
	return false
}

// forTickets returns the settings for a continuous document. It is added to
// the end of a file, which a PDF does not allow, so there it is written as text.
func (s Settings) forTickets() Settings {
	if s.Resolved() == PDF && (s.Dest.Kind == port.File || s.Dest.Kind == port.Folder) {
		s.Format = Text
		if s.Dest.Kind == port.File {
			s.Dest = port.Dest{Kind: port.Folder, Name: filepath.Dir(s.Dest.Name)}
		}
	}
	return s
}

// FileName suggests a name for a file of the given title and format.
func FileName(title string, f Format) string {
	words := strings.FieldsFunc(strings.ToUpper(title), func(r rune) bool {
		return (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '\''
	})
	name := cmp.Or(strings.ReplaceAll(strings.Join(words, "-"), "'", ""), "PRINTOUT")
	return name[:min(len(name), 40)] + [...]string{".PRN", ".PRN", ".TXT", ".PDF"}[f]
}
