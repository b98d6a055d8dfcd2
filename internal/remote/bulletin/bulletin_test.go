package bulletin

import (
	"slices"
	"testing"
	"time"

	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/remote/shown"
)

func TestAReaderWhoFallsBehindGetsOnlyTheEndOfTheCall(t *testing.T) {
	call := []string{"a", "b", "c", "d", "e", "f", "g", "h"}
	r := &Reader{call: heard{race: game.RaceID{Meet: 1, Race: 1}}}
	for _, step := range []struct {
		moves, lines int
		want         []string
	}{{1, 3, call[:3]}, {1, 3, nil}, {2, 4, call[3:4]}, {9, 8, call[6:]}} {
		r.items = nil
		r.tellCall(&shown.Moment{Call: call[:step.lines], View: &game.View{
			Meet: 1, Race: 1, Phase: game.Running, Tempo: game.Tempo{Beat: time.Second},
			Field: &game.Field{Frames: make([]race.Frame, step.moves)},
		}})
		var got []string
		for _, item := range r.items {
			got = append(got, item.Text)
		}
		if !slices.Equal(got, step.want) {
			t.Errorf("after %d moves: %q, want %q", step.moves, got, step.want)
		}
	}
}
