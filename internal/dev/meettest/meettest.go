// Package meettest plays meets on the starting track, always alike, for tests.
package meettest

import (
	"io/fs"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
)

// Day is when everything happens.
var Day = time.Date(1989, time.May, 6, 13, 0, 0, 0, time.UTC)

var env = game.Env{Now: Day}

// A Track is a new track, on which the Marshall gives every command.
type Track struct {
	*game.State
	Results []game.Result // every race run, with its frames

	t testing.TB
}

// New returns the starting track.
func New(t testing.TB) *Track {
	return &Track{State: must.Get(starter.Track()), t: t}
}

// Must gives commands, and fails the test if one is refused.
func (k *Track) Must(commands ...game.Command) {
	k.t.Helper()
	for _, c := range commands {
		for _, e := range give(k.t, k.State, game.Marshall, c) {
			if r, ok := game.ResultOf(e); ok {
				k.Results = append(k.Results, r)
			}
		}
	}
}

// give gives a command that must be accepted, and returns its events.
func give(t testing.TB, state *game.State, by game.Actor, c game.Command) []game.Event {
	t.Helper()
	events, err := state.Do(by, c, env)
	if err != nil {
		t.Fatalf("%#v: %v", c, err)
	}
	return events
}

// Draw fills the next race to the given size, and opens the betting on it.
func (k *Track) Draw(size int) {
	k.t.Helper()
	k.Must(game.CloseEntries{Random: true, Size: size})
	give(k.t, k.State, game.Office, k.LineJob(env).Run())
	k.Must(game.OpenBetting{})
}

// Run runs the race that has been drawn, and returns its result.
func (k *Track) Run() game.Result {
	k.t.Helper()
	runRace(k.State, func(c game.Command) { k.Must(c) })
	return k.Results[len(k.Results)-1]
}

// runRace has do give the commands that run the race at hand, and settle it.
func runRace(state *game.State, do func(game.Command)) {
	do(game.Off{})
	for state.View().Phase == game.Running {
		do(game.Hurry{})
	}
	if state.View().Phase == game.Slips {
		do(game.MakeOfficial{})
	}
}

// Result returns a race that has been run, as a store would.
func (k *Track) Result(meet, race int) (game.Result, error) {
	for _, r := range k.Results {
		if r.Meet == meet && r.Race == race {
			return r, nil
		}
	}
	return game.Result{}, fs.ErrNotExist
}

// Players are those of a track that Played makes.
var Players = []game.Player{
	{Tag: "AMY", Name: "Amy Twenty Letters X"}, {Tag: "JH", Name: "Jo Hill"}, {Tag: "BO", Name: "Bo"},
}

// Played returns a track with a card of four races, on which the Players have
// bought, entered, bet and claimed for some meets.
func Played(t testing.TB, meets int) *Track {
	t.Helper()
	k := New(t)
	card := k.View().CardProgram()
	card.Races = []engine.Conditions{card.Races[0], card.Races[2], card.Races[4], card.Races[6]}
	k.Must(game.KeepProgram{Program: card})
	for _, p := range Players {
		k.Must(game.Join{Player: p})
	}
	for range meets * len(card.Races) {
		k.PlayRace()
	}
	return k
}

// PlayRace runs the next race of a track that Played made.
func (k *Track) PlayRace() game.Result {
	k.t.Helper()
	v := k.View()
	for i, p := range Players {
		if (v.Race+i)%3 != 0 {
			k.enter(p.Tag)
		}
	}
	k.Draw(6)
	for i, p := range Players {
		k.Must(winBet(p.Tag, 2000*money.Dollar, uint8(1+i)))
	}
	if v.Race == 1 {
		k.try(game.Claim{For: "BO", Post: 1})
	}
	return k.Run()
}

// try gives a command that may well be refused, and reports whether it was carried out.
func (k *Track) try(c game.Command) bool {
	_, err := k.Do(game.Marshall, c, env)
	return err == nil
}

// enter puts one of a player's horses in the next race, or else buys one for it.
func (k *Track) enter(tag engine.Tag) {
	k.t.Helper()
	v, q := k.View(), k.Query(game.Marshall)
	c := v.Conditions()
	for _, owner := range []engine.Tag{tag, engine.Track} {
		for _, h := range v.Register {
			if h.Owner != owner || h.Class < c.Low || q.Prospects(h.ID).Ran != 0 || c.Admit(h) != nil {
				continue
			}
			if owner == engine.Track {
				if me, _ := q.Owner(tag); me.Cash < 2*h.Value() {
					return
				}
				k.Must(game.OpenAuction{Horse: h.ID}, game.Bid{Horse: h.ID, For: tag, Amount: h.Value()})
				k.Must(game.Gavel{}, game.Gavel{}, game.Gavel{})
			}
			if k.try(game.Enter{Race: v.Race, Horse: h.ID}) {
				return
			}
		}
	}
}
