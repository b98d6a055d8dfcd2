package csv

import (
	"errors"
	"slices"
	"strings"

	"hhr/internal/text/textfile"
)

// A header is a line that may head a table, as one separator divides it.
type header struct {
	line    int
	cells   []string
	below   scanner  // set to read what follows
	found   int      // how many of the layout's columns it names
	telling int      // and how many of those are required or usual
	byName  bool     // it names some column by its own name
	missing []string // the required ones that it lacks
}

func (h header) willDo() bool { return h.found > 0 && len(h.missing) == 0 }

// beats reports whether h is likelier to be the header than one found before it.
func (h header) beats(earlier header) bool {
	switch {
	case h.willDo() != earlier.willDo():
		return h.willDo()
	case !h.willDo():
		return h.found > earlier.found
	case h.telling != earlier.telling:
		return h.telling > earlier.telling
	case h.line == earlier.line:
		return len(h.below.cells) > len(earlier.below.cells) // "name;;" is divided by semicolons
	}
	return len(earlier.cells) == 1 && len(h.cells) > 1 // the one word was a title
}

// findHeader returns the header of a table, or makes one up for a plain list.
func (l Layout) findHeader(name, text string) (header, error) {
	best, tooLarge := l.bestHeader(name, text)
	missing := l.match(nil).missing
	switch {
	case best.willDo() && len(best.below.cells) == 1: // it shows no separator
		best.below.separator = listSeparator(best.below.rest)
		return best, nil
	case best.willDo():
		return best, nil
	case tooLarge != nil:
		return best, tooLarge
	case l.ListOf != "" && isList(text):
		all := scanner{rest: text, line: 1, separator: listSeparator(text)}
		return header{cells: []string{l.ListOf}, below: all}, nil
	case best.found > 0:
		lacks := strings.Join(best.missing, " or ")
		return best, textfile.Errorf(name, best.line, "the header has no column for %s; rename or add one", lacks)
	case len(missing) == 1:
		return best, textfile.Errorf(name, 0,
			"no column is headed %q; the first line needs a heading for each column", missing[0])
	}
	return best, textfile.Errorf(name, 0, "no header found; start with the line %s", strings.Join(missing, ","))
}

// bestHeader returns the first line that names every required and usual column or,
// failing that, the likeliest. The error is of the first line that was over a limit.
func (l Layout) bestHeader(name, text string) (best header, tooLarge error) {
	var above [len(separators)]extent
	for line, rest := 1, text; rest != "" && line <= maxTitleLines && !l.isComplete(best); line++ {
		for i, separator := range []byte(separators) {
			s := scanner{rest: rest, line: line, separator: separator}
			cells, err := s.record()
			if err != nil { // a title need not be good CSV
				// By the wrong separator, a line with too many cells is one long cell.
				truer := errors.Is(err, errTooWide) && !errors.Is(tooLarge, errTooWide)
				if truer || tooLarge == nil && !errors.Is(err, errOpenQuote) {
					tooLarge = &textfile.Error{File: name, Line: line, Err: err}
				}
				continue
			}
			h := l.match(cells)
			h.line, h.below = line, s
			if h.beats(best) && !h.mayBeRow(above[i]) {
				best = h
			}
			if !isFiller(cells) {
				above[i] = extent{above[i].rows + 1, max(above[i].cells, len(cells))}
			}
		}
		_, rest, _ = strings.Cut(rest, "\n")
	}
	return best, tooLarge
}

// An extent is the size of what stands above a line.
type extent struct{ rows, cells int }

// mayBeRow reports whether h could be a row in which a word such as "Horse" or "Winner" happens to be an alias.
func (h header) mayBeRow(above extent) bool {
	switch {
	case h.found > 1 || h.byName:
		return false
	case len(h.cells) == 1:
		return above.rows > 1 // one would be a title
	}
	isNumber := func(cell string) bool { return cell != "" && isDigits(cell) }
	return above.cells >= len(h.cells) || slices.ContainsFunc(h.cells, isNumber)
}

// match counts the columns that a would-be header names.
func (l Layout) match(cells []string) header {
	h := header{cells: slices.Clone(cells)}
	keys := headingKeys(cells)
	for _, c := range l.Columns {
		switch {
		case len(c.positions(keys)) > 0:
			h.found++
			h.byName = h.byName || slices.Contains(keys, headingKey(c.Name))
			if c.isTelling() {
				h.telling++
			}
		case c.Required:
			h.missing = append(h.missing, c.Name)
		}
	}
	return h
}

func (c Column) isTelling() bool { return c.Required || c.Usual }

// isComplete reports whether there is no need to look for a better header than h.
func (l Layout) isComplete(h header) bool {
	telling := 0
	for _, c := range l.Columns {
		if c.isTelling() {
			telling++
		}
	}
	return h.found > 0 && h.telling == telling
}
