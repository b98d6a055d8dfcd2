package trackcmd

import (
	"encoding/csv"
	"io"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/table"
)

// maxCSVSize is the longest file of horses or slips.
const maxCSVSize = 64 << 20

// csvInput is a table that the user names on the command line.
type csvInput struct{ encoding table.Encoding }

func (in *csvInput) declare(fs *pflag.FlagSet) {
	fs.Var(&in.encoding, "encoding", "read the file as "+table.EncodingNames)
}

// read reads the file that is the call's first word, or standard input for "-".
func (in *csvInput) read(c *cli.Call, columns []table.Column, maxRows int) (*table.Table, error) {
	var text string
	var err error
	name := c.Args[0]
	if name == "-" {
		name = "standard input"
		text, err = table.ReadTextFrom(name, c.Stdin, maxCSVSize, in.encoding)
	} else {
		text, err = table.ReadText(name, maxCSVSize, in.encoding)
	}
	if err != nil {
		return nil, err
	}
	return table.Parse(name, text, columns, maxRows)
}

// A csvOutput writes rows under a header. Only close reports a failure to write.
type csvOutput struct{ w *csv.Writer }

func newCSV(w io.Writer, headings ...string) csvOutput {
	out := csvOutput{csv.NewWriter(w)}
	out.row(headings...)
	return out
}

func (out csvOutput) row(cells ...string) { _ = out.w.Write(cells) }

func (out csvOutput) close() error {
	out.w.Flush()
	return out.w.Error()
}
