package game_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// timedHorses is the size of the Register before the greats go to stud.
const timedHorses = game.MinTimedHorses + 20

// enlarge gives the track enough horses for time to pass. Their sexes go by their ID#s: see sexOf.
func (k *track) enlarge() {
	horses := make(engine.Register, timedHorses)
	for i := range horses {
		id := engine.ID(i + 1)
		horses[i] = k.horse(1)
		horses[i].ID, horses[i].Name, horses[i].Sex = id, fmt.Sprint("Horse ", id), sexOf(id)
		horses[i].Class = 100 * engine.Class(id)
	}
	k.must(game.SetHorses{Horses: horses})
}

// sexOf makes horse 10 a mare, 11 a stallion, 12 a filly, 13 a colt and 14 a gelding, and so on by fives.
func sexOf(id engine.ID) engine.Sex {
	return [...]engine.Sex{engine.Mare, engine.Stallion, engine.Filly, engine.Colt, engine.Gelding}[id%5]
}

// Two stallions of a timed track, who are good enough to go to stud.
const goodSire, otherSire engine.ID = 176, 171

// newTimedTrack makes a track where time passes, with a remote player for each tag.
func newTimedTrack(t testing.TB, tags ...engine.Tag) *track {
	t.Helper()
	k := newTrack(t)
	k.enlarge()
	k.must(game.SetTime{On: true})
	for _, id := range []engine.ID{goodSire, otherSire} { // only now, or they would be among the greats
		h := k.horse(id)
		h.Class = 40_000
		k.must(game.SetHorses{Horses: []engine.Horse{h}})
	}
	for _, tag := range tags {
		k.must(game.Join{Player: game.Player{Tag: tag, Name: "Player " + string(tag), Remote: true}})
	}
	return k
}

func (k *track) time() *game.Time { return k.View().Time }

func (k *track) record(no studbook.No) studbook.Record {
	r, _ := k.time().Book.Find(no)
	return r
}

// skipTo closes meets, with no race run, until the given one opens.
func (k *track) skipTo(meet int) {
	k.Helper()
	for k.View().Meet < meet {
		k.must(game.CloseMeet{})
	}
}

// toFarm gives a player a horse, and retires it.
func (k *track) toFarm(owner engine.Tag, id engine.ID) studbook.No {
	k.Helper()
	r, _ := k.time().Racer(id)
	k.give(owner, id)
	k.as(game.As(owner), game.RetireHorse{Horse: id})
	return r.No
}

// great is the dearest sire.
func (k *track) great() studbook.Record { return k.time().Sires()[0] }

// aged finds a Track horse of some age, and of one of some sexes if any are given.
func (k *track) aged(age int, sexes ...engine.Sex) engine.Horse {
	now := k.time()
	return k.Horses.Select(func(h engine.Horse) bool {
		return h.Owner == engine.Track && now.Age(h.ID) == age && (sexes == nil || slices.Contains(sexes, h.Sex))
	})[0]
}

// read applies a line of a saved file.
func (k *track) read(line string) error {
	e, err := game.ParseEvent([]byte(line), game.Format)
	if err != nil {
		return err
	}
	return k.Apply(e)
}

// rewrite changes a horse's record, to spare a test the years that it would take.
func (k *track) rewrite(no studbook.No, change func(*studbook.Record)) {
	r := k.record(no)
	change(&r)
	must.Do(k, k.read(fmt.Sprintf(`studbook {"records":[%s]}`, must.Get(json.Marshal(r)))))
}

// yearling gives a player a yearling, made of a mare.
func (k *track) yearling(owner engine.Tag, mare engine.ID) studbook.No {
	no := k.toFarm(owner, mare)
	k.rewrite(no, func(r *studbook.Record) {
		r.Stage, r.Sex, r.Born, r.Retirement = studbook.Young, engine.Filly, k.time().Year()-1, studbook.Retirement{}
		r.Promise, r.Looks = 0, 3
	})
	return no
}

// spends checks what some steps cost a player.
func (k *track) spends(tag engine.Tag, want money.Cents, steps func()) {
	k.Helper()
	before := k.cash(tag)
	steps()
	if got := before - k.cash(tag); got != want {
		k.Errorf("%s spent %v, want %v", tag, got, want)
	}
}

// win has a horse win the race at hand, against a cheap horse of the Track's.
func (k *track) win(id engine.ID) {
	k.Helper()
	h := k.horse(id)
	h.Ratings = engine.NewRatings(engine.Summary{Start: 140, Middle: 140, Stretch: 140})
	k.must(game.SetHorses{Horses: []engine.Horse{h}})
	k.open(game.CloseEntries{Horses: []engine.ID{id}, Random: true, Size: 2})
	if first := k.run().Finishers[0].Horse; first.ID != id {
		k.Fatalf("%s beat %s", first.Name, h.Name)
	}
}

// card makes today's races open ones, with the given purses.
func (k *track) card(purses ...money.Cents) {
	k.Helper()
	p := engine.Program{Name: "Open card"}
	for _, purse := range purses {
		p.Races = append(p.Races, engine.Conditions{Name: "The Open", Furlongs: 6, Purse: purse})
	}
	k.must(game.SetCard{Program: p})
}
