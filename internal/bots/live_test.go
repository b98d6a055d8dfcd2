package bots

import (
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/store"
)

const (
	amy engine.Tag = "AMY"
	bob engine.Tag = "BOB"
)

// The computer Marshall's times between an auction's calls.
const (
	fullCall  = 4 * time.Second
	briskCall = 1500 * time.Millisecond
	lastCall  = 700 * time.Millisecond
)

// A venue is a live track in a synctest bubble, with two players who are people.
type venue struct {
	*testing.T
	*presence.Readiness
	store  *store.Store
	post   time.Duration
	office *office.Office
	stop   func()
}

// live runs a test at a track with the computer Marshall on, after the given commands of the Marshall's.
func live(t *testing.T, post time.Duration, first []game.Command, test func(*venue)) {
	synctest.Test(t, func(t *testing.T) {
		state, err := starter.Track()
		must.Do(t, err)
		rules := game.DefaultRules()
		rules.ComputerMarshall = true
		for _, c := range append([]game.Command{
			game.SetRules{Rules: rules},
			game.Join{Player: game.Player{Tag: amy, Name: "Amy"}},
			game.Join{Player: game.Player{Tag: bob, Name: "Bob"}},
		}, first...) {
			_, err := state.Do(game.Marshall, c, game.Env{Now: time.Now()})
			must.Do(t, err)
		}
		v := &venue{T: t, post: post}
		v.store, err = store.InMemory(state)
		must.Do(t, err)
		v.open()
		defer v.close()
		test(v)
	})
}

func (v *venue) open() {
	o, err := office.Open(v.store, office.Options{Mode: game.Mode{Pace: time.Second}, Seed: 1})
	must.Do(v, err)
	v.office = o
	v.Readiness = presence.NewReadiness(o, v.post)
	v.stop = Play(o, v.Readiness, 1)
	synctest.Wait()
}

func (v *venue) close() {
	v.stop()
	must.Do(v, v.office.Close())
}

// view returns the view once all has been done that takes no time.
func (v *venue) view() *game.View {
	synctest.Wait()
	return v.office.View()
}

func (v *venue) do(by game.Actor, c game.Command) {
	v.Helper()
	synctest.Wait()
	_, err := v.office.Client(by).Do(c)
	must.Do(v, err)
	synctest.Wait()
}

func (v *venue) ready(tag engine.Tag) {
	synctest.Wait()
	v.Of(tag).Ready()
	synctest.Wait()
}

func (v *venue) expect(meet, race int, phase game.Phase) {
	v.Helper()
	if got := v.view(); got.Meet != meet || got.Race != race || got.Phase != phase {
		v.Fatalf("at meet %d, race %d, %s; want meet %d, race %d, %s", got.Meet, got.Race, got.Phase, meet, race, phase)
	}
}

// best returns the Track's horse of the highest class that could run in a race.
func (v *venue) best(race int) (best engine.Horse) {
	forSale := func(q game.Query) engine.Register { return q.ForSale(race) }
	for _, h := range office.Ask(v.office.Client(game.Marshall), forSale) {
		if h.Class > best.Class {
			best = h
		}
	}
	return best
}

// give makes a person the owner of a horse, and enters it.
func (v *venue) give(tag engine.Tag, race int) engine.Horse {
	v.Helper()
	h := v.best(race)
	h.Owner = tag
	v.do(game.Marshall, game.SetHorses{Horses: []engine.Horse{h}})
	v.do(game.As(tag), game.Enter{Race: race, Horse: h.ID})
	return h
}
