package race

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestBadSetups(t *testing.T) {
	for want, spoil := range map[string]func(*Setup){
		"a lap must":       func(s *Setup) { s.Course.Lap = MaxLap + 1 },
		"a straight must":  func(s *Setup) { s.Course.Straight = 2600 },
		"the finish must":  func(s *Setup) { s.Course.Finish = 1321 },
		"not 33":           func(s *Setup) { s.Sixteenths = 33 },
		"runners, not 0":   func(s *Setup) { s.Runners = nil },
		"a post must":      func(s *Setup) { s.Runners[0].Post = 17 },
		"two runners":      func(s *Setup) { s.Runners[0].Post = 2 },
		"has no ability":   func(s *Setup) { s.Runners[0].Ability = nil },
		"outside 0 to 200": func(s *Setup) { s.Runners[0].Stretch = -1 },
	} {
		s := field(4, 16)
		spoil(&s)
		if _, err := New(s, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLocate(t *testing.T) {
	const part = 1320 * Foot
	for toGo, want := range map[Distance]Spot{
		0:           {HomeStretch, 1155 * Foot, part},
		Mile:        {HomeStretch, 1155 * Foot, part},
		-165 * Foot: {ClubhouseTurn, 0, part},
		Mile / 2:    {Backstretch, 1155 * Foot, part},
		Mile / 4:    {FarTurn, 1155 * Foot, part},
	} {
		if got := MileOval().Locate(toGo); got != want {
			t.Errorf("%d to go: got %+v, want %+v", toGo, got, want)
		}
	}
}

// A lap one lane out is longer by the circumference of a circle of that radius.
func TestALapOfAnyOvalCostsTheSame(t *testing.T) {
	const want = 226 // inches
	small, round := Course{Lap: MinLap, Straight: 825, Finish: 800}, Course{Lap: MaxLap, Straight: 330, Finish: 165}
	for _, c := range []Course{MileOval(), small, round} {
		var cost micros
		for toGo := Distance(c.Lap) * Foot; toGo > 0; toGo -= Sixteenth {
			cost += c.laneCost(toGo)
		}
		if got := toDistance(cost); got != want {
			t.Errorf("%+v: %d inches, want %d", c, got, want)
		}
	}
}

func TestMargins(t *testing.T) {
	for d, want := range map[Distance]string{
		1: "nose no", 15: "head hd", 30: "neck nk", 37: "1/2 ½", 70: "3/4 ½", 80: "3/4 1", Length: "1 1",
		9 * Length / 4: "2 1/4 2¼", 10*Length - 1: "10 10", 29 * Length / 2: "15 15",
	} {
		if got := d.Margin() + " " + d.Short(); got != want {
			t.Errorf("%d inches: got %q, want %q", d, got, want)
		}
	}
}

func TestTimes(t *testing.T) {
	for time, want := range map[Time]string{
		0: ":00.0 :00", 22_599: ":22.4 :22 2/5", 59_999: ":59.8 :59 4/5",
		60_000: "1:00.0 1:00", 125_200: "2:05.2 2:05 1/5",
	} {
		if got := time.String() + " " + time.Fifths(); got != want {
			t.Errorf("%d ms: got %q, want %q", int(time), got, want)
		}
	}
}

func TestOrdersAreSavedAsWords(t *testing.T) {
	if text, err := json.Marshal(Order{3, SwingOut}); err != nil || string(text) != `{"post":3,"tactic":"out"}` {
		t.Errorf("got %s, %v", text, err)
	}
}

func FuzzTactic(f *testing.F) {
	for _, t := range tactics {
		f.Add(t.word)
	}
	f.Add("gallop")
	f.Fuzz(func(t *testing.T, text string) {
		var tactic Tactic
		if err := tactic.UnmarshalText([]byte(text)); (err == nil) != (tactic.String() == text) {
			t.Errorf("%q was read as %v, %v", text, tactic, err)
		}
	})
}
