package meettest

import (
	"fmt"
	"strings"
	"testing"

	"hhr/internal/game"
)

// Night returns the starting track with a race night under way.
func Night(t testing.TB, names []string, races int) *Track {
	k := New(t)
	k.Must(game.StartNight{Names: names, Races: races})
	return k
}

// LongNames returns guests' names of the greatest length, each of one word.
func LongNames(n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprintf("%c%c", 'A'+i%26, 'a'+i/26)+strings.Repeat("w", game.MaxPlayerName-2))
	}
	return names
}
