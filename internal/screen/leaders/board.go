package leaders

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/help"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// The parts of the leader board.
var (
	headlineArea = crt.Rows(1, poster.LineRows)
	guestsArea   = crt.Rows(6, 12) // below a row of headings
	outlookArea  = crt.Area(1, 20, crt.Width-2, 3)
)

const nextRaceRow = 19

// Board shows a race night's leader board with some key labels, and returns the first key that is not for paging.
func Board(s *session.Session, keys ...string) (crt.Key, error) {
	defer s.Open(help.LeaderBoard)()
	b := &board{Session: s, keys: keys}
	b.look()
	mine := slices.IndexFunc(b.guests, func(c game.Contender) bool { return c.Tag == s.Me() })
	b.page = max(mine, 0) / guestsArea.H
	defer s.C.Live(b.draw)()
	for {
		ev, err := s.C.Wait()
		switch {
		case err != nil:
			return 0, err
		case b.turn(ev.Key):
			b.draw()
		case ev.Key.Pressed() && ev.Key != crt.Click:
			return ev.Key, nil
		}
	}
}

// BoardPages returns a function to draw each page of the leader board.
func BoardPages(s *session.Session) (pages []func()) {
	b := &board{Session: s}
	b.look()
	for page := range b.pages() {
		pages = append(pages, func() {
			b.page = page
			b.draw()
		})
	}
	return pages
}

type board struct {
	*session.Session
	keys   []string
	page   int
	view   *game.View
	guests []game.Contender
	short  []engine.Tag // those who are due a top-up
}

// look fetches the guests, unless nothing has changed.
func (b *board) look() {
	if v := b.View(); v != b.view {
		b.view, b.guests = v, office.Ask(b.Office, game.Query.Leaderboard)
		b.short = office.Ask(b.Office, game.Query.DueTopUp)
	}
}

func (b *board) pages() int { return max(1, (len(b.guests)+guestsArea.H-1)/guestsArea.H) }

// turn reports whether a key is for paging, and obeys it. The last page leads round to the first.
func (b *board) turn(key crt.Key) bool {
	switch key {
	case crt.Space, crt.PgDn, crt.Down, crt.WheelDown:
		b.page = (b.page + 1) % b.pages()
	case crt.PgUp, crt.Up, crt.WheelUp:
		b.page = (b.page + b.pages() - 1) % b.pages()
	case crt.Home:
		b.page = 0
	case crt.End:
		b.page = b.pages() - 1
	default:
		return false
	}
	return true
}

func (b *board) draw() {
	b.look()
	c, v := b.C, b.view
	keys := b.keys
	if b.pages() > 1 {
		keys = slices.Insert(slices.Clone(keys), min(1, len(keys)), "Space More")
	}
	b.BeginWithNote("LEADER BOARD", progress(v), keys...)
	if len(b.guests) == 0 {
		poster.Center(c, guestsArea, widgets.Bright, "Nobody is at a race night just now.")
		return
	}
	drawHeadline(c, b.guests)
	b.drawGuests()

	drawRule(c, crt.Rows(nextRaceRow, 1), widgets.Head, nextRace(v))
	area := outlookArea
	if chatting(b.Session) {
		area.H--
		drawChat(b.Session)
	}
	sentences := outlook(b.guests, b.short, v.Race == len(v.Card), b.Me())
	for len(sentences) > 1 && len(crt.Wrap(strings.Join(sentences, " "), area.W)) > area.H {
		sentences = sentences[:len(sentences)-1]
	}
	poster.Center(c, area, widgets.Bright, strings.Join(sentences, " "))
}

func (b *board) drawGuests() {
	b.page = min(b.page, b.pages()-1)
	first := b.page * guestsArea.H
	shown := b.guests[first:min(first+guestsArea.H, len(b.guests))]
	t := newTable(b.guests)
	t.drawHead(b.C, guestsArea.Y-1)
	step := 1
	if t.spaced {
		step = 2
	}
	for i, guest := range shown {
		t.drawRow(b.C, guestsArea.Y+i*step, guest, guest.Tag == b.Me())
	}
	if b.pages() > 1 {
		page := fmt.Sprintf("Page %d of %d", b.page+1, b.pages())
		b.C.Right(crt.Width-1, guestsArea.Y+guestsArea.H, widgets.Plain, page)
	}
}

func progress(v *game.View) string {
	switch {
	case v.Night == nil:
		return ""
	case v.Race == 1:
		return fmt.Sprintf("%d RACES TO COME", len(v.Card))
	}
	return fmt.Sprintf("AFTER RACE %d of %d", v.Race-1, len(v.Card))
}

func nextRace(v *game.View) string {
	race, when := v.Conditions(), fmt.Sprint("NEXT, RACE ", v.Race)
	if v.Race == len(v.Card) {
		when = "THE LAST RACE"
	}
	return fmt.Sprintf("%s: %s, for %v", when, race.Name, race.Purse+race.Added)
}

// drawHeadline says who leads, by as much of their name as goes into big letters.
func drawHeadline(c *crt.Console, guests []game.Contender) {
	first, level := guests[0], len(leading(guests))
	color, choices := widgets.Head, []string{"ALL LEVEL"}
	switch {
	case len(guests) == 1:
		color, choices = inkColor(first.Silks), []string{first.Name}
	case level == 1:
		firstName, _, _ := strings.Cut(first.Name, " ")
		color, choices = inkColor(first.Silks), []string{first.Name + " leads", first.Name, firstName + " leads"}
	case level < len(guests):
		choices = []string{"NECK AND NECK"}
	}
	poster.Write(c, headlineArea, color, poster.FirstToFit(c.Look(), headlineArea, choices...))
}
