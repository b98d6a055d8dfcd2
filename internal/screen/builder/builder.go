// Package builder is the full-screen side of TRACK: the course, the programs,
// the horses, the house rules, the printer and the reset.
//
// Each editor works on a draft, and saves it by giving the Marshall's commands
// to an office. So the same editors serve RACES; see [OfficeItems].
package builder

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/glossary"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// A builder is the Marshall's session, while it changes the track.
type builder struct {
	*session.Session
	backUp  BackUp
	message string // what has just been saved, for the screen that is returned to
}

// A BackUp keeps a copy of the track, and returns its path. It is nil for a track that has no files.
type BackUp func() (string, error)

var help = phrase.Help("builder")

// noteOn returns the note on one line of a screen.
func noteOn(screen, label string) string { return help(screen + ": " + label) }

// The colours of a message's label.
var (
	good    = crt.Black.On(crt.Green)
	warning = crt.Black.On(crt.Yellow)
)

const messageRow = widgets.KeyRow - 1

func (b *builder) drawMessage(label string, a crt.Attr, words string) {
	x := b.C.Print(1, messageRow, a, label)
	b.C.Print(x+1, messageRow, widgets.Bright, words)
}

// save gives commands in turn, up to the first that is refused. If none is, it leaves a message.
// It shows what any of them has paid to a player with chips, for the Marshall to hand over.
func (b *builder) save(message string, commands ...game.Command) error {
	for _, command := range commands {
		receipt, err := b.Office.Do(command)
		if err != nil {
			return err
		}
		if len(payments.ChipTasks(receipt)) > 0 {
			_ = payments.Show(b.Session, "SAVING", receipt) // a console that has ended must not stop the rest
		}
	}
	b.message = message
	return nil
}

// An entry is one choice on the builder's menu.
type entry struct {
	key   crt.Key
	label string
	run   func(*builder) error
}

// liveEntries may be used while a meet is being run.
var liveEntries = []entry{
	{'P', "Programs", (*builder).programs},
	{'T', "Today's card", (*builder).today},
	{'H', "Horses", (*builder).horses},
	{'R', "House rules", (*builder).rules},
}

// OfficeItems returns the editors that the Marshall may use in RACES.
func OfficeItems(backUp BackUp) []session.Item {
	items := make([]session.Item, len(liveEntries))
	for i, e := range liveEntries {
		run := func(s *session.Session) error { return e.runInRaces(&builder{Session: s, backUp: backUp}) }
		items[i] = session.Item{Key: e.key, Label: e.label, Note: noteOn("menu", e.label), Run: run}
	}
	return items
}

func (e entry) runInRaces(b *builder) error {
	if err := e.run(b); err != nil || b.message == "" {
		return err
	}
	return b.C.Alert("SAVED", b.message)
}

// errReset ends the menu, so that the track can be closed and reset.
var errReset = errors.New("reset")

// menu shows the builder's menu until session.ErrQuit, errReset or the end of the console.
func (b *builder) menu(folder string) error {
	defer widgets.Open(b.C, "The builder", help("menu")+"\n\nThis track is kept in "+folder)()
	glossary.Offer(b.C, b.View)
	entries := append([]entry{{'C', "Course", (*builder).course}}, liveEntries...)
	entries = append(entries,
		entry{'I', "Printer", func(b *builder) error { return b.Printing.Setup(b.C) }},
		entry{'X', "Reset", func(b *builder) error { return askReset(b.C, folder) }},
		entry{'Q', "Quit", func(b *builder) error { return session.Quit(b.Session) }},
	)
	menu := &crt.Menu{X: 2, Y: 12, Width: 76, NoteRow: 21, Items: make([]crt.Item, len(entries))}
	draw := func() {
		about := b.summaries()
		for i, e := range entries {
			label := crt.Fit(e.label, 15) + about[e.key]
			menu.Items[i] = crt.Item{Key: e.key, Label: label, Note: noteOn("menu", e.label)}
		}
		b.drawMenu()
	}
	defer b.C.Live(draw)()
	return b.MainMenu(menu, draw, func(key crt.Key) error {
		b.message = ""
		if key == crt.Esc {
			return nil
		}
		return entries[menu.At].run(b)
	})
}

// summaries says how each part of the track stands, by its key.
func (b *builder) summaries() map[crt.Key]string {
	v := b.View()
	kept, inUse := b.Programs()
	rules := "as they first came"
	if v.Rules != game.DefaultRules() {
		rules = "your own"
	}
	return map[crt.Key]string{
		'C': fmt.Sprintf("%s, %s", v.Course.Name, lapWords(v.Course.Shape.Lap)),
		'P': fmt.Sprintf("%d kept; %s is in use", len(kept), inUse),
		'T': fmt.Sprintf("%s; race %d is next", english.Count(len(v.Card), "race"), v.Race),
		'H': withCommas(len(v.Register)) + " in the Register",
		'R': rules,
	}
}

func (b *builder) drawMenu() {
	c := b.C
	b.Begin("TRACK: THE BUILDER", "Enter Choose", "Q Quit")
	c.Status(b.Printing.Status(c))
	racecard.Course(b.View().Course).Draw(&c.Screen, c.Look(), crt.Rows(1, 10))
	c.DoubleBox(crt.Rows(11, 10), widgets.Frame, "BUILDER MENU")
	if b.message != "" {
		b.drawMessage(" DONE ", good, b.message)
	} else {
		b.drawMessage(" NEXT ", good, "Change what you like. Then quit, and start RACES to play on it.")
	}
}
