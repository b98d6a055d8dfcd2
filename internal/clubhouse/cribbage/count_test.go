package cribbage

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"hhr/internal/dev/must"
)

func cards(t testing.TB, text string) []Card {
	t.Helper()
	cs, err := ParseCards(text)
	must.Do(t, err)
	return cs
}

func describe(items []Item) string {
	var parts []string
	for _, it := range items {
		parts = append(parts, fmt.Sprint(it.Reason, " ", it.Points))
	}
	return strings.Join(parts, ", ")
}

// The figures are from S. Lumetta, "Amusing Cribbage Facts".
func TestEveryHandAndBox(t *testing.T) {
	wantHands := [30]int{
		1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224,
		388740, 51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0,
		8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4,
	}
	wantBoxes := [30]int{
		1022208, 99792, 2839800, 508908, 2868960, 703496, 1787176, 755320, 1118336, 358368,
		378240, 43880, 310956, 16548, 88132, 9072, 57288, 11196, 2264, 0,
		7828, 2472, 444, 356, 3680, 0, 0, 0, 76, 4,
	}
	var hands, boxes [30]int
	pack := Pack()
	for a := range pack {
		for b := range a {
			for c := range b {
				for d := range c {
					hand := [4]Card{pack[a], pack[b], pack[c], pack[d]}
					for s, starter := range pack {
						if s != a && s != b && s != c && s != d {
							hands[Score(hand, starter, false)]++
							boxes[Score(hand, starter, true)]++
						}
					}
				}
			}
		}
	}
	if hands != wantHands {
		t.Errorf("hands by score:\n got %v\nwant %v", hands, wantHands)
	}
	if boxes != wantBoxes {
		t.Errorf("boxes by score:\n got %v\nwant %v", boxes, wantBoxes)
	}
}

func TestItemsAddUpToTheScore(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 10_000 {
		pack := shuffled(rng)
		hand, box := [4]Card(pack), i%2 == 0
		if items, want := Count(hand, pack[4], box), Score(hand, pack[4], box); Total(items) != want {
			t.Fatalf("%v with %v: %s, want %d in all", hand, pack[4], describe(items), want)
		}
	}
}

func TestCount(t *testing.T) {
	for _, c := range []struct {
		five string // the starter last
		box  bool
		want string
	}{
		{"2C 4D 6H 8S QC", false, ""},
		{"7C 8D 8H 9S KC", false, "fifteen 2, fifteen 2, pair 2, run 3, run 3"},
		{"10C JD QH KS AD", false, "run 4, his nobs 1"},
		{"2C 4C 6C 8C QD", false, "flush 4"},
		{"2C 4C 6C 8C QD", true, ""},
		{"2C 4C 6C 8C QC", true, "flush 5"},
		{"2C 4C 6C 8D JC", false, ""},
		{"5C 5D 5H JS 5S", false, strings.Repeat("fifteen 2, ", 8) + strings.Repeat("pair 2, ", 6) + "his nobs 1"},
	} {
		five := cards(t, c.five)
		if got := describe(Count([4]Card(five), five[4], c.box)); got != c.want {
			t.Errorf("%s (box %v): got %q, want %q", c.five, c.box, got, c.want)
		}
	}
}

func TestPegging(t *testing.T) {
	for _, c := range []struct {
		pile, items string
		points      int
	}{
		{"7C 8D", "fifteen 2", 2},
		{"4C 2D 3H", "run 3", 3},
		{"4C 6D 5H", "fifteen 2, run 3", 5},
		{"2C 6D 3H 5S 4C", "run 5", 5},
		{"7C AD 5H 3S 6C 2D 4H", "run 7", 7},
		{"2C 3D 3H 4S", "", 0},
		{"3C 2D 3H 4S", "run 3", 3},
		{"QC KD AH", "", 0},
		{"9C 9D", "pair 2", 2},
		{"9C 2D 9H", "", 0},
		{"10C KD", "", 0},
		{"5C 5D 5H", "fifteen 2, pair royal 6", 8},
		{"2C 2D 2H 2S", "double pair royal 12", 12},
		{"KC 9D 6H 6S", "pair 2", 4},
	} {
		pile := cards(t, c.pile)
		if got := describe(PegItems(pile)); got != c.items {
			t.Errorf("%s: items %q, want %q", c.pile, got, c.items)
		}
		if got := PegPoints(Ranks(pile), Sum(pile)); got != c.points {
			t.Errorf("%s: %d points, want %d", c.pile, got, c.points)
		}
	}
}
