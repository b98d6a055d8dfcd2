package robot_test

import (
	"flag"
	"slices"
	"testing"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
	"hhr/internal/dev/barontest"
	"hhr/internal/dev/must"
)

var full = flag.Bool("full", false, "play 10,000 games for each figure")

const turnLimit = 1000

func games() int {
	if *full {
		return 10_000
	}
	return 300
}

// playOut plays until the game ends or has had turnLimit turns.
func playOut(t testing.TB, g *baron.Game, choose func(*baron.Game) baron.Move) {
	for moves := 0; g.Phase() != baron.Over && g.Turns <= turnLimit; moves++ {
		m := choose(g)
		if _, err := g.Play(m); err != nil || moves > 100*turnLimit {
			t.Fatalf("move %d, in turn %d, %+v: %v", moves, g.Turns, m, err)
		}
	}
}

func TestFourRobotsFinish(t *testing.T) {
	board := barontest.Board(t)
	var lengths []int
	for seed := range games() {
		g := barontest.Game(t, board, 4, uint64(seed))
		playOut(t, g, robot.Move)
		if g.Phase() == baron.Over {
			lengths = append(lengths, g.Turns)
		}
	}
	slices.Sort(lengths)
	share := 100 * float64(len(lengths)) / float64(games())
	median := lengths[len(lengths)/2]
	t.Logf("%.2f%% of %d games end within %d turns; the median is %d", share, games(), turnLimit, median)
	if share < 90 {
		t.Error("want at least 90%")
	}
}

// buyAtRandom plays as a robot does, but tosses a coin to buy or bid for a lot.
func buyAtRandom(g *baron.Game, rng *baron.Stream) baron.Move {
	me := g.Actor()
	cash := g.Players[me].Cash
	switch {
	case g.Phase() == baron.Buying:
		if rng.Below(2) == 0 && cash >= g.Board.Squares[g.Players[me].Square].Price {
			return baron.Move{Verb: baron.Buy, Who: me}
		}
		return baron.Move{Verb: baron.Decline, Who: me}
	case g.Phase() == baron.Bidding && g.Auction.Goods == baron.OneLot:
		price := g.Board.Squares[g.Auction.Square].Price
		if bid := g.Auction.High + 1 + baron.Dollars(rng.Below(int(price))); rng.Below(2) == 0 && bid <= cash {
			return baron.Move{Verb: baron.Bid, Who: me, Amount: bid}
		}
		return baron.Move{Verb: baron.Pass, Who: me}
	}
	return robot.Move(g)
}

func TestRobotBeatsRandomBuyers(t *testing.T) {
	board := barontest.Board(t)
	wins := 0
	for seed := range games() {
		g, subject, rng := barontest.Game(t, board, 4, uint64(seed)), baron.Seat(seed%4), baron.Stream(seed)
		playOut(t, g, func(g *baron.Game) baron.Move {
			if g.Actor() == subject {
				return robot.Move(g)
			}
			return buyAtRandom(g, &rng)
		})
		if g.Winner == subject {
			wins++
		}
	}
	share := 100 * float64(wins) / float64(games())
	t.Logf("the robot wins %.2f%% of %d games; an unfinished game counts as lost", share, games())
	if share < 33 {
		t.Error("want at least 33%")
	}
}

func BenchmarkGame(b *testing.B) {
	board := barontest.Board(b)
	var seed uint64
	for b.Loop() {
		seed++
		playOut(b, barontest.Game(b, board, 4, seed), robot.Move)
	}
	b.ReportMetric(float64(seed)/b.Elapsed().Seconds(), "games/s")
}

// rivals returns a game in which Ann and Bob each hold the lot that the other
// needs, with Ann about to pass the dice.
func rivals(t *testing.T) *baron.Game {
	g := barontest.Game(t, barontest.Board(t), 3, 1)
	for square, owner := range map[int]baron.Seat{16: 0, 18: 0, 19: 1, 21: 1, 23: 1, 24: 0} {
		g.Lots[square].Owner = owner
	}
	g.Stage = baron.Ending
	return g
}

