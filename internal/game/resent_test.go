package game_test

import (
	"testing"

	"hhr/engine/tote"
	"hhr/internal/game"
)

// written returns a bet as a slip that is written now.
func (k *track) written(c game.Bet) game.Bet {
	c.Meet, c.Race, c.From = k.View().Meet, k.View().Race, k.see().LastTicket()+1
	return c
}

func TestAResentSlipBuysOneTicket(t *testing.T) {
	for name, slip := range map[string]game.Bet{
		"win": bet("AA", tote.Win, 10, 1), "double": bet("AA", tote.DailyDouble, 10, 1, 2),
		"box": box("AA", tote.Exacta, 10, 1, 2, 3),
	} {
		t.Run(name, func(t *testing.T) {
			k := newTrack(t, "AA", "BB")
			k.open(game.CloseEntries{RoundOut: true})
			k.as("AA", slip) // the same bet on an earlier slip
			slip = k.written(slip)
			other := slip
			other.For = "BB"
			k.as("BB", other)
			sold := k.as("AA", slip).Ticket

			k.refuses("AA", slip, string(game.ErrBought))
			k.as("AA", k.written(slip))
			k.must(game.Off{})
			k.refuses("AA", slip, string(game.ErrBought))
			if got, _ := k.Query("AA").Bought(slip); got != sold || sold.No != 3 {
				t.Errorf("the slip bought %+v, and is taken for %+v", sold, got)
			}
			if got, ok := k.Query("BB").Bought(slip); ok {
				t.Errorf("BB can see %+v", got)
			}
		})
	}
}

func TestAnotherBetOnTheSameFormIsAnotherTicket(t *testing.T) {
	k := newTrack(t, "AA")
	k.open(game.CloseEntries{RoundOut: true})
	first, second := k.written(bet("AA", tote.Win, 10, 1)), k.written(bet("AA", tote.Win, 20, 1))
	k.as("AA", first)
	if sold := k.as("AA", second).Ticket; sold.No != 2 {
		t.Errorf("the second bet is ticket %d", sold.No)
	}
}

func TestAnOldSlipIsNotTakenForALaterTicket(t *testing.T) {
	k := newTrack(t, "AA")
	k.open(game.CloseEntries{RoundOut: true})
	old := k.written(bet("AA", tote.Win, 10, 1))
	for _, why := range []string{"race 1 is not the one at hand", "race 1 is not the one at hand", "another meet"} {
		k.run()
		k.open(game.CloseEntries{RoundOut: true})
		k.as("AA", k.written(old))
		k.refuses("AA", old, why)
	}
}
