package game_test

import (
	"slices"
	"testing"

	"hhr/engine"
	"hhr/internal/game"
)

func TestSuggestTag(t *testing.T) {
	for _, c := range []struct {
		name  string
		taken []engine.Tag
		want  engine.Tag
	}{
		{"Jo Hill", nil, "JH"},
		{"Jo Hill", []engine.Tag{"JH"}, "JOH"},
		{"Jo Hill", []engine.Tag{"JH", "JOH", "JHIL"}, "JH2"},
		{"Amy", nil, "AMY"},
		{"Amy", []engine.Tag{"AMY", "AMY2"}, "AMY3"},
		{"Élan", nil, "ELA"},
		{"Track", []engine.Tag{"TRA", "TRAC"}, "TRA2"},
		{"Q", nil, "Q2"},
		{"007", nil, "P2"},
	} {
		got := game.SuggestTag(c.name, func(tag engine.Tag) bool { return slices.Contains(c.taken, tag) })
		if got != c.want {
			t.Errorf("%q, with %v taken, gets %s, want %s", c.name, c.taken, got, c.want)
		}
	}
}

func TestSuggestTagGoesOnOnceTheNumbersRunOut(t *testing.T) {
	got := game.SuggestTag("Zoe", func(tag engine.Tag) bool { return tag[0] == 'Z' })
	if tag, err := engine.ParseTag(string(got)); err != nil || tag != got || got[0] == 'Z' {
		t.Errorf("it suggests %q (%v)", got, err)
	}
}
