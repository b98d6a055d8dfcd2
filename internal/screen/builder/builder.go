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
	"hhr/internal/office"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/glossary"
	"hhr/internal/screen/marshall"
	"hhr/internal/text/english"
)

// A builder is a desk at which the track is being changed.
type builder struct {
	*desk.Desk
	news string // what has just been saved, for the screen that is returned to
}

// A part is one choice on the builder's menu.
type part struct {
	key         crt.Key
	label, note string
	run         func(*builder) error
}

// liveParts may be changed while a meet is being run.
var liveParts = []part{
	{'P', "Programs", "Write programs of races, keep them by name, and choose the one to use.", (*builder).programs},
	{'T', "Today's card", "Add, change and reorder the races of this meet alone.", (*builder).today},
	{'H', "Horses", "Add, rename and re-rate, so that friends can run under their own names.", (*builder).horses},
	{'R', "House rules", "The stake, the crowd, the jockeys' time, and guards against sharp practice.", (*builder).rules},
}

// OfficeItems returns the editors that the Marshall may use in RACES.
func OfficeItems() []marshall.Item {
	items := make([]marshall.Item, len(liveParts))
	for i, p := range liveParts {
		items[i] = marshall.Item{Key: p.key, Label: p.label, Note: p.note, Run: func(d *desk.Desk) error {
			b := &builder{Desk: d}
			if err := p.run(b); err != nil || b.news == "" {
				return err
			}
			return d.C.Alert("SAVED", b.news)
		}}
	}
	return items
}

// The ways in which the menu ends.
var (
	errQuit  = errors.New("quit")
	errReset = errors.New("reset")
)

const menuHelp = `TRACK builds the track that RACES runs on. It is ready to race as it stands, so change only what you like.

In each editor, F2 saves your changes. Esc asks before it drops any, and Ctrl-C saves them and quits.

Only one program at a time can change a track, so quit TRACK before you start RACES. The Marshall's office there has the same editors, but for the course.

For backups, checks, imports and exports, quit and type: track --help`

// menu shows the builder's menu until errQuit, errReset or the end of the console.
func (b *builder) menu(folder string) error {
	defer b.C.Save()()
	b.C.Help("The builder", menuHelp+"\n\nThis track is kept in "+folder)
	glossary.Offer(b.C)
	parts := append([]part{{'C', "Course", "Its name, shape, direction and colours, drawn as you change them.", (*builder).course}}, liveParts...)
	parts = append(parts,
		part{'I', "Printer", "Where print-outs go, the paper, and the test page.", func(b *builder) error { return b.Shop.Setup(b.C) }},
		part{'X', "Reset", "Back to the original conditions. It asks first, and keeps a backup.", func(b *builder) error { return askReset(b.C, folder) }},
		part{'Q', "Quit", "All that you have saved is there for RACES.", (*builder).quit},
	)
	menu := &crt.Menu{X: 2, Y: 12, Width: 76, NoteRow: 21}
	draw := func() {
		about := b.summaries()
		menu.Items = menu.Items[:0]
		for _, p := range parts {
			menu.Items = append(menu.Items, crt.Item{Key: p.key, Label: crt.Fit(p.label, 15) + about[p.key], Note: p.note})
		}
		b.drawMenu()
	}
	defer b.C.Live(draw)()
	for {
		if err := b.Shop.Attend(b.C); err != nil {
			return err
		}
		draw()
		key, err := b.C.Select(menu)
		if b.news = ""; err == nil && key != crt.Esc {
			err = crt.SkipEsc(parts[menu.At].run(b))
		}
		if err != nil {
			return err
		}
	}
}

// summaries says how each part of the track stands, by its key.
func (b *builder) summaries() map[crt.Key]string {
	v, shelf := b.View(), b.shelf()
	rules := "as they first came"
	if v.Rules != game.DefaultRules() {
		rules = "your own"
	}
	return map[crt.Key]string{
		'C': fmt.Sprintf("%s, %s", v.Course.Name, lapWords(v.Course.Shape.Lap)),
		'P': fmt.Sprintf("%d kept; %s is in use", len(shelf.kept), shelf.inUse),
		'T': fmt.Sprintf("%s; race %d is next", english.Count(len(v.Card), "race"), v.Race),
		'H': figures(len(v.Register)) + " in the Register",
		'R': rules,
	}
}

func (b *builder) drawMenu() {
	c := b.C
	b.Begin("TRACK: THE BUILDER", "Enter Choose", "Q Quit")
	c.Strip("F1 Help", "C Course", "P Programs", "H Horses", "R House rules", "Q Quit")
	c.Right(crt.Width-1, desk.KeyRow, desk.Note, b.Shop.Status(c))
	desk.BoardCourse(b.View().Course).Draw(&c.Screen, c.Look(), crt.Rows(1, 10))
	c.DoubleBox(crt.Rows(11, 10), desk.Frame, "BUILDER MENU")
	if b.news != "" {
		b.tell(" DONE ", good, b.news)
	} else {
		b.tell(" NEXT ", good, "Change what you like. Then quit, and start RACES to play on it.")
	}
}

// The colours of a label on the line of news.
var (
	good    = crt.Black.On(crt.Green)
	warning = crt.Black.On(crt.Yellow)
)

// tell writes the line of news, just above the keys.
func (b *builder) tell(label string, a crt.Attr, words string) {
	b.C.Print(b.C.Print(1, desk.KeyRow-1, a, label)+1, desk.KeyRow-1, desk.Bright, words)
}

func (b *builder) quit() error {
	if may, err := b.Shop.MayQuit(b.C); !may {
		return err
	}
	return errQuit
}

// give gives commands in turn, up to the first that is refused.
func (b *builder) give(commands ...game.Command) error {
	for _, command := range commands {
		if _, err := b.Office.Do(command); err != nil {
			return err
		}
	}
	return nil
}

// save is give, with the news to be told if all goes well.
func (b *builder) save(news string, commands ...game.Command) error {
	err := b.give(commands...)
	if err == nil {
		b.news = news
	}
	return err
}

func (b *builder) shelf() shelf {
	return office.Ask(b.Office, func(s game.Sight) shelf {
		kept, inUse := s.Programs()
		return shelf{kept, inUse}
	})
}
