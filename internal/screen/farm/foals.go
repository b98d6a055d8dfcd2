package farm

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/farm/scenery"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

// gettingUp is how long a foal lies beside its dam.
const gettingUp = 1500 * time.Millisecond

// Foals shows each of a player's foals that has yet to be named, and asks for its name.
// It shows nothing if there is none, or if the session does not act for that player.
func Foals(s *session.Session, tag engine.Tag) error {
	if !s.ActsFor(tag) {
		return nil
	}
	t := s.View().Time
	for _, r := range t.Farm(tag) {
		if !r.Unnamed {
			continue
		}
		a := arrival{s: s, time: t, foal: r, up: s.C.Now().Add(gettingUp)}
		if err := a.show(); err != nil {
			return err
		}
	}
	return nil
}

// An arrival is the screen of one new foal.
type arrival struct {
	s    *session.Session
	time *game.Time
	foal studbook.Record
	up   time.Time // when it gets to its feet
}

func (a *arrival) show() error {
	c := a.s.C
	defer widgets.Open(c, "A new foal", help("foal"))()
	c.Drain() // keys that were meant for the last screen are no name
	sound.Play(c, sound.Lullaby)
	name, err := a.askName()
	if errors.Is(err, crt.ErrEsc) {
		return a.s.Try(game.NameFoal{Horse: a.foal.No, Name: a.foal.Name})
	}
	if err != nil {
		return err
	}
	a.up = time.Time{}
	sound.Play(c, sound.Fanfare)
	defer c.Live(func() {
		a.draw(name, "Enter Go on")
		c.Center(21, widgets.Good, fmt.Sprintf("%s comes into training in %d.", name, bloodstock.RacesFrom(a.foal)))
		c.Center(22, widgets.Plain, "Likely best class: "+bloodstock.Likely(a.time, a.foal))
	})()
	_, err = c.Choose(crt.Enter)
	return err
}

func (a *arrival) askName() (string, error) {
	headline := "It's a " + bloodstock.Sex(a.foal) + "!"
	defer a.s.C.Live(func() { a.draw(headline, "Enter Take this name", "Esc Name it later") })()
	p := namePrompt(a.s, a.foal)
	p.X, p.Y, p.Note = 12, 21, crt.Area(12, 22, 67, 1)
	p.Label = "Type a name, or keep this one:"
	return a.s.C.Ask(p)
}

func (a *arrival) draw(headline string, keys ...string) {
	c, t, r := a.s.C, a.time, a.foal
	a.s.BeginWithNote("A FOAL FOR "+strings.ToUpper(a.s.Player(r.Owner).Name), fmt.Sprint("SPRING ", r.Born), keys...)
	color := crt.LightCyan
	if r.Female() {
		color = crt.LightMagenta
	}
	poster.Write(c, crt.Rows(1, 5), color, headline)
	wait := a.up.Sub(c.Now())
	if wait > 0 {
		c.WakeIn(wait)
	}
	scenery.Foaling(c, 17, r, wait <= 0)
	c.Center(18, widgets.Bright, fmt.Sprintf("A %s %s.", bloodstock.Sex(r), bloodstock.Parents(t, r)))
	c.Center(19, widgets.Note, fmt.Sprintf("%s is %s.", pronoun(r), bloodstock.LooksInFull(r.Looks)))
}

func pronoun(r studbook.Record) string {
	if r.Female() {
		return "She"
	}
	return "He"
}

// namePrompt names a young horse as the answer is given, so that a refusal leaves it there to be mended.
func namePrompt(s *session.Session, r studbook.Record) crt.Prompt {
	return crt.Prompt{Label: "Name", Limit: engine.MaxNameLen, Default: r.Name, Check: func(name string) error {
		return s.DoAll(game.NameFoal{Horse: r.No, Name: name})
	}}
}

func rename(s *session.Session, r studbook.Record) error {
	f := ask.NewForm(s, "NAME A HORSE", r.Name+" can have a new name until coming into training.", 1)
	f.Ask(namePrompt(s, r))
	return f.End()
}
