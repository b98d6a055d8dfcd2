package page

import (
	"fmt"
	"net/url"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/office/presence"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/describe"
)

// raceDay returns the view that the first tab has at this step of the day.
func (v *visit) raceDay() view {
	m := v.now
	switch {
	case m.Phase == game.Running || m.Phase == game.Slips:
		return v.race()
	case m.Field != nil:
		return v.board()
	case m.PrizesDue:
		return prizesDue{v.result()}
	case m.Auction != nil:
		return v.ring()
	case m.Night != nil && m.Night.Sharing == game.Drafting:
		return v.draft()
	case v.justClosed() && m.LastMeet.Night:
		return v.final()
	}
	return v.between()
}

// openedFromRace returns what the user has opened from the first tab, or nil if that has had its time.
func (v *visit) openedFromRace() view {
	if v.now.Finishing {
		return nil
	}
	if v.place.Has("result") && v.now.Last != nil && v.now.Phase != game.Running {
		return v.result()
	}
	if !v.takesBets() || v.place.Get("race") != v.raceName() {
		return nil
	}
	if v.place.Has("claim") {
		return v.claims()
	}
	return v.slip()
}

// raceName is the race at hand in an address.
func (v *visit) raceName() string { return itoa(v.now.Meet) + "." + itoa(v.now.Race) }

// inRace returns a place that lasts only as long as the betting on the race at hand.
func (v *visit) inRace(pairs ...string) url.Values {
	return fields(append(pairs, "tab", raceTab, "race", v.raceName())...)
}

func (v *visit) takesBets() bool {
	return v.plays() && v.now.Phase == game.Betting && v.now.Field.LineUp
}

// justClosed reports whether nothing has been run since a meet gave its prizes.
func (v *visit) justClosed() bool {
	return v.now.HasPrizes() && v.now.Night == nil && len(v.now.Results) == 0
}

// A heading names the race at hand, and says what the track is doing.
type heading struct {
	Race, Terms, Status string
	Clock               clock
}

func (v *visit) heading(status verbs.Status) heading {
	c := v.now.Conditions()
	return heading{
		Race:   fmt.Sprintf("RACE %d of %d: %s", v.now.Race, len(v.now.Card), c.Name),
		Terms:  notation.Furlongs(c.Furlongs) + ", purse " + describe.Prizes(c, v.now.Night != nil),
		Status: status.Words, Clock: v.clock(status.Next),
	}
}

// ready returns the button by which a player says that nobody need wait for them.
func (v *visit) ready(status verbs.Status, text string) *button {
	if !v.plays() {
		return nil
	}
	b := &button{ID: "ready", Text: text, Verb: "ready", Fields: fields("step", stepName(presence.StepOf(v.now.View)))}
	if status.Ready {
		b.Verb, b.Text = "unready", fmt.Sprintf("√ Ready (%d of %d)", status.AllSet, status.Present)
		b.Help = "tap to take back"
	}
	return b
}

// board is the tote board, from the draw to the off.
type board struct {
	Heading      heading
	Business     business
	Open         bool // a tap on a runner begins a bet
	Runners      []runner
	Held         string // the user's tickets, in a few words
	Riding       string
	HasRun       bool // a runner shows its last places
	Ready, Rides *button
	Claim        *link
	LastResult   *link
}

func (board) name() string { return "board" }

func (v *visit) board() view {
	status := v.user.Status()
	b := board{Heading: v.heading(status), Business: v.business(), Open: v.takesBets(), Runners: v.starters()}
	b.Riding, b.Rides = v.riding(), v.wishToRide()
	b.HasRun = slices.ContainsFunc(v.now.Field.Starters, func(s game.Starter) bool {
		return !s.Scratched && s.Horse.Outings != engine.Outings{}
	})
	if len(v.now.Results) > 0 {
		b.LastResult = resultLink("Result of race " + itoa(v.now.Last.Race))
	}
	if v.now.Phase == game.Betting || v.now.Paused {
		b.Ready = v.ready(status, "Done betting: I'm ready")
	}
	if !b.Open {
		return b
	}
	for post := range v.now.Field.Posts.Posts() {
		b.Runners[post-1].To = address(v.inRace("posts", itoa(post)))
	}
	own := get(v, v.user.Tickets)
	b.Held = held(own)
	markBacked(b.Runners, own.Open)
	if v.now.Conditions().Claiming > 0 {
		b.Claim = &link{ID: "claim", Text: "Claim a horse in secret", To: address(v.inRace("claim", "any"))}
	}
	return b
}

// between is the wait for the next race's betting.
type between struct {
	Heading      heading
	Business     business
	Waiting      bool // nothing has happened at the track yet
	Next         int
	LastLot      string
	Result       *result
	Final        *final
	Own          []ownHorse // for the night, before its first race
	Runners      []runner
	Ready, Rides *button
	Stable       bool // horses can be bought and entered
}

func (between) name() string { return "between" }

func (v *visit) between() view {
	m, status := v.now, v.user.Status()
	b := between{
		Heading: v.heading(status), Business: v.business(), Ready: v.ready(status, "I'm ready"), Rides: v.wishToRide(),
		Stable: v.plays() && m.Night == nil, Next: m.Race, LastLot: v.lastLot(),
	}
	switch { // the countdown may stand apart from the words, so it names its own subject
	case status.Next.At.IsZero() || len(m.Debts) > 0:
	case m.Night == nil:
		b.Heading.Clock.What = "Entries close in"
	default:
		b.Heading.Clock.What = "Betting opens in"
	}
	entered := slices.ContainsFunc(m.Card, func(r game.CardRace) bool { return r.Announced || len(r.Entries) > 0 })
	b.Waiting = !m.Automatic && m.Night == nil && m.Last == nil && m.Gone == nil && !entered
	switch {
	case len(m.Results) > 0:
		b.Result = v.result()
	case v.justClosed():
		b.Result, b.Final = v.result(), v.final()
	case m.Night != nil && v.plays():
		b.Own = v.ownHorses()
	}
	if m.Night != nil {
		b.Runners = v.drawn(m.Race)
	}
	return b
}
