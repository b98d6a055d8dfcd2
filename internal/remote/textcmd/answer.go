package textcmd

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"hhr/internal/text/cp437"
	"hhr/internal/text/paper"
	"hhr/internal/text/wrap"
)

// fullWidth is the width of an answer in a window of 80 columns or more.
const fullWidth = 79

// An answer is what one line has to say on standard output.
type answer struct {
	format    format
	unsent    []byte
	cautioned bool
	race      int          // that it is about, so that a league can add its post time
	whenRead  func() error // see WhenRead
	hasHoldup bool         // so standard error need not
}

// width returns the columns that a table or a paragraph may fill.
func (c *Call) width() int { return min(cmp.Or(c.Width, fullWidth), fullWidth) }

// narrow reports whether the answers need a layout other than the usual.
func (c *Call) narrow() bool { return c.width() < fullWidth }

// inText reports whether the answer is for a person. If it is not, it has one table, and no prose.
func (c *Call) inText() bool { return c.answer.format == asText }

// printf adds a line of prose to the answer.
func (c *Call) printf(format string, args ...any) {
	if c.inText() {
		line := strings.TrimRight(fmt.Sprintf(format, args...), " ")
		c.answer.unsent = append(c.answer.unsent, c.forClient(line)...)
	}
}

// paragraph adds prose in lines that fit a terminal.
func (c *Call) paragraph(text string) {
	for _, line := range paper.Wrap(text, c.width()) {
		c.printf("%s", line)
	}
}

// flush sends the answer so far. Only a command that takes long needs to.
func (c *Call) flush() error {
	unsent := c.answer.unsent
	c.answer.unsent = nil
	if len(unsent) == 0 {
		return nil
	}
	_, err := c.Stdout.Write(unsent)
	return err
}

// warn sends a line to standard error at once.
func (c *Call) warn(text string) {
	_, _ = io.WriteString(c.Stderr, c.forClient(text)) // the exit code tells, even if this is lost
}

// forClient gives lines the character set, the width and the line ends of the client's terminal.
func (c *Call) forClient(text string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		line = cp437.Fold(strings.TrimRight(line, "\r"))
		if c.ASCII {
			line = paper.ASCII(line)
		}
		if c.Width > 0 {
			line = strings.Join(wrap.Lines(line, c.Width), "\n")
		}
		out.WriteString(line + "\n")
	}
	return c.withLineEnds(out.String())
}

func (c *Call) withLineEnds(text string) string {
	if c.PTY {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}
