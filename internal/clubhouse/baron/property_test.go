package baron_test

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/robot"
	"hhr/internal/dev/barontest"
	"hhr/internal/dev/must"
)

var full = flag.Bool("full", false, "run the property tests at full size")

func size(small, large int) int {
	if *full {
		return large
	}
	return small
}

// A trial is a game of robots. Most have their own options, and some mix in
// random moves, legal or not.
type trial struct {
	baron.Match
	rng    baron.Stream
	random bool
}

func newTrial(t *testing.T, board *baron.Board, seed int) *trial {
	tr := &trial{rng: baron.Stream(seed), random: seed%3 == 2}
	tr.Game = *barontest.Game(t, board, 2+seed%7, uint64(seed))
	if seed%3 > 0 {
		barontest.VaryOptions(t, &tr.Game, &tr.rng)
	}
	return tr
}

// run plays up to 400 turns, and calls after with each move that was made.
func (tr *trial) run(t *testing.T, after func(before *baron.Game, m baron.Move, events []baron.Event)) {
	g := &tr.Game
	var before baron.Game
	for moves := 0; g.Phase() != baron.Over && g.Turns <= 400; moves++ {
		m, random := robot.Move(g), tr.random && tr.rng.Below(2) == 0
		if random {
			m = barontest.RandomMove(g, &tr.rng)
		}
		before = *g
		events, err := tr.Play(m)
		switch {
		case err == nil && moves < 50_000:
			after(&before, m, events)
		case !random || err == nil:
			t.Fatalf("move %d, %+v: %v", moves, m, err)
		case *g != before:
			t.Fatalf("%+v was refused (%v), but changed the game", m, err)
		}
	}
}

// bankPaid works out from the events alone what the bank paid out.
func bankPaid(before *baron.Game, events []baron.Event) (sum baron.Dollars) {
	for _, e := range events {
		switch e.Kind {
		case baron.Rolled, baron.Moved, baron.Collected, baron.Mortgaged, baron.Demolished:
			sum += e.Amount
		case baron.Bought, baron.Built, baron.Redeemed:
			sum -= e.Amount
		case baron.Sold:
			if before.Players[e.Who].Cash >= e.Amount { // If not, it becomes a debt.
				sum -= e.Amount
			}
		case baron.Paid:
			if e.Other == baron.Bank {
				sum -= e.Amount
			}
		case baron.Bankrupt, baron.StartsAgain, baron.Retired:
			if e.Kind == baron.Retired || before.Debts.List[0].To == baron.Bank {
				sum -= before.Players[e.Who].Cash
				continue
			}
			for square := range before.Owned(e.Who).All() {
				sum += baron.Dollars(before.Lots[square].Houses) * before.Board.HouseCost(square) / 2
			}
		}
	}
	return sum
}

func TestMoneyHousesAndDeedsAreConserved(t *testing.T) {
	board := barontest.Board(t)
	for seed := range size(240, 6000) {
		tr := newTrial(t, board, seed)
		g := &tr.Game
		tr.run(t, func(before *baron.Game, m baron.Move, events []baron.Event) {
			// Check balances cash and buildings against the bank's books, and
			// sees that each deed is with the bank or one player still in.
			if err := g.Check(); err != nil {
				t.Fatalf("game %d, after %+v: %v", seed, m, err)
			}
			issued, paid := g.Issued-before.Issued, bankPaid(before, events)
			if issued != paid && m.Verb != baron.SetOption {
				t.Fatalf("game %d: the bank paid %v, but %+v account for %v", seed, issued, events, paid)
			}
			if g.Options.On(baron.Shortages) && (g.Houses < min(before.Houses, 0) || g.Hotels < min(before.Hotels, 0)) {
				t.Fatalf("game %d: %+v took a building that the bank lacked", seed, m)
			}
		})
	}
}

