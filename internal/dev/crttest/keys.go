package crttest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hhr/crt"
)

const stripRow = crt.Height - 1

// keyName matches what a hint may begin with.
var keyName = regexp.MustCompile(`^(\^?\S|F\d+|Enter|Esc|Space|Tab|Up|Down|Left|Right|Home|End|PgUp|PgDn|Del)$`)

// ownRows have keys that belong where they are: the 1989 manual's menu and its
// types of bet, the Marshall's line of chat, and the Gatehouse's gate word.
var ownRows = regexp.MustCompile(`PARI-MUTUAL MENU|W Win  P Place|\d connected, |Gate word`)

// passingLine matches what may cover the row above the strip for a moment.
var passingLine = regexp.MustCompile(`^ ?(Say:|NOT TAKEN)`)

// checkKeys returns the first way in which a screen breaks the rule of one line of keys, or nil.
func checkKeys(s *crt.Screen) error {
	rows := strings.Split(s.String(), "\n")
	shown, err := stripKeys(s)
	if err != nil {
		return err
	}
	above := rows[stripRow-1]
	if passingLine.MatchString(above) { // which takes every key meanwhile
		return nil
	}
	if above != "" && rows[stripRow] != "" {
		return fmt.Errorf("row %d is in use, so a window of 24 rows has no strip", stripRow-1)
	}
	popUp := hasPopUp(s)
	for y := range stripRow {
		keys := hintsOn(s, y, popUp)
		if len(keys) > 1 && !popUp && !ownRows.MatchString(rows[y]) {
			return fmt.Errorf("row %d is a row of keys, which belong on the strip", y)
		}
		shown = append(shown, keys...)
	}
	for i, key := range shown {
		if slices.Contains(shown[:i], key) {
			return fmt.Errorf("the key %s is shown twice", key)
		}
	}
	return nil
}

// A run is some cells of one row that have the same colours.
type run struct {
	attr crt.Attr
	text string
}

// runsOn splits row y where its colours change.
func runsOn(s *crt.Screen, y int) (runs []run) {
	for x := range crt.Width {
		cell := s.Cell(x, y)
		if x == 0 || !continues(cell, runs[len(runs)-1].attr) {
			runs = append(runs, run{attr: cell.Attr()})
		}
		runs[len(runs)-1].text += string(cell.Rune())
	}
	return runs
}

// stripKeys returns the names of the keys on the strip, or an error if a hint has been cut.
func stripKeys(s *crt.Screen) (keys []string, err error) {
	runs := runsOn(s, stripRow)
	for i, label := range runs[1:] {
		if label.attr.Bg() != crt.Cyan {
			continue
		}
		name := runs[i].text
		if !strings.HasSuffix(label.text, " ") {
			return nil, fmt.Errorf("the hint for %s is cut", name)
		}
		keys = append(keys, name)
	}
	return keys, nil
}

// hintsOn returns the keys that Console.Keys has drawn on row y. Under a pop-up, only its own count.
func hintsOn(s *crt.Screen, y int, popUp bool) (keys []string) {
	runs := runsOn(s, y)
	for i, label := range runs[1:] {
		name, spaced := strings.CutSuffix(runs[i].text, " ")
		bg := label.attr.Bg()
		isHint := runs[i].attr == crt.Yellow.On(bg) && label.attr == crt.LightGray.On(bg)
		if isHint && spaced && keyName.MatchString(name) && (!popUp || bg != crt.Black) {
			keys = append(keys, name)
		}
	}
	return keys
}

// hasPopUp reports whether a window is open: a double box on a colour of its own.
func hasPopUp(s *crt.Screen) bool {
	for y := range stripRow {
		for x := range crt.Width {
			cell := s.Cell(x, y)
			if cell.Rune() == '╔' && cell.Attr().Bg() != crt.Black {
				return true
			}
		}
	}
	return false
}

// checkShown keeps the first fault in the keys of a screen that has come to wait.
func (d *driver) checkShown() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.fault != nil {
		return
	}
	if err := checkKeys(&d.screen); err != nil {
		d.fault = fmt.Errorf("%w; the screen showed:\n%s", err, &d.screen)
	}
}

// reportKeys fails the test if any of its screens broke the rule.
func (s *Session) reportKeys() {
	s.driver.mu.Lock()
	defer s.driver.mu.Unlock()
	if s.driver.fault != nil {
		s.t.Errorf("one line of keys: %v", s.driver.fault)
	}
}
