package game

import (
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
	"hhr/internal/game/night"
)

// A View is what everyone may know, at one moment. Any number of goroutines
// share one, so nothing that it holds or points to may be changed.
// All its deadlines are zero during a pause.
type View struct {
	Register engine.Register
	Course   Course
	Rules    Rules
	Mode     Mode
	Tempo    Tempo

	Automatic bool // the computer is the Marshall
	Paused    bool
	Resumed   time.Time // when a pause last began or ended; countdowns run from no earlier
	Players   int       // not counting the retired
	Trainers  int       // how many of them have a trainer making their entries

	Night   *Night      // nil unless today's meet is a race night
	League  *LeagueView // nil unless the races go by a calendar
	Time    *Time       // nil unless horses age
	Message string      // of the day
	Meet    int
	Program string     // the name of today's card
	Card    []CardRace // with the fees that an entry would pay
	Race    int        // on or next, from 1
	Phase   Phase
	Field   *Field // nil until entries close
	Debts   []DebtDue

	Auction    *Auction
	NextCall   time.Time // of the auction, if the clock makes them
	RingCloses time.Time // when the high bid wins whatever the calls, if the auction has a limit
	Gone       *Auction  // the last auction, as it ended
	Requests   []Request
	OfferLife  time.Duration // from when one is made
	OfferMark  int           // changes whenever an offer is made, answered or dropped
	MailMark   int           // changes whenever any box of mail does

	Results  []Result // of this meet, without their frames
	Last     *Result  // the last race, whole, even if it was of the last meet
	LastMeet *MeetSummary
}

// A DebtDue is a debt, with the time at which the cheapest horse goes.
type DebtDue struct {
	Debt
	Deadline time.Time
	AtTable  bool // the Marshall gives the debtor's commands
}

// A Field is the race whose entries have closed.
type Field struct {
	Starters []Starter // by post from 1, with those scratched
	Posts    tote.Field
	Form     handicap.Race // as a bettor reads it
	Jockeys  bool
	LineUp   bool // the line and the crowd's money are in, so bets can be taken
	Handle   map[tote.Type]money.Cents
	Tickets  int
	BetsDown bool      // so there is no more scratching
	Double   bool      // the Daily Double is on sale
	BetsFrom time.Time // remote and computer bets wait until then, or until BetsDown
	OffAt    time.Time // if the last call has been given, or the track is a league

	SecondLeg []Runner // race 2's field by post, if the Daily Double is on sale and that has been drawn

	Frames   []race.Frame // so far, once they are off
	Moved    time.Time
	NextMove time.Time  // at the latest
	Reins    tote.Field // the posts that are being ridden
	Asks     []Ask      // the riders who have yet to choose
}

// HoldsBets reports whether remote and computer players' bets must still wait, so that owners can scratch.
func (f *Field) HoldsBets(now time.Time) bool { return !f.BetsDown && f.BetsFrom.After(now) }

// AsSold returns a bet as the window would sell it, so that it can be checked and costed beforehand.
func (f *Field) AsSold(b tote.Bet) tote.Bet {
	return withSecondLeg(b, tote.FullField(len(f.SecondLeg)))
}

// ClaimedAtValue returns the posts of the runners that cost more than the claiming price.
func (f *Field) ClaimedAtValue() (posts tote.Field) {
	for post := range f.Posts.Posts() {
		if f.Starters[post-1].ClaimAt > 0 {
			posts = posts.With(post)
		}
	}
	return posts
}

// Leader returns the runner in front in the latest frame. They must be off.
func (f *Field) Leader() Starter { return f.Starters[f.Frames[len(f.Frames)-1].Horses[0].Post-1] }

// A Starter is a runner on the tote board.
type Starter struct {
	Runner
	Rider            Player       // who acts for its owner; zero for a Track horse
	Partners         []engine.Tag // the players who own it or share in it
	Odds             tote.Odds    // the line, until it is backed
	Win, Place, Show money.Cents
}

// AsksToRide reports whether a person who acts for the runner has asked for jockeys.
func (s Starter) AsksToRide() bool { return !s.Scratched && s.Rider.Rides && !s.Rider.Computer() }

