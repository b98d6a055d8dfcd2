// Package desk has the screens that the Marshall and the players share.
//
// The same screen serves both. The Marshall, who acts for everyone at the
// table, is asked whose business it is; a player is not.
//
// Screens tell the user of a refusal themselves, and leave the display as they
// found it. They return only the console's errors, and never crt.ErrEsc. The
// Ask functions are parts of screens, and do return that.
package desk

import (
	"fmt"
	"unicode/utf8"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/printing"
	"hhr/internal/text/english"
)

// A Desk is a console, and a line to the office for whoever sits at it.
// The console should be listening to the office's news.
type Desk struct {
	C       *crt.Console
	Office  office.Client
	Reports report.Source
	Shop    *printing.Shop // nil where there is no printer

	// Pictures is set for a remote console, which gets simpler ones that it shares with the others.
	Pictures *Pictures
	// Hurry, if set, is what Space does in a race. Otherwise only the Marshall can hurry one.
	Hurry func()
	// Follow, if set, is the post to point out in a race in which the player has no runner.
	Follow int
	// Chat is set where there are remote players to talk to.
	Chat Chat

	talking  bool           // the row of the keys is taken
	reckoned game.Reckoning // the last that was shown
}

// The colours that mean the same on every screen.
const (
	Plain  = crt.LightGray
	Bright = crt.White
	Head   = crt.Yellow
	Note   = crt.LightCyan
	Frame  = crt.Cyan
	Good   = crt.LightGreen
	Bad    = crt.LightRed
)

// KeyRow is the last row that every terminal has. Screens list their keys there.
const KeyRow = 23

// Marshall reports whether it is the Marshall who sits here.
func (d *Desk) Marshall() bool { return d.Office.Actor() == game.Marshall }

// Me is the tag of the player who sits here, and empty for the Marshall.
func (d *Desk) Me() engine.Tag {
	if d.Marshall() {
		return ""
	}
	return engine.Tag(d.Office.Actor())
}

// View returns what everyone may know just now.
func (d *Desk) View() *game.View { return d.Office.View() }

// Begin clears the screen, and draws its title and its keys.
func (d *Desk) Begin(title string, keys ...string) {
	v := d.View()
	d.C.Clear(Plain)
	d.C.Title(title, fmt.Sprintf("MEET %d  RACE %d of %d", v.Meet, v.Race, len(v.Card)))
	d.Keys(keys...)
}

// Keys lists a screen's keys, with F1 if there is room.
func (d *Desk) Keys(keys ...string) {
	const help = "F1 Help"
	d.C.Line(KeyRow, Plain, "")
	d.C.Hot(crt.Rows(KeyRow, 1), 0)
	if d.talking {
		return
	}
	if x := d.C.Keys(1, KeyRow, keys...); x+len(help) < crt.Width {
		d.C.Keys(x, KeyRow, help)
	}
	d.C.Strip(help, "Esc Back", "^C Save and quit")
}

// BesideKeys puts a few words at the right of the keys, unless a line of chat has their row.
func (d *Desk) BesideKeys(words string) {
	if !d.talking {
		d.C.Right(crt.Width-1, KeyRow, Plain, words)
	}
}

// Refuse says why something was not done.
func (d *Desk) Refuse(why error) error {
	d.C.Bell()
	return d.C.Alert("NOT DONE", english.Sentence(why))
}

// Do gives a command, says why if it is refused, and reports whether it was carried out.
func (d *Desk) Do(command game.Command) (bool, error) {
	if _, err := d.Office.Do(command); err != nil {
		return false, d.Refuse(err)
	}
	return true, nil
}

// Try is Do for a screen that goes on the same either way.
func (d *Desk) Try(command game.Command) error {
	_, err := d.Do(command)
	return err
}

// Allowed says why a command would be refused, or returns nil.
func (d *Desk) Allowed(command game.Command) error {
	_, err := d.Office.Quote(command)
	return err
}

// Report shows a report on the screen, with an offer to print it if there is a printer.
func (d *Desk) Report(name string, opt report.Options) error {
	if d.Shop != nil {
		return crt.SkipEsc(d.Shop.ShowReport(d.C, name, d.Reports, opt))
	}
	return crt.SkipEsc(printing.ShowReport(d.C, name, d.Reports, opt))
}

// Popup asks for one of some items in a pop-up menu. Esc gives crt.ErrEsc.
func (d *Desk) Popup(title string, items []crt.Item) (crt.Key, error) {
	defer d.C.Save()()
	width := len(title)
	for _, item := range items {
		width = max(width, utf8.RuneCountInString(item.Label)+7)
	}
	in := d.C.Window(crt.Centered(min(width+5, crt.Width-2), len(items)+2), Bright.On(crt.Blue), title)
	key, err := d.C.Select(&crt.Menu{X: in.X, Y: in.Y, Width: in.W, NoteRow: KeyRow, Items: items})
	if err == nil && key == crt.Esc {
		err = crt.ErrEsc
	}
	return key, err
}
