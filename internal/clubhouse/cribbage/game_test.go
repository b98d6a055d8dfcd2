package cribbage

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
)

// rigged deals two hands of six and a starter, with Computer dealing, and
// lays away the last two cards of each.
func rigged(t testing.TB, human, computer, starter string, muggins bool, score [2]int) *Game {
	t.Helper()
	g := &Game{options: Options{Target: LongGame, Muggins: muggins}}
	g.sides[Human].score, g.sides[Computer].score = score[Human], score[Computer]
	pack := cards(t, human+" "+computer+" "+starter)
	g.deal(Computer, pack)
	for _, seat := range []Seat{Computer, Human} {
		must.Get(g.Discard(seat, [2]Card(pack[6*seat+4:])))
	}
	return g
}

// move makes moves for whoever has the turn: a card, "go", "=N" to claim, or
// "." to continue.
func move(t testing.TB, g *Game, moves string) {
	t.Helper()
	for _, m := range strings.Fields(moves) {
		var err error
		switch claim, notClaim := strconv.Atoi(strings.TrimPrefix(m, "=")); {
		case notClaim == nil:
			_, err = g.Claim(claim)
		case m == ".":
			_, err = g.Continue(rand.New(rand.NewPCG(1, 1)))
		case m == "go":
			_, err = g.Go(g.turn)
		default:
			_, err = g.Play(g.turn, cards(t, m)[0])
		}
		if err != nil {
			t.Fatalf("%s in %q: %v", m, moves, err)
		}
	}
}

