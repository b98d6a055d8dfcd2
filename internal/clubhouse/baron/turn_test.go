package baron_test

import (
	"testing"

	"hhr/internal/clubhouse/baron"
)

func TestDoublesRollAgainAndThreeGoToJail(t *testing.T) {
	r := newRig(t)
	r.roll(5, 5)
	want(t, "the phase after one double", r.Phase(), baron.Rolling)
	r.refused(baron.Move{Verb: baron.Next}, "just now")
	r.roll(5, 5)
	r.roll(1, 1)
	want(t, "Ann's square", r.Players[ann].Square, baron.JailSquare)
	want(t, "jailed", r.Players[ann].Jailed, true)
	want(t, "the phase", r.Phase(), baron.Ending)
	r.do(baron.Next)
	r.refused(baron.Move{Verb: baron.Roll, Who: ann}, "Bob's move")
}

func TestArrestEndsTheTurnEvenOnADouble(t *testing.T) {
	r := newRig(t)
	r.Players[ann].Square = arrest - 4
	r.roll(2, 2)
	want(t, "jailed", r.Players[ann].Jailed, true)
	want(t, "the phase", r.Phase(), baron.Ending)
	r.wantCash(1500)
}

func TestWaysOutOfJail(t *testing.T) {
	t.Run("double", func(t *testing.T) {
		for reroll, phase := range []baron.Phase{baron.Ending, baron.Rolling} {
			r := newRig(t)
			r.set(baron.JailReroll, reroll)
			r.jail(ann)
			r.roll(5, 5)
			want(t, "the square", r.Players[ann].Square, rest)
			want(t, "the phase", r.Phase(), phase)
			r.wantCash(1500)
		}
	})
	t.Run("fine", func(t *testing.T) {
		r := newRig(t)
		r.refused(baron.Move{Verb: baron.Bail}, "not in jail")
		r.set(baron.JailFine, 80)
		r.jail(ann)
		r.do(baron.Bail)
		r.roll(5, 5)
		want(t, "the phase", r.Phase(), baron.Rolling)
		r.wantCash(1420)
	})
	t.Run("card, used unasked", func(t *testing.T) {
		r := newRig(t)
		r.jail(ann)
		r.JailCards[1] = ann
		r.roll(4, 6)
		want(t, "the square", r.Players[ann].Square, rest)
		want(t, "the holder", r.JailCards[1], baron.Bank)
		r.wantCash(1500)
	})
	t.Run("third failure, with a fine to raise", func(t *testing.T) {
		r := newRig(t)
		r.jail(ann)
		r.give(ann, rail1)
		r.setCash(ann, 10)
		for range 2 {
			r.roll(4, 6)
			want(t, "jailed", r.Players[ann].Jailed, true)
			r.Stage = baron.Rolling
		}
		r.roll(4, 6)
		want(t, "the phase", r.Phase(), baron.Owing)
		r.on(baron.Mortgage, rail1)
		r.do(baron.Pay, baron.Continue)
		want(t, "the square", r.Players[ann].Square, rest)
		r.wantCash(60)
	})
}

func TestForcedDiceRunFrom0To18(t *testing.T) {
	r := newRig(t)
	r.refused(baron.Move{Verb: baron.Force, Dice: [2]int{10, 1}}, "0 to 9")
	want(t, "unranked", r.Unranked, false)
	r.roll(0, 0)
	r.wantCash(1500)
	r.roll(9, 9)
	want(t, "the square", r.Players[ann].Square, 18)
	want(t, "unranked", r.Unranked, true)
}

func TestSalaryAndBonus(t *testing.T) {
	r := newRig(t)
	r.Board.Squares[baron.StartSquare].Figures[1] = 55
	r.land(brown1)
	r.wantCash(1700)
	r.land(baron.StartSquare)
	r.wantCash(1955)
}

