package track

import (
	"github.com/spf13/cobra"

	"hhr/internal/text/csv"
	"hhr/internal/text/textfile"
)

// maxCSVSize is the longest file of horses or slips.
const maxCSVSize = 64 << 20

func encodingFlag(cmd *cobra.Command) *textfile.Encoding {
	encoding := new(textfile.Encoding)
	cmd.Flags().Var(encoding, "encoding", "read the file as "+textfile.EncodingNames)
	return encoding
}

// readCSV reads the file that is the call's first word, or standard input for "-".
func (c *call) readCSV(encoding textfile.Encoding, columns []csv.Column, maxRows int) (*csv.Table, error) {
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
	text, err := encoding.Decode(name, data)
	if err != nil {
		return nil, err
	}
	return csv.Parse(name, text, columns, maxRows)
}
