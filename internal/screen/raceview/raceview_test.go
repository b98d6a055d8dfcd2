package raceview_test

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/dev/crttest"
	"hhr/internal/screen/raceview"
)

var (
	colour = crt.Look{}
	mono   = crt.Look{Mono: true}
	ascii  = crt.Look{ASCII: true}
	bare   = crt.Look{Mono: true, ASCII: true}
)

var choices = []race.Choice{
	{Tactic: race.TuckIn, Lane: 2}, {Tactic: race.Hold, Lane: 3}, {Tactic: race.SwingOut, Lane: 4},
	{Tactic: race.TakeBack, Lane: 3, Gain: -48}, {Tactic: race.Ask, Lane: 3, Gain: 96},
}

func TestGoldenScreens(t *testing.T) {
	eight, sixteen, heath := newCard(8, 14), newCard(16, 17), newCard(6, 28)
	heath.Course = raceview.Course{
		Name: "Royal Heath", Shape: race.Course{Lap: 6600, Straight: 1980, Finish: 1760, Clockwise: true},
		Dirt: crt.Green, Infield: crt.LightGreen, Rail: crt.White,
	}
	dash, scratched := newCard(5, 10), newCard(16, 17)
	dash.Course.Shape = race.Course{Straightaway: true}
	scratched.Runners[4].Scratched = true
	close8, clear16 := script(eight, 5), script(sixteen, 150)
	photo := func(s *crt.Screen, look crt.Look) { eight.Photo(s, look, close8[14], 1) }
	for name, tc := range map[string]struct {
		look crt.Look
		draw func(*crt.Screen, crt.Look)
	}{
		"gate":           {colour, raceview.Scene{Card: eight}.Draw},
		"gate-16":        {colour, raceview.Scene{Card: sixteen}.Draw},
		"race":           {colour, raceview.Scene{Card: eight, Frames: close8[:9]}.Draw},
		"race-16":        {colour, raceview.Scene{Card: sixteen, Frames: clear16[:16], Lag: 0.5}.Draw},
		"race-lean":      {colour, raceview.Scene{Card: eight, Frames: close8[:13], Lean: true}.Draw},
		"race-mono":      {mono, raceview.Scene{Card: eight, Frames: close8[:9]}.Draw},
		"race-ascii":     {ascii, raceview.Scene{Card: eight, Frames: close8[:9]}.Draw},
		"race-bare":      {bare, raceview.Scene{Card: sixteen, Frames: clear16[:9]}.Draw},
		"race-right":     {colour, raceview.Scene{Card: heath, Frames: script(heath, 99)[:20]}.Draw},
		"race-straight":  {colour, raceview.Scene{Card: dash, Frames: script(dash, 99)[:6]}.Draw},
		"wire":           {colour, raceview.Scene{Card: eight, Frames: close8}.Draw},
		"ride":           {colour, raceview.Scene{Card: eight, Frames: close8[:9], Focus: 2, Choices: choices}.Draw},
		"ride-mono":      {mono, raceview.Scene{Card: sixteen, Frames: clear16[:9], Focus: 2, Choices: choices}.Draw},
		"parade":         {colour, func(s *crt.Screen, look crt.Look) { sixteen.Parade(s, look, 0.5, false) }},
		"photo":          {colour, photo},
		"photo-mono":     {mono, photo},
		"photo-ascii":    {ascii, photo},
		"official-ascii": {ascii, raceview.Official{Card: eight, Last: close8[14], Prices: prices(eight)}.Draw},
		"official":       {colour, raceview.Official{Card: eight, Last: close8[14], Prices: prices(eight)}.Draw},
		"official-16":    {mono, raceview.Official{Card: sixteen, Last: clear16[17], Prices: prices(sixteen)}.Draw},
		"tote": {colour, raceview.Tote{
			Card: eight, Conditions: "Class 2,000 to 9,000", Pools: pools(eight),
		}.Draw},
		"tote-16": {colour, raceview.Tote{Card: scratched, Status: "POST TIME 0:45", Pools: pools(sixteen)}.Draw},
		"course": {colour, func(s *crt.Screen, look crt.Look) {
			eight.Course.Draw(s, look, crt.Area(10, 2, 60, 14), 5, 6, 7, 9)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			var s crt.Screen
			tc.draw(&s, tc.look)
			crttest.Golden(t, name, &s)
		})
	}
}

// remote returns a console whose output is kept.
func remote(t testing.TB, term string) (*crt.Console, *bytes.Buffer) {
	keys, typist := io.Pipe()
	t.Cleanup(func() { _ = typist.Close() })
	out := new(bytes.Buffer)
	return crt.New(crt.NewStream(struct {
		io.Reader
		io.Writer
	}{keys, out}, crt.StreamOptions{Term: term, Cols: 80, Rows: 25})), out
}

func TestALeanPictureOfEightIsUnder1400Bytes(t *testing.T) {
	for _, term := range strings.Fields("xterm-256color rxvt linux vt100") {
		for _, steps := range []int{1, 3, 7} { // pictures in a move, at one a second
			c, out := remote(t, term)
			total, sent := 0, 0
			for seed := range uint64(12) {
				card := newCard(8, 10+int(seed%5)*2)
				frames := run(t, card, seed)
				sc := raceview.Scene{Card: card, Lean: true, MoveTime: time.Duration(steps) * time.Second}
				sc.Show(c)
				c.Flush()
				out.Reset()
				for i := range steps * card.Sixteenths {
					sc.Frames, sc.Lag = frames[:i/steps+2], 1-float64(i%steps+1)/float64(steps)
					sc.Show(c)
					c.Flush()
				}
				total, sent = total+out.Len(), sent+steps*card.Sixteenths
			}
			t.Logf("%s, %d a move: %d bytes a picture", term, steps, total/sent)
			if total/sent >= 1400 {
				t.Error("that is too many")
			}
		}
	}
}
