package meettest

import (
	"testing"

	"hhr/engine"
	"hhr/internal/game"
)

// Tired returns a track with time and a field drawn, in which is a horse of Owner's that ran at the last meet.
func Tired(t testing.TB) (*Track, engine.Horse) {
	k := New(t)
	k.Must(game.SetTime{On: true}, game.Join{Player: game.Player{Tag: Owner, Name: "Jo"}})
	h := k.Query(game.Marshall).ForSale(1)[0]
	h.Owner = Owner
	k.Must(game.SetHorses{Horses: []engine.Horse{h}}, game.Enter{Race: 1, Horse: h.ID})
	k.Draw(4)
	k.Run()
	k.Must(game.CloseMeet{})
	for k.Query(game.Marshall).Prospects(h.ID).Options[k.View().Race-1].Refusal != "" {
		k.Draw(4)
		k.Run()
	}
	k.Must(game.Enter{Race: k.View().Race, Horse: h.ID})
	k.Draw(8)
	return k, h
}
