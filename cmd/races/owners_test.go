package main

import (
	"fmt"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
)

const dollar = money.Dollar

// purseOf works a share of race 1's purse out from the rules: 8 runners, $10,000,
// 59% to the winner with the odd dollars, and $4,100 split 8:4:2.
func purseOf(r game.Result, id engine.ID) money.Cents {
	place := slices.IndexFunc(r.Finishers, func(f game.Finisher) bool { return f.Horse.ID == id })
	return []money.Cents{5902, 2342, 1171, 585, 0, 0, 0, 0}[place] * dollar
}

func TestThreePlayersThroughAMeet(t *testing.T) {
	t.Parallel()
	g := launch(t, t.TempDir())
	g.home("u")
	g.play("PLAYER 1", "Jo Hill\r\rn", "PLAYER 2", "Amy\r\ry", "hand AMY $1,000,000", "\r")
	g.play("PLAYER 3", "Bob\r\rn", "PLAYER 4", "\r")
	g.play("Y Syndicates", "y", "A Form one", "a", "Its name", "Pals\r\rJH\r3\rBOB\r1\r\r", "Go ahead?", "y")
	g.play("JH 3, BOB 1", ptytest.Esc, "Y Syndicates", ptytest.Esc)

	cheap := g.saved().Query(game.Marshall).ForSale(1)
	amys, pals, bobs, spare := cheap[0], cheap[1], cheap[2], cheap[3]
	for _, sale := range []struct {
		horse engine.Horse
		bids  string
	}{{amys, "JH\rAMY +500\r"}, {pals, "PAL\r"}, {bobs, "BOB\r"}, {spare, "BOB\r"}} {
		g.home(fmt.Sprintf("a%d\r\r", sale.horse.ID))
		g.play("THE RING", sale.bids+"\r\r\r", "SALE: DONE", "\r")
	}

	// Bob enters race 3 as a supplemental, and thinks better of it.
	g.home("e" + ptytest.Down + ptytest.Down)
	g.play("RACE 3: THE", fmt.Sprintf("e%d\r", bobs.ID), "BOB pays the Track $2,000", "y", "BOB", "")
	g.play("S Scratch", fmt.Sprintf("s%d\r", bobs.ID), "pays BOB $1,000", "y", "No entries yet", ptytest.Esc)

	g.home(fmt.Sprintf("s%d\r%d\r\r", amys.ID, pals.ID))
	g.play("Round the field out", "y", "CLOSE RACE 1?", "y", "[ ] TAKE 250", "", "Enter Go on", "click", "Jockey?", "n")
	g.WaitFor("PARI-MUTUAL MENU")
	g.Until("the line", func() bool { return g.saved().View().Field.LineUp })
	post := func(id engine.ID) int {
		starters := g.saved().View().Field.Starters
		return 1 + slices.IndexFunc(starters, func(s game.Starter) bool { return s.Horse.ID == id })
	}
	amysPost, palsPost := post(amys.ID), post(pals.ID)
	g.play("PARI-MUTUAL MENU", fmt.Sprintf("cjh %d\r", amysPost))
	g.play("The claim is lodged", fmt.Sprintf("\r100\rs%d\rAMY\r", palsPost))
	g.play("COLLECT $100 in chips", "r", "claiming slips", "n", "W Winning tickets  C", "\r")
	g.play("race 1: official", "", "Enter Go on", "click")
	first := g.result(1, 1)
	claimed := first.Finishers[0].Horse.ID != amys.ID

	// The Marshall leaves Bob $10, which will not feed his horses.
	g.home("u/BOB\r")
	g.play("Bob has an account", "c$10\r", "Set BOB's cash to $10.", "y")
	g.play("BOB now has $10.", "\r", "Y Syndicates", ptytest.Esc)
	g.home("n\r")
	g.play("is $102.50 short", "\r", spare.Name+". Cash it in?", "y")
	for race := 2; race <= 10; race++ {
		if race > 2 {
			g.home("n\r")
		}
		g.play(fmt.Sprintf("race %d: entries closed", race), "", "Enter Go on", "click")
		g.play("Jockey?", "n", "PARI-MUTUAL MENU", "r")
		if g.saved().View().Card[race-1].Claiming > 0 {
			g.play("claiming slips", "n")
		}
		g.play("W Winning tickets  C", "\r")
	}
	g.play("PRIZE-GIVING", ptytest.Esc, "wins the meet", "\r", "MEET 1 IS OVER", ptytest.Esc)
	g.quit()

	const million, feed = 1_000_000 * dollar, 50 * dollar
	show := first.Prices.Price(tote.Wager{Pool: tote.Show, Pick: tote.Pick{uint8(palsPost)}})
	amysBet := 50*show - 100*dollar
	want := map[engine.Tag]money.Cents{
		"JH":  million + (-pals.Value()-200*dollar-10*feed+purseOf(first, pals.ID))*3/4,
		"AMY": million - amys.Value() - 500*dollar - 200*dollar - 10*feed + amysBet + purseOf(first, amys.ID),
		"BOB": 10*dollar + (spare.Value() * 95 / 100).Floor(dollar) - 9*feed - 9*feed/4,
	}
	if claimed {
		want["JH"] -= 1000*dollar + 9*feed
		want["AMY"] += 950*dollar + 9*feed
	} else {
		t.Error("the claimed horse won, so no claim was made: choose another seed")
	}
	for _, s := range g.saved().Query(game.Marshall).Standings(0, 3).Items {
		if s.Cash != want[s.Player.Tag] {
			t.Errorf("%s ends with %v, want %v", s.Player.Tag, s.Cash, want[s.Player.Tag])
		}
	}
}