// afterUndo cuts the states back to those of a log's lines. Its last lines may
// be new ones, which set the screen's options and change nothing else.
func afterUndo(states []baron.Game, lines []baron.Line) []baron.Game {
	n := len(lines)
	for n > 0 && lines[n-1].Move.Verb == baron.SetOption && lines[n-1].Move.Option >= baron.Sound {
		n--
	}
	states = states[:n+1]
	for _, line := range lines[n:] {
		g := states[len(states)-1]
		g.Options[line.Move.Option] = line.Move.Value
		states = append(states, g)
	}
	return states
}

func TestGoingBackKeepsTheScreensOptions(t *testing.T) {
	for name, back := range map[string]func(*baron.Match) error{
		"undo":   (*baron.Match).Undo,
		"resume": func(m *baron.Match) error { return m.ResumeAt(0, true) },
	} {
		m := &baron.Match{Game: *newRig(t).Game}
		m.OpenLog()
		wanted := m.Game
		wanted.Options[baron.Sound], wanted.Options[baron.Speed], wanted.Options[baron.WaitForKey] = 0, 9, 1
		wanted.Unranked = name == "resume"
		for _, move := range []baron.Move{
			{Verb: baron.Roll},
			{Verb: baron.SetOption, Option: baron.Sound},
			{Verb: baron.SetOption, Option: baron.Speed, Value: 9},
			{Verb: baron.SetOption, Option: baron.WaitForKey, Value: 1},
			{Verb: baron.SetOption, Option: baron.JailFine, Value: 7},
		} {
			must.Get(m.Play(move))
		}
		if err := back(m); err != nil || m.Game != wanted {
			t.Errorf("%s gives another state, with options %v (%v)", name, m.Game.Options, err)
		}
		if end, err := m.Log.At(m.Game.Board, len(m.Log.Lines)); err != nil || end != m.Game {
			t.Errorf("after %s, the log does not lead to the game (%v)", name, err)
		}
	}
}

func TestALogReplaysToEveryLine(t *testing.T) {
	board := barontest.Board(t)
	var states []baron.Game
	for seed := range size(60, 3000) {
		tr := newTrial(t, board, seed)
		tr.OpenLog()
		states = append(states[:0], tr.Game)
		tr.run(t, func(*baron.Game, baron.Move, []baron.Event) {
			states = append(states, tr.Game)
			shown := slices.Clone(tr.Game.Options[baron.Sound:])
			if tr.rng.Below(50) == 0 && tr.Undo() == nil {
				states = afterUndo(states, tr.Log.Lines)
				if tr.Game != states[len(states)-1] || !slices.Equal(tr.Game.Options[baron.Sound:], shown) {
					t.Fatalf("game %d: undo to line %d gives another state", seed, len(tr.Log.Lines))
				}
			}
		})
		g, _ := tr.Log.At(board, 0)
		for i, line := range tr.Log.Lines {
			if _, err := g.Play(line.Move); err != nil || g != states[i+1] || line.Text == "" {
				t.Fatalf("game %d differs after line %d, %q (%v)", seed, i+1, line.Text, err)
			}
		}
		n := tr.rng.Below(len(tr.Log.Lines))
		if at, err := tr.Log.At(board, n); err != nil || at != states[n] {
			t.Fatalf("game %d differs at line %d (%v)", seed, n, err)
		}
	}
}

func TestUndoIsExactAndTheRollComesUpAgain(t *testing.T) {
	board := barontest.Board(t)
	for seed := range size(90, 3000) {
		tr := newTrial(t, board, seed)
		tr.run(t, func(before *baron.Game, m baron.Move, _ []baron.Event) {
			if m.Verb != baron.Roll && m.Verb != baron.Force && m.Verb != baron.Next || before.Players[m.Who].Out {
				return
			}
			after := tr.Game
			for tr.rng.Below(2) == 0 && !tr.Game.Idle() && tr.Game.Left() > 2 {
				must.Get(tr.Play(robot.Move(&tr.Game))) // What followed is undone too.
			}
			if err := tr.Undo(); err != nil || tr.Game != *before {
				t.Fatalf("game %d: undoing %+v gives another state (%v)", seed, m, err)
			}
			if _, err := tr.Play(m); err != nil || tr.Game != after {
				t.Fatalf("game %d: %+v comes out differently the second time (%v)", seed, m, err)
			}
		})
	}
}

