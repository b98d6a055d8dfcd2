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
	case m.League != nil:
		return v.day()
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
	result := v.askedResult()
	if result != nil {
		return result
	}
	w, ok := v.window()
	switch {
	case !ok:
		return nil
	case v.place.Has("form"):
		return v.formGuide(w)
	case v.place.Has("claim") && v.plays():
		return v.claims(w)
	case v.place.Has("posts") && v.plays():
		return v.slip(w)
	case w.ahead:
		return v.field(w)
	}
	return nil
}

// raceName is the race at hand in an address.
func (v *visit) raceName() string { return v.nameOf(v.now.Race) }

func (v *visit) nameOf(race int) string { return writeRace(game.RaceID{Meet: v.now.Meet, Race: race}) }

// inRace returns a place that lasts only as long as the betting on a race.
func (v *visit) inRace(race int, pairs ...string) url.Values {
	return fields(append(pairs, "tab", raceTab, "race", v.nameOf(race))...)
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
	h := v.headingOf(v.now.Race)
	h.Status, h.Clock = status.Words, v.clock(status.Next)
	return h
}

func (v *visit) headingOf(race int) heading {
	c := v.now.Card[race-1].Conditions
	return heading{
		Race:  fmt.Sprintf("RACE %d of %d: %s", race, len(v.now.Card), c.Name),
		Terms: notation.Furlongs(c.Furlongs) + ", purse " + describe.Prizes(c, v.now.Night != nil),
	}
}

// ready returns the button by which a player says that nobody need wait for them.
func (v *visit) ready(status verbs.Status, text string) *button {
	if !v.plays() || v.now.League != nil {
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
	Lodged       string // and what they have lodged on it
	Riding       string
	HasRun       bool // a runner shows its last places
	Ready, Rides *button
	Claim        *link
	LastResult   *link
	Later        []link // a league's other races of the day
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
	b.Later = v.laterRaces()
	if !b.Open {
		return b
	}
	for post := range v.now.Field.Posts.Posts() {
		b.Runners[post-1].To = address(v.inRace(v.now.Race, "posts", itoa(post)))
	}
	own := get(v, v.user.Tickets)
	b.Held = held(own)
	markBacked(b.Runners, own.Open)
	b.Lodged = v.markLodged(b.Runners, v.now.Race)
	b.Claim = v.claimLink(v.now.Race)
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
	News         *link
	Reminders    []link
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
	case v.cameAfterLast():
	case len(m.Results) > 0:
		b.Result = v.result()
	case v.justClosed():
		b.Result, b.Final = v.result(), v.final()
	case m.Night != nil && v.plays():
		b.Own = v.ownHorses()
	}
	if b.Result != nil {
		v.sawLast()
	}
	b.News, b.Reminders = v.newsLink(), v.reminders()
	if m.Night != nil {
		b.Runners = v.drawn(m.Race)
	}
	return b
}
