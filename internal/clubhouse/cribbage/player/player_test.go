package player

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/dev/must"
)

func cards(t testing.TB, text string) []cribbage.Card {
	t.Helper()
	cs, err := cribbage.ParseCards(text)
	must.Do(t, err)
	return cs
}

func TestBoxWorthIsExact(t *testing.T) {
	for _, text := range []string{"5H JH 2C 2D 9S KH", "7C 8D JS JC 7H 7S"} {
		six := cards(t, text)
		unseen := cribbage.Without(cribbage.Pack(), six...)
		var total, boxes Points
		for i, x := range unseen {
			for _, y := range unseen[:i] {
				for _, starter := range cribbage.Without(unseen, x, y) {
					total += Points(cribbage.Score([4]cribbage.Card{six[0], six[1], x, y}, starter, true))
					boxes++
				}
			}
		}
		if got, want := boxWorth(six[0], six[1], unseen), total*Point/boxes; got != want {
			t.Errorf("%s: %d, but scoring all %d boxes gives %d", text, got, boxes, want)
		}
	}
}

func TestDiscardMindsWhoseBoxItIs(t *testing.T) {
	six := cards(t, "5C 5D 7H 8S 9C 2D")
	if got := fmt.Sprint(Discards(six, true)[0].Cards); got != "[5C 5D]" {
		t.Errorf("threw %s to its own box, want the fives", got)
	}
	if got := Discards(six, false)[0].Cards; got[0].Rank() == 5 && got[1].Rank() == 5 {
		t.Errorf("threw %v to the other box", got)
	}
}

// playing is Computer's view of a first count that Human led, or that has not begun.
func playing(t testing.TB, hand, pile string, mine, theirs int) cribbage.View {
	v := cribbage.View{
		Options: cribbage.Options{Target: cribbage.LongGame},
		Seat:    cribbage.Computer, Score: [2]int{theirs, mine},
		Hand: cards(t, hand), Starter: cards(t, "KS")[0], Played: cards(t, pile), Pile: cards(t, pile),
	}
	v.Dealer = cribbage.Seat(len(v.Pile) % 2)
	v.Holding = [2]int{4 - (len(v.Pile)+1)/2, len(v.Held())}
	return v
}

func TestExpertPlay(t *testing.T) {
	for _, c := range []struct {
		name, hand, pile string
		mine, theirs     int
		want             string // any of these
	}{
		{"does not lead a five", "4C 5D 5H QS", "", 0, 0, "4C QS"},
		{"takes fifteen", "2C 5D 9H QS", "JH", 0, 0, "5D"},
		{"takes a run out of order", "3C 4S 10H QS", "4S 2H", 0, 0, "3C"},
		{"takes a pair in mid-game", "4C JH QD QS", "4H", 40, 40, "4C"},
		{"declines it when only a pair royal could lose the game", "4C JH QD QS", "4H", 113, 105, "JH QD QS"},
		{"pegs out", "4C 9H 10D QS", "4H", 119, 115, "4C"},
	} {
		got, _ := Play(cribbage.Expert, playing(t, c.hand, c.pile, c.mine, c.theirs))
		if !slices.Contains(cards(t, c.want), got) {
			t.Errorf("%s: laid %v, want one of %s", c.name, got, c.want)
		}
	}
}

func TestSearchUsesWhatAGoShowed(t *testing.T) {
	v := playing(t, "4C 9H 10D QS", "4H", 0, 0)
	pairing := func() Points {
		choices := Plays(v)
		return choices[slices.IndexFunc(choices, func(c PlayChoice) bool { return c.Card.Rank() == 4 })].Net
	}
	before := pairing()
	v.NoneUpTo[cribbage.Human] = 7
	if after := pairing(); after <= before {
		t.Errorf("a pair is worth %d once no third four can follow, and %d before", after, before)
	}
}

// swapHidden returns the game with every card that Computer has not seen
// exchanged for another such card.
func swapHidden(t *testing.T, g *cribbage.Game, rng *rand.Rand) *cribbage.Game {
	unseen := g.View(cribbage.Computer).Unseen()
	order := rng.Perm(len(unseen))
	var pairs []string
	for i, c := range unseen {
		pairs = append(pairs, " "+c.String(), " "+unseen[order[i]].String())
	}
	s := cribbage.NewSave()
	s.Game = g
	s, err := cribbage.Decode([]byte(strings.NewReplacer(pairs...).Replace(string(s.Encode()))))
	must.Do(t, err)
	return s.Game
}

func TestComputerCannotCheat(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	changed := 0
	for range 3 {
		g := newGame(t, cribbage.Human, rng)
		for ; g.View(cribbage.Human).Phase != cribbage.GameOver; step(t, g, [2]strategy{greedy, greedy}, rng) {
			v := g.View(cribbage.Computer)
			discarding := v.Phase == cribbage.Discarding && len(v.Thrown) == 0
			if !discarding && (v.Phase != cribbage.Playing || v.Turn != v.Seat) {
				continue
			}
			other := swapHidden(t, g, rng)
			if !slices.Equal(other.View(cribbage.Human).Hand, g.View(cribbage.Human).Hand) {
				changed++
			}
			w := other.View(cribbage.Computer)
			if diff := cmp.Diff(v, w); diff != "" {
				t.Fatalf("the view shows a hidden card:\n%s", diff)
			}
			for level := range cribbage.Expert + 1 {
				choice := func(v cribbage.View) string {
					if discarding {
						return fmt.Sprint(Discard(level, v))
					}
					return fmt.Sprint(Play(level, v))
				}
				if a, b := choice(v), choice(w); a != b {
					t.Fatalf("%v chose %s, but %s with the hidden cards changed", level, a, b)
				}
			}
		}
	}
	if changed < 100 {
		t.Errorf("the hidden hand changed in only %d positions", changed)
	}
}

func BenchmarkDiscard(b *testing.B) {
	v := cribbage.View{Hand: cards(b, "2C 5D 6H 9S JC KD")}
	for b.Loop() {
		Discard(cribbage.Expert, v)
	}
}

// BenchmarkPlay times the widest search: a lead from four different low cards.
func BenchmarkPlay(b *testing.B) {
	v := playing(b, "AC 2D 3H 4S", "", 0, 0)
	for b.Loop() {
		Play(cribbage.Expert, v)
	}
}