// Editors allow boards that are nothing like the standard one.
func TestRobotsCopeWithAnyBoard(t *testing.T) {
	for seed := range size(90, 3000) {
		board, rng := barontest.Board(t), baron.Stream(seed)
		figures := []baron.Dollars{0, 1, 7, 90, 600, baron.MaxAmount}
		figure := func() baron.Dollars { return figures[rng.Below(5+seed%2)] }
		for i := range board.Squares {
			if sq := &board.Squares[i]; sq.Kind.IsLot() {
				sq.Kind, sq.Price = baron.Kind(rng.Below(int(baron.Start))), max(figure(), 1)
				for n := range sq.Kind.Captions() {
					sq.Figures[n] = figure()
				}
			}
		}
		board.HouseCosts = [4]baron.Dollars{figure(), figure(), figure(), figure()}
		tr := newTrial(t, board, seed)
		tr.run(t, func(*baron.Game, baron.Move, []baron.Event) {})
		if err := tr.Game.Check(); err != nil {
			t.Fatalf("board %d: %v", seed, err)
		}
	}
}

func TestLogIsRefusedOnABoardThatPlaysDifferently(t *testing.T) {
	m := baron.Match{Game: *newRig(t).Game}
	m.OpenLog()
	other := *m.Game.Board
	other.Squares[blue2].Name = "Renamed"
	if _, err := m.Log.At(&other, 0); err != nil {
		t.Errorf("a new name: %v", err)
	}
	other.Decks[1].Cards[3].Action.Amount++
	if _, err := m.Log.At(&other, 0); err == nil || !strings.Contains(err.Error(), "plays differently") {
		t.Errorf("a new card: %v", err)
	}
	want(t, "the edit", m.Edit(func(g *baron.Game) error { return g.SetBoard(&other) }), nil)
	want(t, "logging after an edit", m.Logging(), false)
}

// The figures are T. Collins's, for a player who leaves jail at once.
func TestLandingShares(t *testing.T) {
	const inJail = baron.Squares
	published := map[int]float64{
		0: 3.096, 1: 2.131, 5: 2.963, 7: 0.865, 10: 2.270, inJail: 3.950, 19: 3.085, 24: 3.186, 25: 3.066, 39: 2.626,
	}
	rolls := size(2_000_000, 10_000_000)
	r := newRig(t)
	r.set(baron.RandomCards, 1)
	r.set(baron.Auctions, 0)
	var ends [inJail + 1]int
	play := func(verb baron.Verb) { must.Get(r.Play(baron.Move{Verb: verb, Who: r.Turn})) }
	for range rolls {
		p := &r.Players[r.Turn]
		p.Cash, r.JailCards = 5000, [2]baron.Seat{baron.Bank, baron.Bank} // Every card stays in its deck.
		if p.Jailed {
			play(baron.Bail)
		}
		play(baron.Roll)
		for !r.Idle() {
			if r.Stage == baron.Buying {
				play(baron.Decline)
			} else {
				play(baron.Continue)
			}
		}
		if p.Jailed {
			ends[inJail]++
		} else {
			ends[p.Square]++
		}
		if r.Stage == baron.Ending {
			play(baron.Next)
		}
	}
	var worst float64
	for square, want := range published {
		got := 100 * float64(ends[square]) / float64(rolls)
		worst = max(worst, math.Abs(got-want))
		if math.Abs(got-want) > 0.05 {
			t.Errorf("square %d has %.3f%% of rolls, want %.3f", square, got, want)
		}
	}
	t.Logf("over %d rolls, the largest difference is %.3f", rolls, worst)
}
