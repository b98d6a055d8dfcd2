package textfile

import (
	"cmp"
	"errors"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
)

// EncodingNames says what [Encoding.Set] takes, for help text.
const EncodingNames = "utf-8, utf-16, windows-1252, cp437 or another IANA name"

// An Encoding is the value of an --encoding flag. The zero value is "auto".
type Encoding struct {
	name   string
	decode decoder
}

type decoder func(name string, data []byte) (string, error)

func (e Encoding) String() string { return cmp.Or(e.name, "auto") }

// Type names the flag's value.
func (Encoding) Type() string { return "NAME" }

// Set chooses an encoding by a name from IANA's list or the HTML standard's.
func (e *Encoding) Set(name string) error {
	if decode := legacyDecoder(name); decode != nil {
		*e = Encoding{name, decode}
		return nil
	}
	enc, _ := ianaindex.IANA.Encoding(name) // nil too for a name that is listed but not implemented
	if enc == nil {
		enc, _ = htmlindex.Get(name)
	}
	if enc == nil {
		return errors.New("no such encoding is known; choose " + EncodingNames)
	}
	*e = Encoding{name, func(file string, data []byte) (string, error) {
		text, err := Decode(file, data, enc)
		if before, _, found := strings.Cut(text, "\uFFFD"); found { // what x/text puts for a byte it cannot read
			return "", Errorf(file, lineAfter(before), "this line is not %s; choose another --encoding", name)
		}
		return text, err
	}}
	return nil
}

// Decode is the function [Decode] in the chosen encoding.
func (e Encoding) Decode(name string, data []byte) (string, error) {
	if e.decode == nil {
		return GuessOrRefuse(name, data)
	}
	return e.decode(name, data)
}
