package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
	"hhr/internal/text/paper"
)

var standingsTable = paper.Table{
	{Head: "Player", Width: 10}, {Head: "Cash", Width: 13, Right: true}, {Head: "Horses", Width: 10, Right: true},
	{Head: "Owes", Width: 11, Right: true}, {Head: "Worth", Width: 14, Right: true},
	{Head: "This season", Width: 14, Right: true},
}

// drawStandings takes the five rows from y.
func (s *session) drawStandings(y int) {
	g := s.game
	s.Print(1, y, crt.LightGreen, standingsTable.FormatHead())
	for i, player := range g.Standings() {
		p := g.Players[player]
		season := bookie.Signed(g.Worth(player) - p.Opening)
		if p.Out {
			season = "OUT"
		}
		s.Print(1, y+1+i, stripe(i), standingsTable.Format(p.Name, bookie.Pounds(p.Cash),
			bookie.Pounds(g.HorsesValue(player)), bookie.Pounds(p.Loan.Owed), bookie.Pounds(g.Worth(player)), season))
	}
}

func (s *session) showStandings() error {
	note := fmt.Sprintf("Race %d of %d", s.game.RaceOfSeason(), punter.RacesASeason)
	s.page(690, "What you are worth", note, help("standings"))
	s.drawStandings(6)
	s.showKeys("F1 Help", "Esc Back")
	_, err := s.Key()
	return err
}

const retireHint = "Q Retire from the turf"

func (s *session) showSeason() error {
	g := s.game
	s.page(690, fmt.Sprintf("End of season %d", g.Season()), "The horses go home for the winter", help("standings"))
	s.drawStandings(5)
	hints := []string{"Enter Next season"}
	if g.Goal == punter.Seasons {
		hints = append(hints, retireHint)
	}
	sound.Play(s.Console, seasonTune(g))
	key, err := s.showAccount(12, hints...)
	sound.Stop(s.Console)
	if err != nil {
		return err
	}
	if key == 'Q' {
		// Everywhere else Q only leaves, and the game is there next time.
		if yes, err := s.Confirm("Retire, and end this game for good?"); !yes {
			return err
		}
		g.Retire()
	} else {
		g.Continue()
	}
	return s.save()
}

// seasonTune is a glad one if anybody has made a profit.
func seasonTune(g *punter.Game) sound.Tune {
	for player, p := range g.Players {
		if !p.Out && g.Worth(player) > p.Opening {
			return sound.Champion
		}
	}
	return sound.Defeat
}

func (s *session) showEnding() error {
	g := s.game
	s.page(699, "Game over", "", help("standings"))
	var names []string
	for _, winner := range g.Winners() {
		names = append(names, g.Players[winner].Name)
	}
	banner, verdict, tune := "WINNER", betscreen.Announce(names), sound.Champion
	switch {
	case len(names) == 0:
		banner, verdict, tune = "RUINED", "The bookmaker wins, and has named his yacht after you.", sound.Defeat
	case g.Goal == punter.Seasons:
		banner, verdict = "RETIRED", names[0]+" leaves the turf worth "+bookie.Pounds(g.Worth(0))+"."
	}
	poster.Banner(s.Console, 6, crt.Yellow, banner)
	s.Center(10, crt.White, verdict)
	s.drawStandings(13)
	s.showKeys("Enter Best results", "F1 Help", "Esc Title page")
	sound.Play(s.Console, tune)
	key, err := s.Key()
	sound.Stop(s.Console)
	if err != nil {
		return err
	}
	s.game = nil
	if err := s.autosave.Clear(); err != nil || key == crt.Esc {
		return err
	}
	return s.env.ShowBest(title)
}

// record enters the results of a season or a game that has just ended. Each
// level has a table of the best seasons, and the longer games have their own.
func (s *session) record() error {
	g := s.game
	var results []clubhouse.Result
	seasonOver := g.Phase != punter.Betting && g.RaceOfSeason() == punter.RacesASeason
	for player, p := range g.Players {
		if seasonOver && !p.Out {
			profit := g.Worth(player) - p.Opening
			results = append(results, clubhouse.Result{
				Table: "Best seasons: " + g.Level.String(), Player: p.Name, Score: int64(profit),
				Shown: bookie.Signed(profit.Floor(bookie.Pound)), Note: fmt.Sprint("Season ", g.Season()),
			})
		}
	}
	for _, player := range g.Winners() {
		result := clubhouse.Result{Table: g.Goal.String(), Player: g.Players[player].Name, Note: g.Level.String()}
		switch {
		case g.Phase != punter.GameOver:
		case g.Goal == punter.Million:
			result.Score, result.Shown = -int64(g.Raced), fmt.Sprint(g.Raced+1, " races")
			results = append(results, result)
		case g.Goal == punter.Survival:
			result.Score, result.Shown = int64(g.Worth(player)), bookie.Pounds(g.Worth(player).Floor(bookie.Pound))
			results = append(results, result)
		}
	}
	for _, result := range results {
		if _, err := s.env.Record(result); err != nil {
			return err
		}
	}
	return nil
}
