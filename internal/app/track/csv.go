package track

import (
	stdcsv "encoding/csv"
	"io"

	"github.com/spf13/pflag"

	"hhr/internal/cli"
	"hhr/internal/text/csv"
	"hhr/internal/text/textfile"
)

// maxCSVSize is the longest file of horses or slips.
const maxCSVSize = 64 << 20

// csvInput is a table that the user names on the command line.
type csvInput struct{ encoding textfile.Encoding }

func (in *csvInput) declare(fs *pflag.FlagSet) {
	fs.Var(&in.encoding, "encoding", "read the file as "+textfile.EncodingNames)
}

// read reads the file that is the call's first word, or standard input for "-".
func (in *csvInput) read(c *cli.Call, columns []csv.Column, maxRows int) (*csv.Table, error) {
	var text string
	var err error
	name := c.Args[0]
	if name == "-" {
		name = "standard input"
		text, err = textfile.ReadTextFrom(name, c.Stdin, maxCSVSize, in.encoding)
	} else {
		text, err = textfile.ReadText(name, maxCSVSize, in.encoding)
	}
	if err != nil {
		return nil, err
	}
	return csv.Parse(name, text, columns, maxRows)
}

// A csvOutput writes rows under a header. Only close reports a failure to write.
type csvOutput struct{ w *stdcsv.Writer }

func newCSV(w io.Writer, headings ...string) csvOutput {
	out := csvOutput{stdcsv.NewWriter(w)}
	out.row(headings...)
	return out
}

func (out csvOutput) row(cells ...string) { _ = out.w.Write(cells) }

func (out csvOutput) close() error {
	out.w.Flush()
	return out.w.Error()
}
