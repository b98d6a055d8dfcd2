// Package away shows a player what happened while they were away: the races that they missed, unspoilt
// if they wish, and then a page of their news.
//
// Nothing is marked as read until it has been on the screen and a key has followed.
package away

import (
	"errors"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report/recap"
	"hhr/internal/screen/session"
	"hhr/internal/text/cp437"
	"hhr/internal/text/phrase"
)

// Key opens the news from the home screen.
const Key = '!'

var help = phrase.Help("away")

// A Reader is one session's reading of its player's news.
type Reader struct {
	s    *session.Session
	due  bool
	live recap.Shown
}

// Arrive returns the reader of a player who has just come in.
func Arrive(s *session.Session) *Reader {
	n := &Reader{s: s}
	if s.View().League == nil {
		return n
	}
	r := n.lookUp()
	n.due = r.Any()
	if !n.due && r.Since.IsZero() {
		n.mark(game.ReadNews{Through: r.Through}) // so that their first news has a place and worth to go by
	}
	return n
}

// Leave is for a player who quits. If they have no news, the next goes by their place and worth as they are now.
func (n *Reader) Leave() {
	n.Attend()
	if n.s.View().League == nil {
		return
	}
	r := n.lookUp()
	if !r.Any() {
		n.mark(game.ReadNews{Through: r.Through})
	}
}

// Due reports whether the visit has still to open on the news.
func (n *Reader) Due() bool { return n.due }

// Open opens the visit on the news. If a race cuts that short, it is still due.
func (n *Reader) Open() error {
	var err error
	r := n.lookUp()
	if r.Any() { // another session may have read it by now
		err = n.show(r, nil)
	}
	n.due = errors.Is(err, session.ErrMovedOn)
	return err
}

// Show shows the news, and below it what has been read before.
func (n *Reader) Show() error {
	r := n.lookUp()
	return n.show(r, r.Earlier)
}

func (n *Reader) show(r recap.Recap, earlier []game.Item) error {
	if r.View == nil { // the track has closed
		return nil
	}
	if len(r.Races()) > 0 {
		if err := n.offerRaces(r); err != nil {
			return err
		}
	}
	return n.showPage(r, earlier)
}

// Shown notes that the player is being shown the end of a race.
func (n *Reader) Shown(race game.RaceID) { n.live.Add(race, n.s.C.Now()) }

// Attend says that the player has pressed a key, and so has seen the races that they were lately Shown.
func (n *Reader) Attend() {
	races := n.live.Confirm(n.s.C.Now())
	if len(races) > 0 {
		n.see(recap.About(office.Ask(n.s.Office, game.Query.UnreadItems), races...))
	}
}

// Unseen returns those of the player's unread items that are not of a race which they were lately Shown.
func (n *Reader) Unseen(unread []game.Item) []game.Item {
	live := n.live.Lately(n.s.C.Now())
	return slices.DeleteFunc(slices.Clone(unread), func(item game.Item) bool {
		return slices.Contains(live, item.RaceID())
	})
}

// Notice returns a line of a width that tells of the player's unread items, or nothing if none is news to them.
// It gives no result away.
func (n *Reader) Notice(unread []game.Item, width int) string {
	words := recap.Headline(n.Unseen(unread))
	if words == "" {
		return ""
	}
	const long, short, cut = " Press ! for your news.", " Press !", " ..."
	for _, text := range []string{words + long, words + short} {
		if cp437.Width(text) <= width {
			return text
		}
	}
	return crt.Wrap(words, width-len(cut+short))[0] + cut + short
}

func (n *Reader) lookUp() recap.Recap {
	now := n.s.C.Now()
	return office.Ask(n.s.Office, func(q game.Query) recap.Recap { return recap.Of(q, now) })
}

func (n *Reader) see(items []game.Item) {
	if len(items) > 0 {
		n.mark(recap.Seen(items))
	}
}

func (n *Reader) mark(c game.Command) {
	_, _ = n.s.Office.Do(c) // if it fails, they are only told the same again
}
