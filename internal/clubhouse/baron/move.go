package baron

import "fmt"

// A Verb is a kind of move.
type Verb uint8

// The verbs, with the fields of Move that they use.
const (
	// These are the Actor's, each in its own phase.
	Roll  Verb = iota
	Force      // Dice, each from 0 to 9
	Bail
	Continue
	Buy
	Decline
	Next
	Pay
	GoBankrupt
	Bid // Amount; for a building, also the Square where it would go
	Pass
	Accept
	Reject

	// Award reports an auction settled by word of mouth: Who won it (Bank for
	// no sale), the Amount and, for a building, the Square.
	Award

	// Business is open to any player, in turn or out of it.
	Build    // Square
	Demolish // Square
	Mortgage // Square
	Redeem   // Square
	AuctionHouse
	AuctionHotel
	Propose // Deal
	Retire

	// These control the game as a whole.
	SetAuto   // Value, 0 or 1
	SetOption // Option, Value
	Finish    // ends the game now, in favour of the richest

	Verbs // how many there are
)

// A Move is one step of play.
type Move struct {
	Verb   Verb
	Who    Seat
	Square int
	Amount Dollars
	Dice   [2]int
	Deal   Deal
	Option Option
	Value  int
}

// A Refusal says, in words for a player, why something cannot be done.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

const (
	errNotNow     = Refusal("That cannot be done just now.")
	errNotPlaying = Refusal("That player is not in the game.")
	errNotYours   = Refusal("That lot is not yours.")
)

// A ShortError refuses a move only for want of ready cash.
type ShortError struct {
	Who  Seat
	Name string
	Need Dollars // the whole sum
	Has  Dollars
}

func (e *ShortError) Error() string {
	return fmt.Sprintf("%s needs %v, and has only %v.", e.Name, e.Need, e.Has)
}

// Play makes a move and returns what came of it. A move that is refused, with
// a [Refusal] or a [ShortError], changes nothing.
func (g *Game) Play(m Move) ([]Event, error) {
	if err := g.checkTiming(m); err != nil {
		return nil, err
	}
	var events []Event
	g.events = &events
	err := g.apply(m)
	if err == nil {
		g.auctionEstate()
	}
	g.events = nil
	return events, err
}

func (g *Game) emit(e Event) { *g.events = append(*g.events, e) }

// checkTiming checks that a move comes from the right player at the right time.
func (g *Game) checkTiming(m Move) error {
	phase := g.Phase()
	switch {
	case m.Verb == SetOption && m.Option < Sound && (phase == Bidding || phase == Dealing):
		return Refusal("The rules cannot change under a bid or an offer.")
	case m.Verb == SetOption:
		return nil
	case phase == Over:
		return Refusal("The game is over.")
	case g.Count < 2:
		return Refusal("The game needs at least two players.")
	case m.Square < 0 || m.Square >= Squares:
		return Refusal("There is no such square.")
	case m.Verb < Award && m.Who != g.Actor():
		return refuse("It is %s's move.", g.Name(g.Actor()))
	case m.Verb > Award && !g.Playing(m.Who):
		return errNotPlaying
	}
	var timely bool
	switch m.Verb {
	case Roll, Force, Bail:
		timely = phase == Rolling
	case Continue:
		timely = phase.Automatic()
	case Buy, Decline:
		timely = phase == Buying
	case Next:
		timely = phase == Ending
	case Pay, GoBankrupt:
		timely = phase == Owing
	case Bid, Pass, Award:
		timely = phase == Bidding
	case Accept, Reject:
		timely = phase == Dealing
	case Build, Demolish, Mortgage, Redeem, Propose:
		timely = phase <= Owing
	case AuctionHouse, AuctionHotel, Retire, Finish:
		timely = g.Idle()
	case SetAuto:
		timely = true
	}
	if !timely {
		return errNotNow
	}
	return nil
}

// Idle reports whether nothing is pending but the next roll or the next player.
func (g *Game) Idle() bool {
	phase := g.Phase()
	return phase == Rolling || phase == Ending
}

func (g *Game) apply(m Move) error {
	switch m.Verb {
	case Roll:
		g.roll(g.DiceStream.Throw())
	case Force:
		return g.force(m.Dice)
	case Bail:
		return g.bail()
	case Continue:
		g.proceed()
	case Buy:
		return g.buy()
	case Decline:
		g.decline()
	case Next:
		g.next()
	case Pay:
		return g.payDebt()
	case GoBankrupt:
		return g.goBankrupt()
	case Bid:
		return g.bid(m.Who, m.Amount, m.Square)
	case Pass:
		g.pass(m.Who)
	case Award:
		return g.award(m.Who, m.Amount, m.Square)
	case Accept:
		g.accept()
	case Reject:
		g.reject()
	case Build:
		return g.build(m.Who, m.Square)
	case Demolish:
		return g.demolish(m.Who, m.Square)
	case Mortgage:
		return g.mortgage(m.Who, m.Square)
	case Redeem:
		return g.redeem(m.Who, m.Square)
	case AuctionHouse:
		return g.auctionBuilding(m.Who, OneHouse)
	case AuctionHotel:
		return g.auctionBuilding(m.Who, OneHotel)
	case Propose:
		return g.propose(m.Who, m.Deal)
	case Retire:
		g.retire(m.Who)
	case SetAuto:
		g.Players[m.Who].Auto = m.Value != 0
		g.emit(Event{Kind: AutoSet, Who: m.Who, N: m.Value})
	case SetOption:
		return g.setOption(m.Option, m.Value)
	case Finish:
		g.finish()
	}
	return nil
}