// Conditions returns the terms of the race on or next.
func (v *View) Conditions() engine.Conditions { return v.Card[v.Race-1].Conditions }

// UsualBet is the amount of a bet that names none.
func (v *View) UsualBet() money.Cents {
	if v.Night != nil {
		return night.UsualBet
	}
	return tote.MinBet
}

// Announced is how many of today's races have been announced.
func (v *View) Announced() (n int) {
	for _, r := range v.Card {
		if r.Announced {
			n++
		}
	}
	return n
}

// InDebt reports whether a player must cash in horses before entries can close.
func (v *View) InDebt(tag engine.Tag) bool {
	return slices.ContainsFunc(v.Debts, func(d DebtDue) bool { return d.Tag == tag })
}

// CardProgram returns today's card as a program, with the fees that an entry would pay.
func (v *View) CardProgram() engine.Program { return (&meet{Name: v.Program, Card: v.Card}).program() }

// View returns the public view of the state as it stands. It costs the same however many have bet.
func (s *State) View() *View {
	v := &View{
		Register: s.Horses, Course: s.course, Rules: s.rules, Mode: s.Mode, Tempo: s.tempo(),
		Automatic: s.automatic(), Paused: s.pause.On, Resumed: s.pause.Since, Players: len(s.active),
		Meet: s.meet.Number, Program: s.meet.Name, Card: s.meet.Card, Race: s.meet.Race, Phase: Entering,
		Auction: s.market.Auction, Gone: s.market.Gone, Requests: s.market.Requests, OfferMark: s.offerChanges,
		MailMark: s.mailChanges, Trainers: s.trainers,
		Results: s.meet.Results, Last: s.lastResult, LastMeet: s.lastMeet, Night: s.meet.Night,
		League: s.leagueView(), Message: s.message, OfferLife: s.offerLife(), Time: s.time,
	}
	if s.rules.Tough {
		v.Card = make([]CardRace, len(s.meet.Card))
		for i, r := range s.meet.Card {
			r.Conditions = s.conditions(i + 1)
			v.Card[i] = r
		}
	}
	if a := v.Auction; a != nil && a.Every > 0 {
		v.NextCall = s.due(a.Since, a.Every)
	}
	v.RingCloses = s.ringCloses()
	if s.field != nil {
		v.Phase, v.Field = s.field.Phase, s.fieldView()
		return v
	}
	if s.closing != nil {
		v.Phase = Closing
	}
	for _, d := range s.debts {
		v.Debts = append(v.Debts, DebtDue{d, s.due(d.Since, LiquidationWait), s.players[d.Tag].AtTable()})
	}
	return v
}

func (s *State) fieldView() *Field {
	f := s.field
	v := &Field{
		Starters: make([]Starter, len(f.Runners)), Posts: f.posts(), Jockeys: f.Jockeys, LineUp: f.Crowd != nil,
		Handle: s.handle(), BetsDown: s.betsDown() || s.league != nil, Double: s.sellsDouble(), BetsFrom: f.BetsFrom,
		Form: s.printedRace(), SecondLeg: s.secondLegRunners(),
	}
	for _, l := range s.openLists() {
		v.Tickets += len(l.tickets)
	}
	for i, r := range f.Runners {
		on := func(pool tote.Type) money.Cents {
			return f.pools.On(tote.Wager{Pool: pool, Pick: tote.Pick{uint8(r.Post)}})
		}
		starter := Starter{Runner: r, Odds: f.odds(r), Win: on(tote.Win), Place: on(tote.Place), Show: on(tote.Show)}
		if r.Horse.Owner != engine.Track {
			starter.Partners = s.partners(r.Horse.Owner)
			if p, err := s.agent(r.Horse.Owner); err == nil {
				starter.Rider = p.Player
			}
		}
		v.Starters[i] = starter
	}
	switch {
	case s.league != nil && f.Run == nil:
		v.OffAt = s.unlessPaused(s.offAt())
	case f.LastCall != nil:
		v.OffAt = s.due(f.LastCall.Since, f.LastCall.Wait)
	}
	if r := f.Run; r != nil {
		v.Frames, v.Moved, v.NextMove = r.Frames, r.Moved, s.nextMove()
		v.Reins, v.Asks = r.Reins, r.Asks
	}
	return v
}
