// Package bulletin says in words what is new at a track, for those who follow it line by line.
// It goes by what the room has seen, and leaves it to its caller to say what can be typed.
package bulletin

import (
	"fmt"
	"slices"
	"time"

	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/shown"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/describe"
)

// A Kind is what an item is about.
type Kind uint8

// The kinds.
const (
	Status   Kind = iota // what the track is doing
	Draw                 // a league's fields are drawn
	Message              // of the day
	Betting              // it has opened, and here is the board
	LastCall             // the off is near
	Lot                  // a horse has come into the ring
	Bidding              // each bid or call makes the last one stale
	Outbid
	Sold
	Draft // somebody else's pick
	Pick  // the user's
	Offer // one that awaits the user
	Deal  // how an offer has ended
	Debt
	Call // a line of the race call
	Ride
	Result
	Prizes
	Chat
)

// An Item is one piece of news. Its text may have several lines.
type Item struct {
	Kind Kind
	Text string

	Offer int         // the number of an Offer
	Mount verbs.Mount // of a Ride
	Race  game.RaceID // of a Result
}

// A Reader finds what one user has not yet been told.
type Reader struct {
	user  verbs.User
	width int
	items []Item

	message  string
	status   string
	board    game.RaceID
	lastCall time.Time // when the latest warning of the off was due
	due      time.Time

	call   heard
	rides  []verbs.Turn
	order  checkpoint
	backed game.RaceID // the last race that the user had tickets on
	posts  []int       // that those were on, to win, place or show
	result game.RaceID
	prizes int      // the number of the meet
	scenes []string // of a prize-giving that is not over

	league league
	market market
	chat   []presence.Line
}

// NewReader returns a reader whose first news is what is going on now, and nothing that is over.
func NewReader(u verbs.User) *Reader {
	m := u.Now()
	r := &Reader{user: u, result: m.LastRun(), chat: u.Chat(), market: market{gone: m.Gone, offerMark: -1}}
	if !inProgress(m.View) {
		r.call = heard{race: m.LastRun(), lines: len(m.Call), moves: moves(m.View)}
	}
	if m.LastMeet != nil && !m.PrizesDue {
		r.prizes = m.LastMeet.Number
	}
	return r
}

// Next returns what is new since the last time, with tables that fit a width.
func (r *Reader) Next(width int) []Item {
	r.width, r.items, r.due = width, nil, time.Time{}
	m := r.user.Now()
	if inProgress(m.View) { // so any result is of the race before
		r.tellResult(m)
		r.tellOrder(m) // ahead of the lines that take it as known
		r.tellCall(m)
		r.tellOrder(m) // for a reader who has only now heard the off
	} else {
		r.tellCall(m)
		r.tellResult(m)
	}
	r.tellPrizes(m)
	r.tellChat()
	r.tellMessage(m)
	if !m.Finishing {
		r.tellSale(m)
		r.tellStatus(m)
		r.tellMarket(m)
	}
	r.tellRides()
	return r.items
}

// Due is when there will be news even if nothing happens at the track, on the office's clock. It is zero for never.
func (r *Reader) Due() time.Time { return r.due }

// Picking reports whether it was the user's pick in the draft, at the last news.
func (r *Reader) Picking() bool { return r.market.picking }

// Repeat makes the next news include all that is going on now.
func (r *Reader) Repeat() {
	r.status, r.rides = "", nil
	r.market = market{gone: r.market.gone, offerMark: -1}
}

func (r *Reader) add(kind Kind, format string, args ...any) {
	r.items = append(r.items, Item{Kind: kind, Text: fmt.Sprintf(format, args...)})
}

func (r *Reader) now() time.Time { return r.user.Track.Office.Now() }

func (r *Reader) tellStatus(m *shown.Moment) {
	status := r.user.Status()
	if m.League != nil {
		r.tellLeague(m, status)
		return
	}
	about := fmt.Sprint(m.Meet, m.Race, status.Words, m.Phase == game.Entering && status.Next.At.IsZero())
	asked, changed := r.status == "", about != r.status
	r.status = about
	open := m.Phase == game.Betting && m.Field.LineUp
	// The board is about to follow the draw, and the call says that they are off.
	passing := m.Field != nil && !open && m.Phase != game.Slips && !m.Paused && !status.Holdup
	race := m.AtHand()
	switch {
	case open && race != r.board:
		r.board, r.lastCall = race, r.now()
		r.add(Betting, "%s\n%s", r.drawBoard(m.View), status.Sentence(r.now()))
	case changed && status.Over:
		r.add(Status, "%s", status.Sentence(r.now()))
	case asked, changed && !passing:
		r.lastCall = r.now() // the status has the time that is left
		r.add(Status, "Race %d: %s", m.Race, status.Sentence(r.now()))
	}
	if open {
		r.tellLastCall(m.Field)
	}
}

func (r *Reader) tellMessage(m *shown.Moment) {
	if m.Message != r.message && m.Message != "" {
		r.add(Message, "%s", describe.Message(m.View))
	}
	r.message = m.Message
}

// warnings are how long before the off the last call is given, the latest first.
var warnings = []time.Duration{10 * time.Second, 30 * time.Second}

func (r *Reader) tellLastCall(f *game.Field) {
	now := r.now()
	if f.HoldsBets(now) { // the status is counting down to the betting
		r.due = f.BetsFrom
		return
	}
	if f.OffAt.IsZero() {
		r.lastCall = time.Time{}
		return
	}
	off := verbs.UntilOff(f)
	given := r.lastCall.IsZero()
	for _, before := range slices.Backward(warnings) {
		at := f.OffAt.Add(-before)
		if at.After(now) {
			r.due = at
			break
		}
		given = given || at.After(r.lastCall)
	}
	if !given {
		return
	}
	r.lastCall = now
	if f.OffAt.Sub(now) > slices.Max(warnings) {
		r.add(LastCall, "%s", off.Sentence(now))
	} else {
		r.add(LastCall, "LAST CALL. %s", off.Sentence(now))
	}
}

// tellChat takes for new whatever follows the lines that it knows, of which some may have been taken out.
func (r *Reader) tellChat() {
	known, lines := r.chat, r.user.Chat()
	r.chat = lines
	for _, line := range lines {
		i := slices.Index(known, line)
		if i >= 0 {
			known = known[i+1:]
			continue
		}
		known = nil
		r.add(Chat, "%s: %s", line.By, line.Text)
	}
}
