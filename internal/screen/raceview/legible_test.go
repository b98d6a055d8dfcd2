package raceview_test

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/raceview"
)

var full = flag.Bool("full", false, "judge 240 races on each kind of terminal, and not 8")

// What it takes to be seen from across a room. Contrasts are WCAG's ratios.
const (
	numberContrast = 4   // of a number with its cloth
	coatContrast   = 2.4 // of a horse with the ground
	leastCoat      = 6   // pixels of a horse that have that contrast, however it is crowded
)

var tags = strings.Fields("AMY BOB CATHY DAN EVE FAYE GUS HAL IVY JO KIM LEWIS MAX NED OZ PAM")

// randomCard returns a card on any ground, with no owners, a few, or one for every horse.
func randomCard(chance *rand.Rand, runners int) *raceview.Card {
	card := newCard(runners, 10+2*chance.IntN(4))
	card.Course.Shape.Clockwise = chance.IntN(3) == 0
	if chance.IntN(2) == 0 {
		card.Course.Dirt, card.Course.Infield, card.Course.Rail = crt.Attr(chance.IntN(16)), crt.Green, crt.White
	}
	owned := []int{0, 2, runners}[chance.IntN(3)]
	for n, i := range chance.Perm(runners) {
		r := &card.Runners[i]
		r.Owner, r.Silks = "", raceview.Silks{}
		if n < owned {
			r.Owner, r.Silks = tags[i], raceview.Silks{Body: crt.Attr(chance.IntN(16)), Trim: crt.Attr(chance.IntN(16))}
		}
	}
	return card
}

// randomScenes returns two scenes of each move: one on the way, and one at its end, where a rider may choose.
func randomScenes(chance *rand.Rand, card *raceview.Card, frames []race.Frame) []raceview.Scene {
	scenes := []raceview.Scene{{Card: card}}
	for n := 2; n <= len(frames); n++ {
		sc := raceview.Scene{
			Card: card, Frames: frames[:n], Lag: chance.Float64(), Lean: chance.IntN(4) == 0,
			MoveTime: time.Duration(1+chance.IntN(7)) * time.Second, Focus: chance.IntN(2*len(card.Runners)) + 1,
		}
		scenes = append(scenes, sc)
		sc.Lag = 0
		if sc.Focus <= len(card.Runners) && n < len(frames) {
			sc.Choices = choices
		}
		scenes = append(scenes, sc)
	}
	return scenes
}

func TestEveryRunnerCanBeMadeOut(t *testing.T) {
	races := 8
	if *full {
		races = 240
	}
	for name, k := range kinds {
		t.Run(name, func(t *testing.T) {
			m, chance := newMonitor(t, k), rand.New(rand.NewPCG(uint64(len(name)), uint64(len(k.term))))
			for i := range races {
				card := randomCard(chance, []int{race.MaxRunners, 2 + chance.IntN(14)}[i%2])
				for _, sc := range randomScenes(chance, card, run(t, card, chance.Uint64())) {
					if err := judge(m.show(sc), sc, m.console.Look()); err != nil {
						t.Fatalf("race %d on ground %d, frame %d less %.2f, lean %v: %v\n%s",
							i, card.Course.Dirt, len(sc.Frames), sc.Lag, sc.Lean, err, &m.console.Screen)
					}
				}
			}
		})
	}
}

// A number is a post in the close-up.
type number struct {
	post   int
	at     image.Point // of its last digit
	text   string      // with any tag and arrow that go with it
	listed bool        // at the edge
}

var (
	numberPattern = regexp.MustCompile(`< ?(\d+)( [A-Z]+)?|(?:[A-Z]+  ?)?(\d+)>|(\d+)( [A-Z]+)?`)
	signPattern   = regexp.MustCompile(`\[[A-Z]][a-z]*|< ?\d+( [A-Z]+)?|([A-Z]+ )? ?\d+>`)
	flagPattern   = regexp.MustCompile(`\[[A-Z]][a-z]*`)
)

func (v *view) numbers() []number {
	var all []number
	for y := range v {
		line := v.line(y)
		for _, span := range numberPattern.FindAllStringIndex(line, -1) {
			text := line[span[0]:span[1]]
			from, to := strings.IndexAny(text, "0123456789"), strings.LastIndexAny(text, "0123456789")
			post, _ := strconv.Atoi(text[from : to+1])
			all = append(all, number{post, image.Pt(span[0]+to, y), text, strings.ContainsAny(text, "<>")})
		}
	}
	return all
}

