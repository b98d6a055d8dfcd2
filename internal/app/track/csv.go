package track

import (
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"hhr/internal/text/csv"
	"hhr/internal/text/textfile"
)

// maxCSVSize is the longest file of horses or slips.
const maxCSVSize = 64 << 20

// csvFlags say how to read a CSV file.
type csvFlags struct {
	encoding textfile.Encoding
	ignore   []string
	guessed  bool // set by readCSV, if it had to guess the character set
}

func addCSVFlags(cmd *cobra.Command) *csvFlags {
	f := new(csvFlags)
	cmd.Flags().Var(&f.encoding, "encoding", "read the file as "+textfile.EncodingNames)
	cmd.Flags().StringSliceVar(&f.ignore, "ignore", nil, "take no notice of these `COLUMNS`, parted by commas")
	return f
}

// readCSV reads the file that is the call's first word, or standard input for "-".
// If it has to guess the character set, it says so.
func (c *call) readCSV(f *csvFlags, layout csv.Layout) (*csv.Table, error) {
	var data []byte
	var err error
	name := c.Args[0]
	if name == "-" {
		name = "standard input"
		data, err = textfile.ReadAll(name, c.Stdin, maxCSVSize)
	} else {
		data, err = textfile.ReadFile(name, maxCSVSize)
	}
	if err != nil {
		return nil, err
	}
	text, guess, err := f.encoding.Decode(name, data)
	if err != nil {
		return nil, err
	}
	layout.Ignore = f.ignore
	t, err := layout.Parse(name, text)
	if guess != nil {
		f.guessed = true
		c.tellGuess(guess, t)
	}
	return t, err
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
