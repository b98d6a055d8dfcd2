// Package league has the screens on which a league's player plays ahead:
// the fields of a race day, and the list of what they have lodged.
package league

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/help"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// A raceDay is the screen of a day's drawn races, with one on show.
type raceDay struct {
	*session.Session
	booking betting.Booking
	ridden  []engine.Horse // the player's runners in it
	news    betting.News

	lodged []game.Lodged
	free   money.Cents
}

// RaceDay pages through the day's drawn races from a given one, and lodges bets and claims on them.
// It ends with session.ErrMovedOn if the race on show goes off, or if called holds while no question is open.
func RaceDay(s *session.Session, race int, called func(*game.View) bool) error {
	d := &raceDay{Session: s}
	d.booking.Draw = d.drawBoard
	if !d.turnTo(race) {
		return s.Refuse(errors.New("no race is waiting for bets"))
	}
	defer s.Open(help.RaceDay)()
	defer s.Until(session.ErrMovedOn, func(v *game.View) bool {
		return v.Meet != d.booking.View.Meet || !v.TakesLodging(d.race())
	})()
	s.C.Clear(widgets.Plain)
	defer s.C.Live(d.drawBoard)()
	for {
		d.drawBoard()
		d.drawBelow()
		stop := s.Until(session.ErrMovedOn, called)
		ev, err := s.C.Wait()
		stop()
		if key := ev.Key.Upper(); key == 'S' || key == 'T' {
			ev, err = betting.SlipOrKey(s, ev)
		}
		if err != nil || ev.Key == crt.Esc && d.news.Refused == "" {
			return err
		}
		if err := crt.SkipEsc(d.act(ev)); err != nil {
			return err
		}
		d.lookUp()
	}
}

func (d *raceDay) race() int { return d.booking.View.Race }

// turnTo puts a race on show, and reports whether bets can be lodged on it.
func (d *raceDay) turnTo(race int) (ok bool) {
	var v *game.View
	_ = d.Office.Look(func(q game.Query) { v, ok = q.Ahead(race) }) // it fails only as the track closes
	if ok {
		d.booking.View, d.news = v, betting.News{}
		d.ridden = entries.Ridden(d.Session, v.Field)
		d.lookUp()
	}
	return ok
}

func (d *raceDay) lookUp() {
	_ = d.Office.Look(func(q game.Query) { d.lodged, d.free = q.Lodged(), q.Available() })
}

func (d *raceDay) act(ev crt.Event) (err error) {
	switch key := ev.Key.Upper(); {
	case betting.BeginsSlip(key):
		d.C.Unread(ev)
		d.news, err = d.booking.LodgeBet(d.Session, "")
	case key == crt.Enter:
		d.news, err = d.booking.LodgeBet(d.Session, "")
	case key == crt.Up && d.news.Refused != "":
		d.news, err = d.booking.LodgeBet(d.Session, d.news.Refused)
	case key == crt.Esc:
		d.news = betting.News{}
	case key == crt.Right, key == crt.PgDn, key == crt.Space, key == crt.WheelDown:
		d.turnTo(d.race() + 1)
	case key == crt.Left, key == crt.PgUp, key == crt.WheelUp:
		d.turnTo(d.race() - 1)
	case key == 'C':
		d.news, err = d.booking.LodgeClaim(d.Session)
	case key == 'F':
		return register.FormAhead(d.Session, d.booking.View, 0)
	case key == 'J':
		return entries.OrdersIn(d.Session, d.booking.View.Field)
	case key == 'U', key == 'T':
		d.news = betting.News{}
		return Lodged(d.Session)
	case key == session.MailKey:
		return d.ShowMail()
	case key == crt.Click:
		return d.click(ev.X, ev.Y)
	}
	return err
}

func (d *raceDay) click(x, y int) error {
	if l := d.View().League; l != nil && y == tabRow && x >= firstTab {
		d.turnTo(l.NextRace + (x-firstTab)/tabWidth)
		return nil
	}
	board := d.booking.Board("", nil)
	for post := range d.booking.View.Field.Posts.Posts() {
		if board.Row(post).Contains(x, y) {
			return register.FormAhead(d.Session, d.booking.View, post)
		}
	}
	return nil
}

// The numbers of the day's races take the place of the board's pools.
const (
	tabRow   = raceview.BoardRows - 1
	firstTab = 7
	tabWidth = 3
)

func (d *raceDay) drawBoard() {
	c, l := d.C, d.View().League
	if l == nil {
		return
	}
	board := d.booking.Board("POST "+l.Zone.Clock(l.OffAt(d.race())), d.lodged)
	board.Plain = d.Quality().Lanes()
	board.Draw(&c.Screen, c.Look())

	c.Line(tabRow, widgets.Head.On(crt.Blue), "RACES")
	c.Right(crt.Width-1, tabRow, widgets.Good.On(crt.Blue), "Your own bets ↑")
	for race := l.NextRace; race != 0 && race <= l.Last; race++ {
		attr, tab := widgets.Bright.On(crt.Blue), " "+strconv.Itoa(race)
		if race == d.race() {
			attr, tab = crt.Black.On(crt.LightGray), "►"+strconv.Itoa(race)
		}
		c.Print(firstTab+(race-l.NextRace)*tabWidth, tabRow, attr, crt.Fit(tab, tabWidth))
	}
	if d.news.Text == "" {
		c.Line(betting.NewsRow, widgets.Note, d.postTime(l))
	}
}

func (d *raceDay) postTime(l *game.LeagueView) string {
	if d.View().Paused {
		return "The track is paused. You can still lodge bets."
	}
	return fmt.Sprintf("Race %d is off %s.", d.race(), d.WhenAndIn(l, l.OffAt(d.race())))
}

func (d *raceDay) drawBelow() {
	c := d.C
	betting.ClearBelow(c)
	if d.news.Text != "" {
		d.news.Draw(c)
	}
	if !d.news.Long() {
		c.Printf(1, betting.PromptRow, widgets.Bright, "You have %v to spare. %s", d.free, OnRace(d.lodged, d.race()))
	}
	d.DrawChat(crt.Area(1, betting.NoteRow, crt.Width-2, 1))
	if d.news.Refused != "" {
		d.Keys(betting.RefusedKeys...)
		return
	}
	keys := []string{"Enter Bet", "Right Next", "F Form"}
	if d.booking.View.Conditions().Claiming > 0 {
		keys = append(keys, "C Claim")
	}
	if len(d.ridden) > 0 {
		keys = append(keys, "J Orders")
	}
	d.Keys(slices.Concat(keys, d.WithTalk("U Lodged", "Left Previous"), []string{"Esc Back"})...)
}
