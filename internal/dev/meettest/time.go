package meettest

import (
	"testing"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// Owner is the player of the tracks that Career and Breeder return.
const Owner engine.Tag = "JH"

// Career returns a track at the start of Owner's career, with no rivals. The filly is called Small Change.
func Career(t testing.TB) *Track {
	k := New(t)
	k.Must(game.SetTime{On: true}, game.BeginCareer{Player: game.Player{Tag: Owner, Name: "Jo"}, Horse: "Small Change"})
	return k
}

// Breeder returns a track with time and no career, at which Owner has a mare in foal to the dearest sire.
func Breeder(t testing.TB) (k *Track, mare studbook.No) {
	k = New(t)
	k.Must(game.SetTime{On: true}, game.Join{Player: game.Player{Tag: Owner, Name: "Jo"}})
	h := k.Horses.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })[0]
	h.Owner = Owner
	k.Must(game.SetHorses{Horses: []engine.Horse{h}}, game.RetireHorse{Horse: h.ID})
	now := k.View().Time
	mare = now.Farm(Owner)[0].No
	k.Must(game.Mate{Mare: mare, Sire: now.Sires()[0].No})
	return k, mare
}

// SkipTo closes meets, with no race run, until the given one opens.
func (k *Track) SkipTo(meet int) {
	k.t.Helper()
	for k.View().Meet < meet {
		k.Must(game.CloseMeet{})
	}
}
