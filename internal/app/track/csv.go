package track

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"

	"hhr/internal/text/csv"
	"hhr/internal/text/textfile"
)

// maxCSVSize is the longest file of horses, players or slips.
const maxCSVSize = 64 << 20

// csvFlags say how to read a CSV file.
type csvFlags struct {
	encoding textfile.Encoding
	ignore   []string
	guessed  bool // set by parseCSV, if it had to guess the character set
}

func addCSVFlags(cmd *cobra.Command) *csvFlags {
	f := new(csvFlags)
	cmd.Flags().Var(&f.encoding, "encoding", "read the file as "+textfile.EncodingNames)
	cmd.Flags().StringSliceVar(&f.ignore, "ignore", nil, "take no notice of these `COLUMNS`, parted by commas")
	return f
}

// An input is the bytes of a file, and what messages call it.
type input struct {
	name string
	data []byte
}

// readInput reads the file that is the call's first word, or standard input for "-".
func (c *call) readInput() (in input, err error) {
	in.name = c.Args[0]
	if in.name == "-" {
		in.name = "standard input"
		in.data, err = textfile.ReadAll(in.name, c.Stdin, maxCSVSize)
	} else {
		in.data, err = textfile.ReadFile(in.name, maxCSVSize)
	}
	return in, err
}

// readCSV is parseCSV of what readInput reads.
func (c *call) readCSV(f *csvFlags, layout csv.Layout) (*csv.Table, error) {
	in, err := c.readInput()
	if err != nil {
		return nil, err
	}
	return c.parseCSV(f, layout, in)
}

// parseCSV reads a table. If it has to guess the character set, it says so.
func (c *call) parseCSV(f *csvFlags, layout csv.Layout, in input) (*csv.Table, error) {
	text, guess, err := f.encoding.Decode(in.name, in.data)
	if err != nil {
		return nil, err
	}
	layout.Ignore = f.ignore
	t, err := layout.Parse(in.name, text)
	if guess != nil {
		f.guessed = true
		c.tellGuess(guess, t)
	}
	return t, err
}

// parseUTF8 is parseCSV that makes no guess: unless it is marked, or the flags name another, the text is UTF-8.
func (c *call) parseUTF8(f *csvFlags, layout csv.Layout, in input) (*csv.Table, error) {
	if f.encoding.String() != "auto" {
		return c.parseCSV(f, layout, in)
	}
	text, err := textfile.Decode(in.name, in.data, encoding.Nop)
	if err != nil {
		return nil, fmt.Errorf("%w.\nSave it as UTF-8, or give --encoding, such as windows-1252", err)
	}
	layout.Ignore = f.ignore
	return layout.Parse(in.name, text)
}

// tellGuess shows a name from the table, if there is one that the guess has decided.
func (c *call) tellGuess(guess *textfile.Guess, t *csv.Table) {
	var rows []csv.Row
	if t != nil {
		rows = t.Rows
	}
	for _, row := range rows {
		name := row.Text("name")
		if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
			guess.Line, guess.Example = row.Line, name
			break
		}
	}
	c.tell("%v.\nIf that is wrong, give --encoding, such as windows-1250, cp850 or macintosh.", guess)
}
