package meettest

import (
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

// Thinned returns a new track with about one in every thin of the starting horses.
func Thinned(t testing.TB, thin int) *game.State {
	t.Helper()
	state := New(t).State
	state.ReplaceHorses(state.Horses.Select(func(h engine.Horse) bool { return int(h.ID-1)%thin == 0 }))
	return state
}

// A Marshall gives commands to a state, and hands on the events of each.
// Its races are quick, for tests of what is kept on disk.
type Marshall struct {
	T     testing.TB
	State *game.State
	Keep  func(events []game.Event)
}

// Do gives a command that must be accepted.
func (m Marshall) Do(c game.Command) {
	m.T.Helper()
	m.Keep(give(m.T, m.State, game.Marshall, c))
}

// Seat brings in JH, who buys horse #1, and ZOE, who plays with chips.
func (m Marshall) Seat() {
	m.T.Helper()
	m.Do(game.Join{Player: game.Player{Tag: "JH", Name: "=Jo"}})
	m.Do(game.Join{Player: game.Player{Tag: "ZOE", Name: "Zoë", Chips: true}})
	m.Do(game.OpenAuction{Horse: 1})
	m.Do(game.Bid{Horse: 1, For: "JH", Amount: m.State.Horses[0].Value()})
	for m.State.View().Auction != nil {
		m.Do(game.Gavel{})
	}
}

// Open draws a field and takes a bet from each player, and one from a bearer.
func (m Marshall) Open() {
	m.T.Helper()
	m.Do(game.CloseEntries{Random: true, Size: 4})
	m.Do(game.OpenBetting{})
	// A real line takes thousands of trial races to make.
	const text = `line {"odds":[200,250,300,350],"crowd":{"W1":500,"W2":400},"double":{}}`
	line := must.Get(game.ParseEvent([]byte(text), game.Format))
	must.Do(m.T, m.State.Apply(line))
	m.Keep([]game.Event{line})
	for i, tag := range []engine.Tag{"JH", "ZOE", ""} {
		m.Do(winBet(tag, 10*money.Dollar, uint8(1+i%2)))
	}
}

func winBet(tag engine.Tag, amount money.Cents, post uint8) game.Bet {
	return game.Bet{For: tag, Bet: tote.Bet{Type: tote.Win, Amount: amount, Pick: tote.Pick{post}}}
}

// Run runs the race that is open, and settles it.
func (m Marshall) Run() { runRace(m.State, m.Do) }
