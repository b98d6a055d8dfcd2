package screen

import (
	"fmt"
	"testing"

	"hhr/internal/dev/betscreentest"
	"hhr/internal/dev/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// A season is played in the real program, which is killed once with a bet on
// and once at a result.
func TestAWholeSeason(t *testing.T) {
	betscreentest.Play(t, "punter", func(s *betscreentest.Player) {
		s.At("New game", "n", "New game")
		s.At("LEVEL", "h\r", "Hard", " OK ")
		s.At("WHO IS PLAYING", "\r", "Next")
		s.At("Cash £2,500", "t", "Tipster")
		s.At("I make it", "\r", "Esc Back")
		for race := 1; race <= 90; race++ {
			s.WaitFor(fmt.Sprint("RN ", race))
			if race%30 == 1 {
				s.At("No bet yet", "b", "Place")
				s.At("Which bet?", "r", "[R]")
				s.At("one of the first two", "1", "► 1")
				s.At("the second horse", "2", "► 2")
				s.At("Stake £", "10\r", "+10", " OK ")
				s.WaitFor("Costs £20")
				s.At("ACCEPT", "a", "ACCEPT")
				s.WaitFor("£10 RFC on 1 and 2")
			}
			if race == 31 {
				s.KillAt("£10 RFC on 1 and 2", fmt.Sprint("season 1, race ", race))
			}
			s.At("Run the", "r", "Run the")
			if race == 61 {
				s.KillAt("The forecast returns", fmt.Sprint("season 1, race ", race))
			}
			s.At("Cash in hand", "\r", "Go on")
		}
		s.At("END OF SEASON 1", "q", "Retire")
		s.At("for good?", "y", "Yes")
		s.At("leaves the turf worth", "\r", "Best results")
		s.WaitFor("Best seasons: Hard")
	})
}
