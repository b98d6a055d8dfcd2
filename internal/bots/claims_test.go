package bots

import (
	"testing"

	"hhr/engine"
	"hhr/internal/bots/owner"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestARivalClaimsAnOwnersBargainAndNotTheTracksDearest(t *testing.T) {
	k := meettest.New(t)
	claimer := recruit(1, owner.Sharp)
	claimer.Rival.Temperament = owner.Claimer
	k.Must(game.Join{Player: claimer}, game.Join{Player: game.Player{Tag: "JH", Name: "Jo Hill"}})

	// The claiming price is $1,000. JH's horse is worth $3,000 or more, and the Track's over $8,000.
	hers := k.Horses.Select(func(h engine.Horse) bool { return h.Class >= 300 && h.Class <= 400 })[0]
	hers.Owner = "JH"
	k.Must(game.SetHorses{Horses: []engine.Horse{hers}}, game.Enter{Race: 1, Horse: hers.ID})
	for _, h := range k.Horses.Select(func(h engine.Horse) bool { return h.Class > 800 && h.Class <= 1000 })[:7] {
		k.Must(game.Enter{Race: 1, Horse: h.ID})
	}
	k.Draw(engine.RoundField)

	affairs := owner.Look(k.Query(game.As(claimer.Tag)), claimer, 1)
	commands := owner.Decide(owner.Analyze(k.View()), affairs)
	if len(commands) != 1 {
		t.Fatalf("the rival gives %+v", commands)
	}
	if claim, _ := commands[0].(game.Claim); claim.Horse != hers.ID {
		t.Errorf("the rival gives %+v, and does not claim #%d", commands[0], hers.ID)
	}
}
