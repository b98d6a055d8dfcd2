// Package punter holds the rules of Punter: seasons of British flat racing,
// played against the bookmaker by one to four players.
//
// A Game changes only through its methods, each of which acts for the player
// whose turn it is. A method that refuses changes nothing, and its error is a
// sentence for that player. What a player has to find out, such as a horse's
// best distance, is not exported.
package punter

import (
	"math/rand/v2"
	"slices"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// The size of a game.
const (
	MaxPlayers    = 4
	NameWidth     = 10 // of a player's name
	Meetings      = 15 // in a season
	RacesAMeeting = 6
	RacesASeason  = Meetings * RacesAMeeting
)

// Nobody is the owner of a horse that no player owns, and stands for no player
// or jockey wherever else one is wanted.
const Nobody = -1

// A Level sets the starting money, and the bookmaker's margin and insight.
type Level int

// The levels.
const (
	Easy Level = iota
	Hard
	Pro
)

var levelNames = []string{"Easy", "Hard", "Pro"}

func (l Level) String() string { return levelNames[l] }

// Bankroll is the money that each player starts with.
func (l Level) Bankroll() money.Cents { return [...]money.Cents{10_000, 2_500, 500}[l] * bookie.Pound }

// Margin is the percentage by which the bookmaker's prices are too short.
func (l Level) Margin() int { return [...]int{10, 18, 25}[l] }

// insight is how much the bookmaker knows, in percent, of a horse's hidden qualities.
func (l Level) insight() points { return [...]points{0, 12, 21}[l] }

// A Goal is a game type: what it takes to win.
type Goal int

// The goals. One player alone plays for Seasons, and several for any other.
const (
	Seasons Goal = iota
	Richest
	Million
	Survival
)

// Fortune is the worth that wins a game of Million.
const Fortune = 1_000_000 * bookie.Pound

func (g Goal) String() string {
	return [...]string{"Season by season", "Most money after one season", "First to £1,000,000", "Last one solvent"}[g]
}

// A Phase says what a game is waiting for.
type Phase int

// The phases.
const (
	Betting    Phase = iota // for bets and business, then Run
	WeighedIn               // for the result to be read, then Continue
	SeasonOver              // for the standings to be read, then Continue or Retire
	GameOver
)

// A Game is the whole state of play. Horses, jockeys and players refer to one
// another by their places in its lists.
type Game struct {
	Level   Level
	Goal    Goal
	Phase   Phase
	Raced   int // races before the current one, over all seasons
	Turn    int
	Players []Player
	Horses  []Horse
	Jockeys []Jockey
	Meeting []Fixture // the six races of the day
	ForSale []int
	Card    []Runner // the current race, by stall
	Finish  []int    // its stalls from first to last, once it is run
	Account []Item   // what it, or the season's end, did to the players' money

	seed uint64
}

// New starts a game for the named players. The goal of a single player is
// always Seasons.
func New(seed uint64, level Level, goal Goal, names []string) (*Game, error) {
	switch {
	case len(names) < 1 || len(names) > MaxPlayers:
		return nil, bookie.Refusef("Punter is for 1 to %d players.", MaxPlayers)
	case len(names) == 1:
		goal = Seasons
	case goal == Seasons:
		return nil, bookie.Refusal("Several players need a game type.")
	}
	g := &Game{Level: level, Goal: goal, seed: seed}
	g.populate()
	for _, name := range names {
		g.Players = append(g.Players, Player{Name: name, Cash: level.Bankroll(), Opening: level.Bankroll()})
	}
	g.openRace()
	return g, nil
}

// Season counts from 1.
func (g *Game) Season() int { return g.Raced/RacesASeason + 1 }

// RaceOfSeason is the number of the current race, from 1 to RacesASeason.
func (g *Game) RaceOfSeason() int { return g.Raced%RacesASeason + 1 }

// RaceOfMeeting is its number on the day, from 1 to RacesAMeeting.
func (g *Game) RaceOfMeeting() int { return g.Raced%RacesAMeeting + 1 }

func (g *Game) meetingOfSeason() int { return g.Raced % RacesASeason / RacesAMeeting }

// Player returns the player whose turn it is.
func (g *Game) Player() *Player { return &g.Players[g.Turn] }

// NextPlayer passes the turn to the next player who is still in.
func (g *Game) NextPlayer() {
	for range g.Players {
		g.Turn = (g.Turn + 1) % len(g.Players)
		if !g.Player().Out {
			return
		}
	}
}

// Waiting returns the players whose turns are still to come, and who have no bet.
func (g *Game) Waiting() []int {
	return slices.DeleteFunc(g.solvent(), func(p int) bool { return p <= g.Turn || g.Players[p].Bet.Stake > 0 })
}

func (g *Game) solvent() []int {
	return slices.DeleteFunc(indexes(g.Players), func(p int) bool { return g.Players[p].Out })
}

func (g *Game) checkBetting() error {
	if g.Phase != Betting {
		return bookie.Refusal("That must wait for the next race.")
	}
	return nil
}

// A purpose picks one of a race's streams of random numbers.
type purpose uint64

const (
	forPopulating purpose = iota
	forEntries
	forBookings
	forTips
	forRunning
	forBreeding
)

// random returns a stream that depends only on the seed, the race and the
// purpose, so that neither asking the tipster nor resuming changes a result.
func (g *Game) random(p purpose) *rand.Rand {
	return rand.New(rand.NewPCG(g.seed, uint64(g.Raced)<<8|uint64(p)))
}

// jitter returns a number within reach of zero, and more often near it.
func jitter(rng *rand.Rand, reach int) int { return rng.IntN(reach+1) - rng.IntN(reach+1) }

func clamp[T ~int](n, least, most T) T { return min(max(n, least), most) }

// indexes returns the places in a list: 0, 1, 2 and so on.
func indexes[T any](list []T) []int {
	places := make([]int, len(list))
	for i := range places {
		places[i] = i
	}
	return places
}