func TestRent(t *testing.T) {
	build := func(n int) func(rig) { return func(r rig) { r.give(bob, blue1); r.SetHouses(blue2, n) } }
	for name, c := range map[string]struct {
		square  int
		arrange func(rig)
		rent    baron.Dollars
	}{
		"one lot":         {blue2, func(rig) {}, 50},
		"whole colour":    {blue2, build(0), 100},
		"other mortgaged": {blue2, func(r rig) { r.give(bob, blue1); r.Lots[blue1].Mortgaged = true }, 100},
		"1 house":         {blue2, build(1), 200},
		"2 houses":        {blue2, build(2), 600},
		"3 houses":        {blue2, build(3), 1400},
		"4 houses":        {blue2, build(4), 1700},
		"hotel":           {blue2, build(5), 2000},
		"mortgaged":       {blue2, func(r rig) { r.Lots[blue2].Mortgaged = true }, 0},
		"1 railroad":      {rail1, func(rig) {}, 25},
		"2 railroads":     {rail1, func(r rig) { r.give(bob, 15) }, 50},
		"3 railroads":     {rail1, func(r rig) { r.give(bob, 15, 25) }, 100},
		"4 railroads":     {rail1, func(r rig) { r.give(bob, 15, 25, 35) }, 200},
		"1 utility":       {utility1, func(rig) {}, 12},
		"2 utilities":     {utility1, func(r rig) { r.give(bob, 28) }, 30},
		"one's own":       {blue2, func(r rig) { r.give(ann, blue2) }, 0},
		"owner in jail":   {blue2, func(r rig) { r.jail(bob) }, 50},
		"no jail rent":    {blue2, func(r rig) { r.jail(bob); r.set(baron.JailRent, 0) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.setCash(ann, 3000)
			r.give(bob, c.square)
			c.arrange(r)
			r.land(c.square)
			r.wantCash(3000-c.rent, 1500+c.rent)
			want(t, "the sum spent there", r.Lots[c.square].Spent[ann], c.rent)
			want(t, "the landings", r.Lots[c.square].Landed[ann], 1)
		})
	}
}

func TestTaxesAndThePot(t *testing.T) {
	for pot, left := range []baron.Dollars{2725, 3000} {
		r := newRig(t)
		r.set(baron.TaxPot, pot)
		r.give(ann, blue2)
		r.land(incomeTax)
		r.wantCash(1500 - 190) // a tenth of her worth
		r.land(rest)
		r.setCash(ann, 3000)
		r.land(incomeTax)
		r.land(luxuryTax)
		r.wantCash(3000 - 200 - 75)
		r.land(rest)
		r.wantCash(left)
	}
}

func TestCardActions(t *testing.T) {
	for _, c := range []struct {
		code   string
		square int
		cash   []baron.Dollars
	}{
		{"150", chance1, []baron.Dollars{1650}},
		{"-15", chance1, []baron.Dollars{1485}},
		{"t20", rest, []baron.Dollars{1500}},
		{"t0", 0, []baron.Dollars{1700}},
		{"t5", rail1, []baron.Dollars{1675, 1525}},
		{"t-3", incomeTax, []baron.Dollars{1300}},
		{"t-8", blue2, []baron.Dollars{1500}},
		{"t+3", baron.JailSquare, []baron.Dollars{1500}},
		{"tJ", baron.JailSquare, []baron.Dollars{1500}},
		{"tR", 15, []baron.Dollars{1450, 1500, 1550}},
		{"RE", chance1, []baron.Dollars{1600, 1450, 1450}},
		{"RE10", chance1, []baron.Dollars{1520, 1490, 1490}},
		{"PE", chance1, []baron.Dollars{1400, 1550, 1550}},
		{"PE7", chance1, []baron.Dollars{1486, 1507, 1507}},
		{"H25T40", chance1, []baron.Dollars{1500 - 4*25 - 40}},
		{"RP", chance1, []baron.Dollars{1500 - 4*25 - 100}},
		{"AS", chance1, []baron.Dollars{1500 - 4*40 - 115}},
	} {
		t.Run(c.code, func(t *testing.T) {
			r := newRig(t)
			r.give(ann, blue1, blue2)
			r.SetHouses(blue1, 4)
			r.SetHouses(blue2, baron.Hotel)
			r.give(bob, rail1)
			r.give(cy, 15)
			r.draw(c.code)
			want(t, "the square", r.Players[ann].Square, c.square)
			want(t, "jailed", r.Players[ann].Jailed, c.code == "tJ")
			r.wantCash(c.cash...)
		})
	}
	t.Run("tU", func(t *testing.T) {
		r := newRig(t)
		r.give(bob, utility1)
		dice := r.DiceStream
		rent := baron.Dollars(10 * (2 + dice.Below(6) + dice.Below(6)))
		r.draw("tU")
		r.wantCash(1500-rent, 1500+rent)
		r.land(utility1) // The card's rate is for that landing only.
		r.wantCash(1500 - rent - 12)
	})
	t.Run("tR, unowned", func(t *testing.T) {
		r := newRig(t)
		r.draw("tR")
		r.do(baron.Buy)
		r.wantCash(1300)
	})
	for card, code := range []string{"JF", "JFF"} {
		t.Run(code, func(t *testing.T) {
			r := newRig(t)
			top := r.Piles[0].Top
			r.draw(code)
			want(t, "the holder", r.JailCards[card], ann)
			r.Piles[0].Top = top
			r.Board.Decks[0].Cards[r.Piles[0].Order[top+1]].Action = baron.Action{Amount: 7}
			r.land(chance1) // A card in the hand is not in the deck.
			r.wantCash(1507)
		})
	}
}

