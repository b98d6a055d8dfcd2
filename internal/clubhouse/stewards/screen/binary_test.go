package screen

import (
	"fmt"
	"testing"

	"hhr/internal/dev/betscreentest"
	"hhr/internal/dev/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// Two players play three races in the real program, which is killed between
// their bets on the second.
func TestAWholeGame(t *testing.T) {
	betscreentest.Play(t, "stewards", func(s *betscreentest.Player) {
		s.At("New game", "n", "New game")
		s.At("How many races", "3\r", "  3 ")
		s.At("How many players", "2\r", "  2 ")
		s.At("Who is playing", "\t", "All done")
		s.At("Player 1, would you like", "3", "Crumpet")
		s.At("Player 2, would you like", "n", "No, thank you")
		for race := 1; race <= 3; race++ {
			s.WaitFor(fmt.Sprintf("RACE %d / 3", race))
			if s.WaitForAny("To the betting", "which horse") == "To the betting" {
				s.At("To the betting", "\r", "To the betting")
			}
			for player := 1; player <= 2; player++ {
				cue := fmt.Sprintf("Player %d, which horse", player)
				if race == 2 && player == 2 {
					s.KillAt(cue, "race 2 of 3")
				}
				s.At(cue, "2", "Yellow")
				s.At("How much?", "10\r", "+10", " OK ")
			}
			if s.WaitForAny("To the result", "THE RESULT") == "To the result" {
				s.At("To the result", "\r", "To the result")
			}
			s.WaitFor("THE RESULT")
			s.WaitFor("£10 ")
			s.At("wins at", "\r", "Go on")
		}
		s.At("WINNERS BY STABLE", "\r", "Go on")
		s.At("THE STABLE BONUS", "\r", "Go on")
		s.At("THE END", ptytest.Esc, "Title page")
		s.At("Best results", "b", "Best results")
		s.WaitFor("1 to 5 races")
		s.WaitFor("Player 2")
	})
}
