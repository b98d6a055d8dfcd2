package meettest

import (
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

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