func TestCardsThatGoRoundInCirclesStop(t *testing.T) {
	for _, code := range []string{"t7", "t+0", "t22", "t+15"} {
		r := newRig(t)
		action, _ := baron.ParseAction(code)
		for d := range r.Board.Decks {
			for i := range baron.DeckSize {
				r.Board.Decks[d].Cards[i].Action = action
			}
		}
		r.Board.Squares[blue1].Kind, r.Board.Squares[utility1].Kind = baron.Chest, baron.Chest
		r.Board.Squares[27].Kind, r.Board.Squares[32].Kind = baron.Chest, baron.Chest
		r.land(chance1)
		want(t, code+": the cards drawn", r.Draws, baron.MaxDraws)
		want(t, code+": the phase", r.Phase(), baron.Ending)
		r.Board.Traffic() // This too must come to an end.
	}
}

func TestDeckGoesRoundUnlessDrawnAtRandom(t *testing.T) {
	for random, wantAll := range []bool{true, false} {
		r := newRig(t)
		r.set(baron.RandomCards, random)
		for i := range baron.DeckSize {
			r.Board.Decks[0].Cards[i].Action = baron.Action{Amount: 1 << i}
		}
		for range baron.DeckSize {
			r.land(chance1)
		}
		want(t, "each card seen once", r.Players[ann].Cash-1500 == 1<<baron.DeckSize-1, wantAll)
	}
}

func TestStartingOptions(t *testing.T) {
	r := newRig(t)
	r.refused(baron.Move{Verb: baron.SetOption, Option: baron.Interest, Value: 101}, "0 to 100")
	r.set(baron.StartingCash, 200)
	r.set(baron.DealtDeeds, 14)
	r.roll(4, 6)
	r.set(baron.StartingCash, 900)
	r.do(baron.Next)
	r.roll(4, 6)
	r.wantCash(200, 200, 200)
	for s := range r.Seats() {
		want(t, "the deeds dealt", r.Owned(s).Len(), 28/3)
	}
}

func TestParseAction(t *testing.T) {
	for _, code := range []string{
		"", "x", "tj", "jf", "t40", "t", "t-40", "T5", "RE-5", "PEx", "H25", "H25T", "1000000", "-1000000", "5.5",
	} {
		if a, err := baron.ParseAction(code); err == nil {
			t.Errorf("%q is read as %v", code, a)
		}
	}
}

func FuzzParseAction(f *testing.F) {
	for _, code := range []string{"50", "-50", "t24", "t-3", "t+0", "tJ", "JFF", "RE", "PE10", "H25T40", "AS"} {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		if a, err := baron.ParseAction(code); err == nil {
			if again, err := baron.ParseAction(a.String()); err != nil || again != a {
				t.Errorf("%q is written %q, which is read as %v, %v", code, a, again, err)
			}
		}
	})
}
