package commentary

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestATranscriptOnlyGrows(t *testing.T) {
	for r, frames := range races(20) {
		for _, moveTime := range []time.Duration{time.Second, 2600 * time.Millisecond, 6 * time.Second} {
			var said []string
			for n := range frames {
				for _, onShow := range []bool{true, false} {
					now := r.Transcript(frames[:n+1], moveTime, onShow)
					if len(now) < len(said) || !slices.Equal(now[:len(said)], said) {
						t.Fatalf("race %d, move %d: %q became %q", r.Number, n, said, now)
					}
					said = now
				}
			}
			if len(said) < len(frames)/2 || slices.Contains(said, "") {
				t.Errorf("race %d, of %d moves, was called as %q", r.Number, len(frames)-1, said)
			}
			last := frames[len(frames)-1]
			winner := r.Horses[last.Horses[0].Post].Name
			if !IsPhoto(last) && !strings.Contains(strings.ToUpper(said[len(said)-1]), strings.ToUpper(winner)) {
				t.Errorf("%s won, and the call ended %q", winner, said[len(said)-1])
			}
		}
	}
}
