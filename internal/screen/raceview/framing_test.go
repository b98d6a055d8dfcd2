package raceview_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/raceview"
)

// ownedBy gives each of the card's first runners an owner, and the colour that a race night would.
func ownedBy(card *raceview.Card, owners int) *raceview.Card {
	bodies := []crt.Attr{12, 14, 11, 13, 10, 9, 15, 4, 5, 3, 1, 2}
	for i := range owners {
		card.Runners[i].Owner, card.Runners[i].Silks = tags[i], raceview.Silks{Body: bodies[i%12], Trim: crt.LightGray}
	}
	return card
}

func screenOf(draw func(*crt.Screen, crt.Look), look crt.Look) *crt.Screen {
	var s crt.Screen
	draw(&s, look)
	return &s
}

// orderColumn returns the column in which the running order's numbers begin.
func orderColumn(card *raceview.Card) int {
	if len(card.Runners) > 8 {
		return 28
	}
	return 34
}

// textAt returns w columns of a row of the screen.
func textAt(s *crt.Screen, x, y, w int) string {
	text := make([]rune, w)
	for i := range text {
		text[i] = s.Cell(x+i, y).Rune()
	}
	return string(text)
}

// wantPlacedInView checks the last move for the first three of the moment, and its second half for those to come.
func wantPlacedInView(t *testing.T, sc raceview.Scene, look crt.Look) {
	t.Helper()
	for step := range 21 {
		sc.Lag = 1 - float64(step)/20
		s := screenOf(sc.Draw, look)
		numbers := closeUp(s).numbers()
		for i, h := range sc.Frames[len(sc.Frames)-1].Horses[:min(len(sc.Card.Runners), 3)] {
			post, _ := strconv.Atoi(strings.TrimSpace(textAt(s, orderColumn(sc.Card), 1+i, 2)))
			if find(numbers, post).listed || sc.Lag <= 0.5 && find(numbers, h.Post).listed {
				t.Fatalf("at a lag of %.2f, %d or %d is out of the picture:\n%s", sc.Lag, post, h.Post, s)
			}
		}
	}
}

func TestThePlacedHorsesStayInThePicture(t *testing.T) {
	races := 150
	if *full {
		races = 3000
	}
	chance := rand.New(rand.NewPCG(1, 3))
	for i := range races {
		card := randomCard(chance, 2+i%15)
		sc := raceview.Scene{Card: card, Frames: run(t, card, chance.Uint64()), Lean: chance.IntN(4) == 0}
		wantPlacedInView(t, sc, []crt.Look{colour, bare}[i%2])
	}
}

func TestNoMarginLeavesTheWinnerAlone(t *testing.T) {
	for _, runners := range []int{3, 12, 16} {
		for lengths := range race.Distance(60) {
			card := ownedBy(newCard(runners, 12), runners)
			frames := script(card, 99)
			for _, f := range frames[9:] {
				for i := range f.Horses {
					f.Horses[i].Behind = race.Distance(min(i, 2))*lengths*race.Length/2 + race.Distance(30*i)
				}
			}
			wantPlacedInView(t, raceview.Scene{Card: card, Frames: frames}, colour)
		}
	}
}

// eachPicture calls check with eight pictures of each move of some races, on courses that go either way.
func eachPicture(t *testing.T, look crt.Look, check func(raceview.Scene, *crt.Screen)) {
	for seed := range uint64(8) {
		card := newCard(16-2*int(seed), 8+3*int(seed))
		ownedBy(card, len(card.Runners)*int(seed%2))
		card.Course.Shape.Clockwise = seed%3 == 0
		frames := run(t, card, seed)
		for i := range 8 * card.Sixteenths {
			sc := raceview.Scene{Card: card, Frames: frames[:2+i/8], MoveTime: moveTimes[seed%4]}
			sc.Lag = float64(i%8) / 8.3
			check(sc, screenOf(sc.Draw, look))
		}
	}
}

