// Package stewards holds the rules of Steward's Enquiry, a party game in which
// up to eight players buy stables and bet on races of eight horses.
//
// A Game changes only through its methods. One that refuses changes nothing,
// and its error is a sentence for the player.
package stewards

import (
	"math/rand/v2"
	"slices"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// The size of a game.
const (
	MaxRaces   = 20
	MaxPlayers = 8
	Stables    = 8  // and so the runners in a race: stable n's horse is number n
	NameWidth  = 10 // of a player's name
)

// The money.
const (
	Bankroll    = 3000 * bookie.Pound
	StablePrice = 1000 * bookie.Pound
	Bonus       = 5000 * bookie.Pound
	MinStake    = bookie.Pound
	MaxStake    = money.Max // or twenty lucky races could overflow
)

// None stands for no stable, horse or player.
const None = -1

// A Phase says what a game is waiting for.
type Phase int

// The phases.
const (
	Buying  Phase = iota // for each player's Buy
	News                 // for the events to be read, then Continue
	Betting              // for each player's Bet
	Off                  // for Run
	Result               // for the result to be read, then Continue
	Over                 // all the races have been run
	Ruined               // every player is bankrupt
)

const errNotNow = bookie.Refusal("That cannot be done just now.")

// A Player is one of those who share the keyboard.
type Player struct {
	Name     string
	Cash     money.Cents
	Stable   int
	Bankrupt bool

	// The player's part in the current race. There is no bet without a stake.
	Horse int
	Stake money.Cents
}

// A Game is the whole state of play.
type Game struct {
	Races   int // in the game
	Race    int // the current one, from 1
	Phase   Phase
	Turn    int
	Players []Player
	Wins    [Stables]int
	Card    [Stables]Runner
	News    []Item // before the current race
	Verdict Verdict

	// Names are the horses that future races draw on. They are not saved, so
	// an edited stable file takes effect in a game that is under way.
	Names Names

	seed uint64
}

// New starts a game.
func New(seed uint64, races int, players []string, names Names) (*Game, error) {
	if races < 1 || races > MaxRaces {
		return nil, bookie.Refusef("A game has 1 to %d races.", MaxRaces)
	}
	if len(players) < 1 || len(players) > MaxPlayers {
		return nil, bookie.Refusef("A game has 1 to %d players.", MaxPlayers)
	}
	g := &Game{Races: races, Race: 1, Names: names, seed: seed}
	for _, name := range players {
		g.Players = append(g.Players, Player{Name: name, Cash: Bankroll, Stable: None})
	}
	return g, nil
}

// Player returns the player whose turn it is.
func (g *Game) Player() *Player { return &g.Players[g.Turn] }

// Owner returns the player who owns a stable, or None.
func (g *Game) Owner(stable int) int {
	return slices.IndexFunc(g.Players, func(p Player) bool { return p.Stable == stable })
}

// Buy sells the player a stable, or with None, lets the offer pass.
func (g *Game) Buy(stable int) error {
	switch {
	case g.Phase != Buying:
		return errNotNow
	case stable == None:
	case stable < 0 || stable >= Stables:
		return bookie.Refusef("The stables are numbered 1 to %d.", Stables)
	case g.Owner(stable) != None:
		return bookie.Refusef("%s already belongs to %s.", StableName(stable), g.Players[g.Owner(stable)].Name)
	default:
		g.Player().Stable = stable
		g.Player().Cash -= min(StablePrice, g.Player().Cash)
	}
	if !g.passTurn(g.Turn + 1) {
		g.openRace()
	}
	return nil
}

// passTurn gives the turn to the first solvent player from the given one on, and
// reports whether there was one.
func (g *Game) passTurn(from int) bool {
	for i := from; i < len(g.Players); i++ {
		if !g.Players[i].Bankrupt {
			g.Turn = i
			return true
		}
	}
	return false
}

// CheckStake says why the player cannot stake a sum, or returns nil.
func (g *Game) CheckStake(stake money.Cents) error {
	switch {
	case stake < MinStake || !stake.Whole():
		return bookie.Refusal("A stake is in whole pounds, and at least £1.")
	case stake > g.Player().Cash:
		return bookie.Refusef("You have only %s.", bookie.Pounds(g.Player().Cash))
	case stake > MaxStake:
		return bookie.Refusef("The bookmaker's limit is %s.", bookie.Pounds(MaxStake))
	}
	return nil
}

// Bet backs a horse to win.
func (g *Game) Bet(horse int, stake money.Cents) error {
	if g.Phase != Betting {
		return errNotNow
	}
	if horse < 0 || horse >= Stables {
		return bookie.Refusef("The horses are numbered 1 to %d.", Stables)
	}
	if err := g.CheckStake(stake); err != nil {
		return err
	}
	p := g.Player()
	p.Horse, p.Stake = horse, stake
	p.Cash -= stake
	if !g.passTurn(g.Turn + 1) {
		g.Phase = Off
	}
	return nil
}

// Continue moves on from the news to the betting, or from a result to the next
// race or the end.
func (g *Game) Continue() {
	switch {
	case g.Phase != News && g.Phase != Result:
	case !g.passTurn(0):
		g.Phase = Ruined
	case g.Phase == News:
		g.Phase = Betting
	case g.Race < g.Races:
		g.Race++
		g.openRace()
	default:
		g.Phase = Over
		leaders, share := g.Champions()
		for _, stable := range leaders {
			if owner := g.Owner(stable); owner != None {
				g.Players[owner].Cash += share
			}
		}
	}
}

// Champions returns the stables with most winners, and each one's share of the
// bonus.
func (g *Game) Champions() (stables []int, share money.Cents) {
	for stable, wins := range g.Wins {
		if wins == slices.Max(g.Wins[:]) {
			stables = append(stables, stable)
		}
	}
	return stables, Bonus / money.Cents(len(stables))
}

// Winners returns the richest players. If all are bankrupt there are none.
func (g *Game) Winners() []int {
	var winners []int
	for i, p := range g.Players {
		if !p.Bankrupt && !slices.ContainsFunc(g.Players, func(q Player) bool { return q.Cash > p.Cash }) {
			winners = append(winners, i)
		}
	}
	return winners
}

// declareBankrupts puts out those who cannot raise the least stake, and
// returns their names.
func (g *Game) declareBankrupts() (names []string) {
	for i := range g.Players {
		if p := &g.Players[i]; p.Cash < MinStake && !p.Bankrupt {
			p.Cash, p.Bankrupt, p.Stable = 0, true, None
			names = append(names, p.Name)
		}
	}
	return names
}

// A purpose picks one of a race's streams of random numbers.
type purpose uint64

const (
	forNames purpose = iota
	forCard
	forNews
	forRunning
)

// random returns a stream that depends only on the seed, a race and a purpose,
// so that resuming a game changes nothing.
func (g *Game) random(race int, p purpose) *rand.Rand {
	return rand.New(rand.NewPCG(g.seed, uint64(race)<<8|uint64(p)))
}
