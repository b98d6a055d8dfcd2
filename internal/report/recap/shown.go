package recap

import (
	"time"

	"hhr/internal/game"
)

// attention is how long after a race a key still shows that somebody was there to see it.
const attention = time.Hour

// Shown holds the races that a player has been shown live. They count as seen only once a key follows,
// since a line may have dropped unnoticed, or a screen been left on. The zero value is ready.
type Shown struct {
	at map[game.RaceID]time.Time
}

// Add notes that a race's result is on show.
func (s *Shown) Add(id game.RaceID, now time.Time) {
	if s.at == nil {
		s.at = map[game.RaceID]time.Time{}
	}
	s.at[id] = now
}

// Lately lists the races that a key would confirm.
func (s *Shown) Lately(now time.Time) (races []game.RaceID) {
	for id, at := range s.at {
		if now.Sub(at) <= attention {
			races = append(races, id)
		}
	}
	return races
}

// Confirm is for when a key has been pressed. It returns the races that are now known to have been seen.
func (s *Shown) Confirm(now time.Time) []game.RaceID {
	races := s.Lately(now)
	clear(s.at)
	return races
}
