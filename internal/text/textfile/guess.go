package textfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"hhr/internal/text/cp437"
)

// GuessAdvice follows a [Guess] at a file for which there is no --encoding.
const GuessAdvice = "If that is wrong, save the file as UTF-8."

// A Guess tells the user which character set was taken for a file that does not
// name one. It is no fault, but it is an error so that it can be listed with them.
type Guess struct {
	File    string
	Set     string
	Line    int    // where the example is
	Example string // some text that the guess decides, as it was read
}

func (g *Guess) Error() string {
	return fmt.Sprintf("%s: its character set was guessed to be %s, which gives %.60q on line %d",
		g.File, g.Set, g.Example, g.Line)
}

// OnScreen returns the guess and its advice for the game's screen, with the example as that will show it.
func (g *Guess) OnScreen() string { return cp437.Fold(g.Error() + ". " + GuessAdvice) }

// GuessMade reports on a text that a Guess function has made of data. It returns
// nil for ASCII and Unicode, which need no guess between the old character sets.
func GuessMade(name string, data []byte, text string) *Guess {
	if isUnicode(data) {
		return nil
	}
	inText := strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
	inData := slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
	if inText < 0 {
		return nil
	}
	set, setName := charmap.Windows1252, "Windows-1252"
	if first, _ := utf8.DecodeRuneInString(text[inText:]); first != set.DecodeByte(data[inData]) {
		set, setName = charmap.CodePage437, "code page 437"
	}
	example, _ := set.NewDecoder().Bytes(wordAt(data, inData)) // it replaces what it cannot read
	return &Guess{name, setName, lineAfter(text[:inText]), strings.TrimSpace(string(example))}
}
