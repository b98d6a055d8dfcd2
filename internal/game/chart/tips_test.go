package chart

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/dev/meettest"
	"hhr/internal/game/handicap"
)

func longestName(int) string { return strings.Repeat("W", engine.MaxNameLen) }

func TestEveryTipFitsItsColumn(t *testing.T) {
	verdicts := []string{"best", "danger", "possible", "outsider", "long shot"}
	kinds := slices.Concat(verdicts, []string{"pick", "front-runner", "stalker", "closer"})
	for _, reason := range slices.Concat(profile{}.inFavour(), profile{}.against()) {
		kinds = append(kinds, reason.kind)
	}
	for _, kind := range kinds {
		least, width := 6, 30
		switch {
		case kind == "pick":
			least, width = 10, 80-engine.MaxNameLen-2*len("12")+len("{horse}{post}{danger}")
		case slices.Contains(verdicts, kind):
			least, width = 10, TipWidth-width-1
		}
		if n := len(tipPhrases()[kind]); n < least {
			t.Errorf("[%s] has %d phrases, and needs %d", kind, n, least)
		}
		for _, text := range tipPhrases()[kind] {
			if len(text) > width {
				t.Errorf("[%s] %q is over %d columns", kind, text, width)
			}
		}
	}
}

func TestATenRaceCardRepeatsNoTip(t *testing.T) {
	horses := meettest.New(t).Horses[:130]
	chance := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		said, draw := map[string]bool{}, chance.Perm(len(horses))
		for number := 1; number <= 10; number++ {
			r := handicap.Race{Course: race.MileOval(), Furlongs: 5 + number%5}
			for post := 1; post <= 12; post++ {
				r.Runners = append(r.Runners, handicap.NewRunner(post, horses[draw[12*(number-1)+post-1]], nil))
			}
			for post, tip := range TipsFor(number, r, longestName).ByPost {
				if said[tip] {
					t.Errorf("race %d, post %d: %q again", number, post, tip)
				}
				said[tip] = true
			}
		}
		if len(said) != 120 {
			t.Fatalf("120 runners have %d tips", len(said))
		}
	}
}

func TestTipsAreTrueToTheFigures(t *testing.T) {
	r := handicap.Race{Course: race.MileOval(), Furlongs: 6, Runners: []handicap.Runner{
		{Post: 1, Class: 9_000, Ratings: engine.Summary{Start: 95, Middle: 95, Stretch: 95}},
		{Post: 2, Class: 40_000, Ratings: engine.Summary{Start: 120, Middle: 110, Stretch: 108}},
		{Post: 4, Class: 45_000, Ratings: engine.Summary{Start: 112, Middle: 110, Stretch: 112}},
		{Post: 5, Class: 10_000, Ratings: engine.Summary{Start: 90, Middle: 100, Stretch: 104}},
	}}
	tips := TipsFor(3, r, func(post int) string { return []string{2: "Quick"}[post] })
	if want := "I have No. 2, Quick, to beat No. 4."; tips.Pick != want {
		t.Errorf("the pick is %q, want %q", tips.Pick, want)
	}
	for post, want := range map[int][2]string{
		1: {"least class", "long shot"}, 2: {"lone speed", "best"},
		4: {"top class", "danger"}, 5: {"too short", "long shot"},
	} {
		tip := tips.ByPost[post]
		begins := slices.ContainsFunc(tipPhrases()[want[0]], func(s string) bool { return strings.HasPrefix(tip, s) })
		ends := slices.ContainsFunc(tipPhrases()[want[1]], func(s string) bool { return strings.HasSuffix(tip, s) })
		if !begins || !ends {
			t.Errorf("post %d has %q, want one of %q", post, tip, want)
		}
	}
}
