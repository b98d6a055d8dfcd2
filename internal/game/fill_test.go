package game_test

import (
	"maps"
	"testing"

	"hhr/engine"
	"hhr/internal/game"
)

// fillings closes a race for classes 1000 to 7000 many times, with AA's
// horses in it, and counts how often each Track horse was put in.
func fillings(t *testing.T, entered ...engine.ID) map[engine.ID]int {
	k := newTrack(t, "AA")
	race := engine.Suggest(1000, 7000)
	race.Name = "Wide"
	k.must(game.SetCard{Program: engine.Program{Name: "One race", Races: []engine.Conditions{race}}})
	k.buy("AA", 1, 12, 60)
	saved, horses := k.snapshot(), k.Horses

	const wanted = 6
	counts := map[engine.ID]int{}
	for seed := range 500 {
		k.State = k.restored(saved, horses)
		k.env.Key[0], k.env.Key[1] = byte(seed), byte(seed>>8)
		k.must(game.CloseEntries{Horses: entered, Random: true, Size: len(entered) + wanted})
		put := map[engine.ID]bool{}
		for _, s := range k.View().Field.Starters {
			if s.Horse.Owner == engine.Track {
				put[s.Horse.ID] = true
				counts[s.Horse.ID]++
			}
		}
		if len(put) != wanted {
			t.Fatalf("%d Track horses were put in, want %d", len(put), wanted)
		}
	}
	return counts
}

// percentAmong is the share of the fillings that went to some horses.
func percentAmong(counts map[engine.ID]int, first, last engine.ID) int {
	some, all := 0, 0
	for id, n := range counts {
		all += n
		if first <= id && id <= last {
			some += n
		}
	}
	return 100 * some / all
}

func TestTheTrackPrefersHorsesNearThePlayers(t *testing.T) {
	for _, tt := range []struct {
		name        string
		entered     []engine.ID
		first, last engine.ID // horse n has class 100n
		least, most int
	}{
		{"nobody entered", nil, 10, 20, 14, 20},
		{"a cheap horse", []engine.ID{12}, 10, 20, 70, 90},
		{"a dear horse", []engine.ID{60}, 40, 70, 80, 95},
		{"a horse far below the band", []engine.ID{1}, 10, 20, 70, 90},
	} {
		counts := fillings(t, tt.entered...)
		if got := percentAmong(counts, tt.first, tt.last); got < tt.least || got > tt.most {
			t.Errorf("%s: %d%% were horses %d to %d", tt.name, got, tt.first, tt.last)
		}
		if got := percentAmong(counts, 10, 70); got != 100 || len(counts) < 55 {
			t.Errorf("%s: %d%% were eligible, and only %d of the 59 ever ran", tt.name, got, len(counts))
		}
	}
}

func TestACheapHorseBesideADearOneDoesNotSoftenTheField(t *testing.T) {
	alone := fillings(t, 60)
	for _, entered := range [][]engine.ID{{12, 60}, {60, 12}, {1, 12, 60}} {
		if got := fillings(t, entered...); !maps.Equal(got, alone) {
			t.Errorf("with horses %v the Track sent %v, and with 60 alone %v", entered, got, alone)
		}
	}
}

func TestEveryWayOfFillingPrefersNearHorses(t *testing.T) {
	for name, tt := range map[string]struct {
		race  int
		close game.CloseEntries
		size  int
	}{
		"rounding out": {1, game.CloseEntries{RoundOut: true}, engine.RoundField},
		"at random":    {1, game.CloseEntries{Random: true, Size: 9}, 9},
		"race 2":       {2, game.CloseEntries{}, engine.MaxField},
	} {
		counts := map[engine.ID]int{}
		for seed := range byte(10) {
			k := newTrack(t, "AA")
			k.env.Key[0] = seed
			k.buy("AA", 20)
			if tt.race == 2 {
				k.must(game.CloseEntries{}) // race 1 is void
			}
			k.must(game.Enter{Race: tt.race, Horse: 20}, tt.close)
			starters := k.View().Field.Starters
			if len(starters) != tt.size {
				t.Fatalf("%s: %d runners, want %d", name, len(starters), tt.size)
			}
			for _, s := range starters {
				counts[s.Horse.ID]++
			}
		}
		if got := percentAmong(counts, 1, 8); got > 6 { // by chance alone, 15% in race 2 and 37% in race 1
			t.Errorf("%s: %d%% of the runners were far below the player's horse", name, got)
		}
	}
}
