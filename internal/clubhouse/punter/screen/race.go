package screen

import (
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/raceview"
)

// runRace settles and saves the race, and only then shows it.
func (s *set) runRace() error {
	g := s.game
	if doubt := doubts(g); doubt != "" {
		if yes, err := s.Confirm(doubt + "Run the race anyway?"); err != nil || !yes {
			return err
		}
	}
	show, err := g.Run()
	if err != nil {
		return s.refuse(err)
	}
	if err := s.save(); err != nil || s.visit.Pace == 0 {
		return err
	}
	return raceview.Watch(s.Console, raceview.Film{
		Card: boardCard(g, show), Frames: show.Frames, Pace: s.visit.Pace, Lean: !s.visit.Local, Focus: focus(g),
	})
}

// doubts gives any reasons to think again before the race.
func doubts(g *punter.Game) string {
	var text strings.Builder
	for _, player := range g.Waiting() {
		text.WriteString(g.Players[player].Name + " has yet to bet.\n")
	}
	for player, p := range g.Players {
		if g.Penniless(player) {
			text.WriteString(p.Name + " has nothing left, and without a loan will be out.\n")
		}
	}
	return text.String()
}

func boardCard(g *punter.Game, show punter.Running) *raceview.Card {
	card := &raceview.Card{
		Number: g.RaceOfMeeting(), Name: g.Venue().Name + " Handicap", Purse: bookie.Pounds(g.Race().Prize),
		Meet: "GOING " + strings.ToUpper(g.Race().Going.String()), Sixteenths: 2 * g.Race().Furlongs, Seed: uint64(g.Raced / punter.RacesAMeeting),
		Course: raceview.Course{Name: g.Venue().Name, Shape: show.Course, Dirt: crt.Green, Infield: crt.Black, Rail: crt.White},
	}
	for stall, r := range g.Card {
		runner := raceview.Runner{Post: stall + 1, Name: g.Horse(stall).Name, Odds: r.Odds.String()}
		if owner := g.Horse(stall).Owner; owner != punter.Nobody {
			runner.Owner = strings.TrimSpace(crt.Fit(strings.Replace(g.Players[owner].Name, "Player ", "P", 1), 3))
		}
		card.Runners = append(card.Runners, runner)
	}
	return card
}

// focus is the post of the horse that a lone player cares about, or 0.
func focus(g *punter.Game) int {
	switch own := g.Runners(0); {
	case len(g.Players) > 1:
	case g.Players[0].Bet.Stake > 0:
		return g.Players[0].Bet.First + 1
	case len(own) > 0:
		return own[0] + 1
	}
	return 0
}