func TestThereIsOneCountdownAndItIsTrue(t *testing.T) {
	countdown := regexp.MustCompile(`([\d.]+) (furlongs? to go|YARDS)|FINISH [^ ]`)
	eachPicture(t, colour, func(sc raceview.Scene, s *crt.Screen) {
		last := sc.Frames[len(sc.Frames)-1]
		yards := 110 * (float64(last.Moves-last.Move) + sc.Lag)
		if yards < 5 {
			return
		}
		found := countdown.FindAllStringSubmatch(rows(s.String(), 1, trackTop), -1)
		if len(found) != 1 {
			t.Fatalf("there are %d countdowns:\n%s", len(found), s)
		}
		shown, _ := strconv.ParseFloat(found[0][1], 64)
		unit, step := 220.0, 22.0
		if yards < 220 {
			unit, step = 1, 10
		}
		if max(shown*unit-yards, yards-shown*unit) > step/2 {
			t.Fatalf("%.0f yards are left:\n%s", yards, s)
		}
	})
}

func TestAPolesLabelIsWholeOrAbsent(t *testing.T) {
	whole, seen := regexp.MustCompile(`^( (\d MILE|(\d )?\d+/(2|4|8|16)) )?$`), 0
	eachPicture(t, colour, func(_ raceview.Scene, s *crt.Screen) {
		label := ""
		for x := range crt.Width {
			c := s.Cell(x, trackTop-1)
			if c.Attr().Bg() == crt.White {
				label += string(c.Rune())
			}
		}
		if !whole.MatchString(label) || label != "" && strings.Contains(s.String(), "YARDS") {
			t.Fatalf("a pole reads %q:\n%s", label, s)
		}
		seen += min(len(label), 1)
	})
	if seen < 200 {
		t.Errorf("only %d pictures have a pole", seen)
	}
}

func TestNumbersOnTheMapStandApart(t *testing.T) {
	words, digits := regexp.MustCompile(`[\d.]+ furlongs? to go|MEET 12`), regexp.MustCompile(`\d+`)
	eachPicture(t, bare, func(sc raceview.Scene, s *crt.Screen) {
		var shown []string
		for y := 1; y < trackTop-1; y++ {
			line := words.ReplaceAllString(textAt(s, 0, y, orderColumn(sc.Card)-1), " ")
			if strings.Contains(digits.ReplaceAllString(line, "0"), "0░0") {
				t.Fatalf("in ASCII two numbers would have a point between them:\n%s", s)
			}
			shown = append(shown, digits.FindAllString(line, -1)...)
		}
		for _, r := range sc.Card.Runners {
			numbered := r.Owner != "" || len(sc.Card.Runners) <= 9
			if numbered && !slices.Contains(shown, strconv.Itoa(r.Post)) {
				t.Fatalf("%d is not among %v:\n%s", r.Post, shown, s)
			}
		}
	})
}

func TestTheRunningOrderHasRoomForNames(t *testing.T) {
	for name, want := range map[string]string{
		"Go for Wand":              "Go for Wand",
		"Hoist the Flag":           "Hoist the Flag",
		"Spectacular Bid":          "Spectacular Bid",
		"Bold 'n Determined":       "Bold 'n Determi.",
		"Last Train to Georgia":    "Last Train.",
		"Belle of the Ballroom":    "Belle of the Ba.",
		"The Talk of All the Town": "Talk of All.",
	} {
		card := newCard(12, 12)
		for i := range card.Runners {
			card.Runners[i].Name, card.Runners[i].Owner = name, "AMY"
		}
		s := screenOf(raceview.Scene{Card: card, Frames: script(card, 99)[:6]}.Draw, colour)
		if n := strings.Count(s.String(), crt.Fit(want, 17)+"AMY"); n != 12 {
			t.Errorf("%d lines have %q:\n%s", n, want, s)
		}
	}
}