// judge says what is hard to make out in a view of a scene.
func judge(v *view, sc raceview.Scene, look crt.Look) error {
	numbers, ground := v.numbers(), v.ground()
	if len(numbers) != len(sc.Card.Runners) {
		return fmt.Errorf("there are %d numbers for %d runners", len(numbers), len(sc.Card.Runners))
	}
	for _, r := range sc.Card.Runners {
		i := slices.IndexFunc(numbers, func(n number) bool { return n.post == r.Post })
		if i < 0 {
			return fmt.Errorf("number %d is missing", r.Post)
		}
		n := numbers[i]
		switch c := v[n.at.Y][n.at.X]; {
		case contrast(c.fg, c.bg) < numberContrast:
			return fmt.Errorf("number %d is %06x on %06x", r.Post, c.fg, c.bg)
		case c.bg == ground && !look.Mono:
			return fmt.Errorf("cloth %d is the colour of the ground", r.Post)
		case len(sc.Frames) > 0 && !strings.Contains(n.text, r.Owner):
			return fmt.Errorf("number %d lacks the tag %s", r.Post, r.Owner)
		case n.listed && r.Post == sc.Focus && sc.Choices != nil:
			return errors.New("the rider is out of the picture")
		}
	}
	if len(sc.Frames) == 0 {
		return nil // each horse has a stall
	}
	return errors.Join(judgeHorses(v, numbers, ground, look), judgeFlags(v, ground, len(sc.Choices)))
}

// judgeHorses follows each horse out from its number. It must not lead to another, and must stand out.
func judgeHorses(v *view, numbers []number, ground rgb, look crt.Look) error {
	for _, n := range numbers {
		if n.listed || look.Mono && v[n.at.Y][n.at.X].bg == ground { // the second is an outline
			continue
		}
		pixels, coat := v.shapeAt(n.at, ground), 0
		for p := range pixels {
			if contrast(v.pixel(p.X, p.Y), ground) >= coatContrast {
				coat++
			}
		}
		if coat < leastCoat && n.at.X > 7 && n.at.X < crt.Width-8 {
			return fmt.Errorf("only %d pixels of horse %d stand out from the ground", coat, n.post)
		}
		for _, other := range numbers {
			if other != n && pixels[image.Pt(other.at.X, 2*other.at.Y)] {
				return fmt.Errorf("horses %d and %d are one shape", n.post, other.post)
			}
		}
	}
	return nil
}

// shapeAt returns the pixels that are joined to a cell, if only at a corner, and are not the ground or a sign.
func (v *view) shapeAt(start image.Point, ground rgb) map[image.Point]bool {
	var signs [trackRows][crt.Width]bool
	for y := range v {
		for _, span := range signPattern.FindAllStringIndex(v.line(y), -1) {
			for x := span[0]; x < span[1]; x++ {
				signs[y][x] = true
			}
		}
	}
	shape, bounds := map[image.Point]bool{}, image.Rect(0, 0, crt.Width, 2*trackRows)
	var grow func(image.Point)
	grow = func(p image.Point) {
		if !p.In(bounds) || shape[p] || signs[p.Y/2][p.X] || v.pixel(p.X, p.Y) == ground {
			return
		}
		shape[p] = true
		for i := range 9 {
			grow(p.Add(image.Pt(i%3-1, i/3-1)))
		}
	}
	grow(image.Pt(start.X, 2*start.Y))
	return shape
}

// judgeFlags wants a flag for each choice, with bare ground at both ends, as one that lay on a horse would not have.
func judgeFlags(v *view, ground rgb, want int) error {
	for y := range v {
		for _, span := range flagPattern.FindAllStringIndex(v.line(y), -1) {
			want--
			for _, x := range []int{max(span[0]-1, 0), min(span[1], crt.Width-1)} {
				atEnd := x < span[0] || x >= span[1]
				if atEnd && (v.pixel(x, 2*y) != ground || v.pixel(x, 2*y+1) != ground) {
					return fmt.Errorf("the flag %s touches something", v.line(y)[span[0]:span[1]])
				}
			}
		}
	}
	if want != 0 {
		return fmt.Errorf("%d flags are missing", want)
	}
	return nil
}

func TestTheHorseInFocusAloneIsPale(t *testing.T) {
	const white, brown = 0xffffff, 0xaa5500
	card := newCard(12, 12)
	for i := range card.Runners {
		card.Runners[i].Owner, card.Runners[i].Silks = tags[i], raceview.Silks{Body: crt.Blue, Trim: crt.Red}
	}
	v := newMonitor(t, kinds["true colour"]).show(raceview.Scene{Card: card, Frames: script(card, 99)[:6], Focus: 5})
	for _, n := range v.numbers() {
		pale := false
		for p := range v.shapeAt(n.at, brown) {
			pale = pale || v.pixel(p.X, p.Y) == white
		}
		if pale != (n.post == 5) {
			t.Errorf("horse %d is pale: %v", n.post, pale)
		}
	}
}
