package csv

import "strings"

// List returns the item on each line of a plain list, which a spreadsheet may
// have saved with quotes, empty cells, or notes in later columns. Any other line
// is one item, whatever separators it has.
func List(text string) []string {
	separator, isSheet := sheetSeparator(text)
	if !isSheet {
		separator = listSeparator(text)
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		s := scanner{rest: line, separator: separator}
		cells, err := s.record()
		switch {
		case err != nil:
		case len(cells) == 0:
			lines[i] = ""
		case len(cells) == 1 || isSheet:
			lines[i] = cells[0]
		}
	}
	return lines
}

// sheetSeparator returns the separator that divides every line into the same number of cells, if one does.
func sheetSeparator(text string) (byte, bool) {
	for _, separator := range []byte(separators) {
		rows, widths := 0, map[int]bool{}
		for line := range strings.Lines(text) {
			s := scanner{rest: line, separator: separator}
			_, err := s.record()
			if err == nil && strings.TrimSpace(line) != "" {
				rows++
				widths[len(s.cells)] = true
			}
		}
		typed := strings.Count(text, string(separator)) == strings.Count(text, string(separator)+" ")
		if rows > 1 && len(widths) == 1 && !widths[1] && !typed {
			return separator, true
		}
	}
	return 0, false
}

// listSeparator returns the separator for a text of one column: the one that a line ends with, if any does.
func listSeparator(text string) byte {
	lines, withComma := 0, 0
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \n")
		if line == "" {
			continue
		}
		if last := line[len(line)-1]; strings.IndexByte(separators, last) >= 0 {
			return last
		}
		lines++
		if strings.Contains(line, ",") {
			withComma++
		}
	}
	// A table has commas in most lines. A few, each before a blank, are parts of names such as Smith, Jr.
	if 2*withComma <= lines && strings.Count(text, ",") == strings.Count(text, ", ") {
		return ';'
	}
	return ','
}

// isList reports whether a text has something in it, and no row of several cells by any separator.
func isList(text string) bool {
	separator := listSeparator(text)
	for line := range strings.Lines(text) {
		s := scanner{rest: line, separator: separator}
		cells, _ := s.record() // a bad line is named when it is read
		if len(cells) > 1 || !isFiller(cells) && strings.ContainsAny(cells[0], ";\t|") {
			return false
		}
	}
	return strings.TrimSpace(text) != ""
}
