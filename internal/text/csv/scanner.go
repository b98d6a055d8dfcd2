package csv

import (
	"errors"
	"fmt"
	"strings"
)

// A scanner splits text into records. encoding/csv cannot do this job. Strict,
// it refuses a blank after a closing quote, and a quote that is part of a cell
// (5' 2", or "Big Red" Junior). With LazyQuotes, a cell that opens with a quote
// and does not end with one takes in the rows after it, and gives no error.
type scanner struct {
	rest      string
	separator byte
	line      int      // of the first byte of rest
	start     int      // line of the latest record
	cells     []string // of the latest record
}

// separators are those that a file may use.
const separators = ",;\t|"

var (
	errOpenQuote = errors.New("a quote is opened and never closed")
	errTooWide   = fmt.Errorf("more cells than the limit of %d", maxColumns)
)

// record returns the next record's cells, trimmed, without empty ones at the end.
// They are good until it is next called.
func (s *scanner) record() ([]string, error) {
	s.start = s.line
	cells := s.cells[:0]
	filled := 0
	for {
		if len(cells) == maxColumns {
			return nil, errTooWide
		}
		cell, err := s.cell()
		if err != nil {
			return nil, err
		}
		if len(cell) > maxCell {
			return nil, fmt.Errorf("a cell is longer than the limit of %d bytes", maxCell)
		}
		cells = append(cells, cell)
		if cell != "" {
			filled = len(cells)
		}
		if s.rest == "" {
			break
		}
		end := s.rest[0]
		s.rest = s.rest[1:]
		if end == '\n' {
			s.line++
			break
		}
	}
	s.cells = cells
	return cells[:filled], nil
}

// cell reads up to, and not including, the next separator or line end.
func (s *scanner) cell() (string, error) {
	s.rest = strings.TrimLeft(s.rest, " ")
	if !strings.HasPrefix(s.rest, `"`) {
		return s.bare(), nil
	}
	end := closingQuote(s.rest)
	if end < 0 {
		return "", errOpenQuote
	}
	quoted, after := s.rest[1:end], strings.TrimLeft(s.rest[end+1:], " ")
	lines := strings.Count(quoted, "\n")
	if after != "" && after[0] != s.separator && after[0] != '\n' {
		if lines > 0 {
			return "", errOpenQuote // it has run into a later row's quote
		}
		return s.bare(), nil // as in: "Big Red" Junior
	}
	s.rest, s.line = after, s.line+lines
	return strings.TrimSpace(strings.ReplaceAll(quoted, `""`, `"`)), nil
}

func (s *scanner) bare() string {
	end := 0
	for end < len(s.rest) && s.rest[end] != s.separator && s.rest[end] != '\n' {
		end++
	}
	cell := s.rest[:end]
	s.rest = s.rest[end:]
	return strings.TrimSpace(cell)
}

// closingQuote finds the end of the quoted cell that text starts with, or gives -1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if i+1 == len(text) || text[i+1] != '"' {
			return i
		}
		i++
	}
	return -1
}