func TestDeals(t *testing.T) {
	const (
		// With a starter of 2S these hands count 2 and 0, and the box 4.
		tens, others = "KC QC 9C 9D 7H 7S", "10D 8D 6H QH 4S AS"
		playedOut    = "KC 10D 9C go . 8D QC 6H go . 9D QH"
		lows         = "AC 2C KD QD 3H 3S"
	)
	for _, c := range []struct {
		name, human, computer, starter string
		muggins                        bool
		from                           [2]int
		moves                          string
		want                           [2]int
		phase                          Phase
	}{
		{name: "his heels", starter: "JS", want: [2]int{0, 2}, phase: Playing},
		{name: "his heels wins", starter: "JS", from: [2]int{120, 119}, want: [2]int{120, 121}, phase: GameOver},
		{name: "the go", moves: "KC 10D 9C go", want: [2]int{1, 0}, phase: CountOver},
		{
			name: "playing on after a go", human: "KC 9C AD AH 7H 7S",
			moves: "KC 10D 9C go AD AH", want: [2]int{4, 0}, phase: CountOver,
		},
		{
			name: "a go is not scored while a card fits", computer: lows,
			moves: "KC KD QC AC", want: [2]int{0, 4}, phase: CountOver,
		},
		{name: "a new count breaks a pair", moves: "KC 10D QC go . QH", want: [2]int{1, 0}, phase: Playing},
		{
			name: "31 with the last card is two", human: "KC QC 9C 7D 7H 7S", computer: "10D QH 8D 5H 4S AS",
			moves: "KC 10D QC go . QH 7D 5H 9C . 8D", want: [2]int{3, 1}, phase: CountOver,
		},
		{
			name: "31 with the eighth card is two", human: "KC QC 9C 7D 7H 7S", computer: "10D AH QH 5H 4S AS",
			moves: "KC 10D QC AH . 9C QH 7D 5H", want: [2]int{0, 4}, phase: CountOver,
		},
		{name: "last card", moves: playedOut, want: [2]int{1, 2}, phase: CountOver},
		{name: "a whole deal", moves: playedOut + " . . . .", want: [2]int{3, 6}, phase: DealOver},
		{
			name: "pegging out ends the play", from: [2]int{120, 120},
			moves: "9C 6H", want: [2]int{120, 121}, phase: GameOver,
		},
		{
			name: "the non-dealer counts first", from: [2]int{118, 118},
			moves: playedOut + " .", want: [2]int{121, 120}, phase: GameOver,
		},
		{
			name: "won in the box", from: [2]int{117, 116},
			moves: playedOut + " . . .", want: [2]int{120, 121}, phase: GameOver,
		},

		{name: "muggins waits for a claim", muggins: true, moves: "KC QH QC", phase: ClaimingPlay},
		{name: "muggins: right", muggins: true, moves: "KC QH QC =2", want: [2]int{2, 0}, phase: Playing},
		{name: "muggins: too few", muggins: true, moves: "KC QH QC =1", want: [2]int{1, 1}, phase: Playing},
		{name: "muggins: too many", muggins: true, moves: "KC QH QC =3", want: [2]int{0, 2}, phase: Playing},
		{
			name: "muggins: a go is not claimed", muggins: true,
			moves: "KC 10D 9C go", want: [2]int{1, 0}, phase: CountOver,
		},
		{
			name: "muggins: 31 is not claimed", muggins: true, human: "KC 9C 6D 6S 7H 7S",
			moves: "9C 10D 6D 6H", want: [2]int{0, 4}, phase: CountOver,
		},
		{
			name: "muggins: claiming 31 forfeits the pair", muggins: true,
			human: "KC 9C 6D 6S 7H 7S", computer: "10D 9D 8D QH 4S AS",
			moves: "KC 9D 6D go 6S =4", want: [2]int{2, 2}, phase: CountOver,
		},
		{name: "muggins: a hand", muggins: true, moves: playedOut + " . =0", want: [2]int{1, 4}, phase: Showing},
		{
			name: "muggins: the claim pegs first", muggins: true, from: [2]int{119, 118},
			moves: playedOut + " . =1", want: [2]int{121, 120}, phase: GameOver,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			or := func(s, otherwise string) string {
				if s == "" {
					return otherwise
				}
				return s
			}
			g := rigged(t, or(c.human, tens), or(c.computer, others), or(c.starter, "2S"), c.muggins, c.from)
			move(t, g, c.moves)
			if v := g.View(Human); v.Score != c.want || v.Phase != c.phase {
				t.Errorf("score %v in phase %d, want %v in phase %d", v.Score, v.Phase, c.want, c.phase)
			}
		})
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	g := rigged(t, "KC QC 9C 2D 7H 7S", "10D 8D 6H QH 4S AS", "2S", false, [2]int{})
	move(t, g, "KC 10D 2D 6H")
	card := func(text string) Card { return cards(t, text)[0] }
	before := g.View(Computer)
	for want, try := range map[string]func() ([]Event, error){
		"would make 38":    func() ([]Event, error) { return g.Play(Human, card("QC")) },
		"not in your hand": func() ([]Event, error) { return g.Play(Human, card("2D")) },
		"not the time":     func() ([]Event, error) { return g.Play(Computer, card("8D")) },
		"time for":         func() ([]Event, error) { return g.Claim(2) },
		"from 0 to 29":     func() ([]Event, error) { return g.Claim(-1) },
		"for that":         func() ([]Event, error) { return g.Discard(Human, [2]Card{card("QC"), card("9C")}) },
	} {
		if _, err := try(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
	if diff := cmp.Diff(before, g.View(Computer)); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyATrueGoTellsAnything(t *testing.T) {
	g := rigged(t, "KC QC 9C 7D 7H 7S", "10D 8D 6H QH 4S AS", "2S", false, [2]int{})
	move(t, g, "KC 10D")
	before := g.View(Computer)
	if _, err := g.Go(Human); !errors.Is(err, ErrFalseGo) {
		t.Fatalf("a false go gave %v", err)
	}
	if diff := cmp.Diff(before, g.View(Computer)); diff != "" {
		t.Error(diff)
	}
	move(t, g, "7D go")
	if got := g.View(Human).NoneUpTo[Computer]; got != 4 {
		t.Errorf("after a go at 27, no card up to %d, want 4", got)
	}
}

func TestLowerCutDeals(t *testing.T) {
	for cut, want := range map[string]struct {
		phase  Phase
		dealer Seat
	}{"AS KC": {Discarding, Human}, "QS JC": {Discarding, Computer}, "7S 7C": {Cutting, Human}} {
		g := new(Game)
		g.sides[Human].cut, g.sides[Computer].cut = cards(t, cut)[0], cards(t, cut)[1]
		move(t, g, ".")
		if g.phase != want.phase || g.dealer != want.dealer {
			t.Errorf("%s: phase %d and dealer %d, want %v", cut, g.phase, g.dealer, want)
		}
	}
}

// anyMove makes some move that the rules allow.
func anyMove(t testing.TB, g *Game, rng *rand.Rand) {
	t.Helper()
	var err error
	switch v := g.View(g.turn); {
	case g.phase == Discarding:
		seat := Seat(slices.IndexFunc(g.sides[:], func(s side) bool { return len(s.thrown) == 0 }))
		_, err = g.Discard(seat, [2]Card(g.sides[seat].hand[rng.IntN(5):]))
	case g.phase == ClaimingPlay || g.phase == ClaimingShow:
		_, err = g.Claim(rng.IntN(5))
	case g.phase != Playing:
		_, err = g.Continue(rng)
	case len(v.Playable()) == 0:
		_, err = g.Go(g.turn)
	default:
		_, err = g.Play(g.turn, v.Playable()[rng.IntN(len(v.Playable()))])
	}
	must.Do(t, err)
}

func TestRecord(t *testing.T) {
	var r Record
	for _, v := range []View{
		{Phase: GameOver, Score: [2]int{121, 90}, Tally: [2]Tally{{Best: 12, Pegged: 5}}},
		{Phase: GameOver, Score: [2]int{121, 91}, Tally: [2]Tally{{Best: 8, Pegged: 6}}},
		{Phase: Playing, Score: [2]int{100, 10}, Options: Options{Level: Expert}},
	} {
		r.Add(v)
	}
	want := Record{Wins: [2][3]int{{2, 0, 0}, {0, 0, 1}}, Skunks: [2]int{1, 0}, Tally: [2]Tally{{Best: 12, Pegged: 11}}}
	if r != want {
		t.Errorf("got %v, want %v", r, want)
	}
}
