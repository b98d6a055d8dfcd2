package keyed

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/internal/text/cp437"
	"hhr/internal/text/savefile"
)

// ErrCutShort is the fault of a file that stops before its last line.
var ErrCutShort = errors.New("the file stops before its end line; it may have been cut short")

// A Reader knows where a file's rows were, and can go on to the lines after them.
type Reader struct {
	*savefile.Scanner
	rows  []*row
	byKey map[string][]*row
	stop  string
}

type row struct {
	key    string
	number int
	id     string // the key, with the number if it has one
	code   func(*Line)
	codec  *Codec // that described it
	line   int    // where it was read, or 0
}

// Decode fills in the rows that layout describes, or names the line at fault.
// It folds the characters of text to those of the screen. The name is for
// messages, and may be empty.
func (f Format) Decode(name, text string, layout func(*Codec)) (*Reader, error) {
	var folded []byte
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		folded = append(folded, cp437.Fold(line)+"\n"...)
	}
	r := &Reader{Scanner: savefile.NewScanner(name, folded), byKey: map[string][]*row{}}
	r.Comments = true
	version, err := r.Header(f.Format)
	if err != nil {
		return nil, err
	}
	layout(&Codec{Version: version, in: r})
	return r, r.Fault(r.readRows(f.Colon))
}

func (r *Reader) readRows(colon bool) error {
	for r.Scan() && !strings.EqualFold(r.Text(), r.stop) {
		key, rest, _ := strings.Cut(r.Text(), " ")
		if colon {
			key, rest, _ = strings.Cut(strings.Join(strings.Fields(r.Text()), " "), ":")
		}
		if err := DecodeLine(rest, func(l *Line) { r.readRow(key, l) }); err != nil {
			return err
		}
	}
	if r.Text() == "" && r.stop != "" {
		return ErrCutShort
	}
	for _, row := range r.rows {
		if row.line == 0 && (!row.codec.optional || row.codec.found) {
			return fmt.Errorf("there is no line for %s", row.id)
		}
	}
	return nil
}

func (r *Reader) readRow(key string, l *Line) {
	rows := r.byKey[strings.ToLower(strings.TrimSpace(key))]
	if len(rows) == 0 {
		l.Failf("no line begins with %.20q", key)
		return
	}
	row := rows[0]
	if row.id != row.key {
		n := row.number
		l.Word("the "+row.key+" number", Number(&n, row.number, row.number+len(rows)-1))
		row = rows[n-row.number]
	}
	if row.line > 0 {
		l.Failf("%s is on line %d already", row.id, row.line)
	}
	if l.err == nil {
		row.line, row.codec.found = r.Line(), true
		row.code(l)
	}
}

// LineOf returns the number of the line that had one of the layout's rows, such
// as "square 3", or 0.
func (r *Reader) LineOf(id string) int {
	at := slices.IndexFunc(r.rows, func(row *row) bool { return row.id == id })
	return r.rows[at].line
}

// End refuses anything after the line at which reading stopped.
func (r *Reader) End() error {
	if r.Scan() {
		return r.Fault(errors.New("there is more after the end line"))
	}
	return nil
}