func TestRobotsSwapAndThenBuild(t *testing.T) {
	g := rivals(t)
	for g.Turn == 0 {
		must.Get(g.Play(robot.Move(g)))
	}
	if g.Lots[19].Owner != 0 || g.Lots[24].Owner != 1 || g.Lots[16].Houses < 2 || g.Players[0].Cash < 50 {
		t.Errorf("owners %d and %d, %d houses, %v in hand",
			g.Lots[19].Owner, g.Lots[24].Owner, g.Lots[16].Houses, g.Players[0].Cash)
	}
}

func TestRobotsDoNotPester(t *testing.T) {
	g := rivals(t)
	must.Get(g.Play(robot.Move(g)))
	must.Get(g.Play(baron.Move{Verb: baron.Reject, Who: 1}))
	g.Turns += g.Count
	if m := robot.Move(g); m.Verb != baron.Next {
		t.Errorf("a round after a refusal: %+v", m)
	}
	g = rivals(t)
	g.Options[baron.RobotOffers] = 0
	if m := robot.Move(g); m.Verb != baron.Next {
		t.Errorf("with offers turned off: %+v", m)
	}
}

func TestRobotKnowsWhatAKeyLotIsWorth(t *testing.T) {
	g := rivals(t)
	d := baron.Deal{From: 0, To: 1, Give: baron.Bundle{Cash: 400}, Take: baron.Bundle{Lots: baron.Only(19)}}
	short := robot.Shortfall(g, d)
	if short <= 0 {
		t.Fatal("it sells the last lot of a colour for only twice its price")
	}
	d.Give.Cash += short
	if !robot.Accepts(g, d) {
		t.Errorf("it refuses the %v that it asked", d.Give.Cash)
	}
	d.Give, d.Take = baron.Bundle{Rides: 999, RideLot: 16}, baron.Bundle{Cash: 50}
	if robot.Accepts(g, d) {
		t.Error("it pays for rides that it will never use")
	}
}

func TestRobotStaysInJailOnlyWhenTheBoardIsDear(t *testing.T) {
	g := rivals(t)
	g.Stage, g.Players[0].Square, g.Players[0].Jailed = baron.Rolling, baron.JailSquare, true
	if m := robot.Move(g); m.Verb != baron.Bail {
		t.Errorf("early on: %+v", m)
	}
	g.SetHouses(21, baron.Hotel)
	if m := robot.Move(g); m.Verb != baron.Roll {
		t.Errorf("with a hotel ahead: %+v", m)
	}
}

func TestABankruptRobotSeeksOneLastDeal(t *testing.T) {
	// Ann's lots would raise $300, but Bob needs one of them for his colour.
	for name, c := range map[string]struct {
		debt     baron.Dollars
		creditor baron.Seat
		offers   int
		answer   baron.Verb
		asked    int
		survives bool
	}{
		"taken":            {450, baron.Bank, 1, baron.Accept, 1, true},
		"refused":          {450, baron.Bank, 1, baron.Reject, 1, false},
		"hopeless":         {5000, baron.Bank, 1, baron.Accept, 0, false},
		"owed to him":      {450, 1, 1, baron.Accept, 0, false},
		"offers are off":   {450, baron.Bank, 0, baron.Accept, 0, false},
		"solvent as it is": {300, baron.Bank, 1, baron.Accept, 0, true},
	} {
		g, asked := rivals(t), 0
		g.Players[0].Cash, g.Players[2].Cash, g.Options[baron.RobotOffers] = 0, 0, c.offers
		g.Debts.Add(baron.Debt{From: 0, To: c.creditor, Amount: c.debt})
		for g.Debts.Len > 0 && asked < 5 {
			m := robot.Move(g)
			if g.Phase() == baron.Dealing {
				asked++
				if m.Verb != baron.Accept {
					t.Errorf("%s: a robot would refuse %+v", name, g.Offer)
				}
				m.Verb = c.answer
			}
			if _, err := g.Play(m); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if asked != c.asked || g.Playing(0) != c.survives {
			t.Errorf("%s: %d offers; still playing: %t", name, asked, g.Playing(0))
		}
	}
}
