package game_test

import (
	"bytes"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func box(tag engine.Tag, kind tote.Type, dollars money.Cents, posts ...int) game.Bet {
	var boxed tote.Field
	for _, post := range posts {
		boxed = boxed.With(post)
	}
	return game.Bet{For: tag, Bet: tote.Bet{Type: kind, Amount: dollars * dollar, Box: tote.Box(boxed)}}
}

func TestABoxIsOneTicketThatPaysOnAnyOrder(t *testing.T) {
	k := newTrack(t, "AA", "BB")
	k.open(game.CloseEntries{RoundOut: true})
	order := k.foresee().Finishers
	first, second, third, fourth := order[0].Post, order[1].Post, order[2].Post, order[3].Post
	sold := k.as("AA", box("AA", tote.Exacta, 10, first, second, fourth)).Ticket
	if sold.No != 1 || sold.Bets() != 6 || sold.Cost != 60*dollar {
		t.Errorf("the ticket is %+v", sold)
	}
	k.must(box("BB", tote.Exacta, 20, first, third), box("", tote.Trifecta, 2, first, second, third, fourth))
	k.must(box("BB", tote.Exacta, 10, third, fourth), game.EatTicket{No: 4})
	k.State = k.restored(k.snapshot(), k.Horses)
	k.run()
	// $110 of the Exacta pool loses, so the price is 2 + 2 × 0.85 × 110/10.
	k.gains(gained{"AA": 5*2070 - 60*dollar, "BB": -40 * dollar})

	k.State = k.restored(k.snapshot(), k.Horses)
	cashed := k.as(game.Marshall, game.CashTicket{No: 3}).Ticket
	if cashed.Worth != 4110 || cashed.Bets() != 24 { // 23 of its own bets lose: 2 + 2 × 0.85 × 23
		t.Errorf("the bearer ticket is %+v", cashed)
	}
}

func TestTheLimitsCountTheWholeCostOfABox(t *testing.T) {
	k := newTrack(t, "AA")
	k.rule(automatic)
	k.buy("AA", 10)
	k.open(game.CloseEntries{Horses: []engine.ID{10}, RoundOut: true})
	scratched := k.post(10)
	k.must(game.Scratch{Horse: 10})
	a, b, c := scratched%8+1, (scratched+1)%8+1, (scratched+2)%8+1
	k.refuses("AA", box("AA", tote.Exacta, 2, a, b, scratched), "no horse runs from post")
	k.refuses("AA", box("AA", tote.Exacta, 200_000, a, b, c), "does not have $1,200,000")
	k.Mode.Open = true
	k.refuses("AA", box("AA", tote.Trifecta, 1_667, a, b, c), "at most $10,000 a race, and this makes $10,002")
	k.as("AA", box("AA", tote.Trifecta, 1_666, a, b, c))
	k.Mode.Open = false

	// Half of this box would be too much on one result, but its other half pays for the minimum price.
	k.refuses("AA", bet("AA", tote.Exacta, 100_000, a, b), "over $1,000")
	k.as("AA", box("AA", tote.Exacta, 100_000, a, b))
}

func TestASavedBoxMustAgreeWithItsCost(t *testing.T) {
	k := newTrack(t, "AA")
	k.open(game.CloseEntries{RoundOut: true})
	k.must(box("AA", tote.Exacta, 10, 1, 4, 5))
	const saved = `held {"no":1,"meet":1,"race":1,"owner":"AA",` +
		`"bet":{"type":"X","cents":1000,"box":"1+4+5"},"cost":6000}`
	if !bytes.Contains(k.snapshot(), []byte(saved)) {
		t.Errorf("the state is saved as\n%s", k.snapshot())
	}
	widened := must.Get(game.ParseEvent([]byte(strings.Replace(saved, "1+4+5", "1+4+5+6", 1)), game.Format))
	if err := k.Apply(widened); err == nil || !strings.Contains(err.Error(), "comes to $120, not $60") {
		t.Errorf("a fourth post for the price of three gives %v", err)
	}
}

// BenchmarkSell compares an Exacta wheel with a box of 3,360 Trifectas, with the guards on.
func BenchmarkSell(b *testing.B) {
	largest := box("", tote.Trifecta, 2)
	largest.Bet.Box = tote.Box(tote.FullField(16))
	for name, slip := range map[string]game.Bet{"wheel": bet("", tote.Exacta, 2, 1, tote.Wheel), "box": largest} {
		b.Run(name, func(b *testing.B) {
			k := newTrack(b)
			k.rule(automatic)
			k.open(game.CloseEntries{RoundOut: true})
			k.run()
			k.open(game.CloseEntries{RoundOut: true})
			for b.Loop() {
				must.Get(k.Do(game.Marshall, slip, k.env))
			}
		})
	}
}
