package screen

import (
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/raceview"
)

// runRace settles and saves the race, and only then shows it.
func (s *session) runRace() error {
	g := s.game
	if warning := warnings(g); warning != "" {
		if yes, err := s.Confirm(warning + "Run the race anyway?"); err != nil || !yes {
			return err
		}
	}
	show, err := g.Run()
	if err != nil {
		return s.refuse(err)
	}
	if err := s.save(); err != nil || s.env.Pace == 0 {
		return err
	}
	return raceview.Watch(s.Console, raceview.Film{
		Card: viewCard(g, show), Frames: show.Frames, Pace: s.env.Pace, Lean: !s.env.Local, Focus: focus(g),
	})
}

// warnings gives any reasons to think again before the race.
func warnings(g *punter.Game) string {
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

func viewCard(g *punter.Game, show punter.Running) *raceview.Card {
	venue, race := g.Venue().Name, g.Race()
	card := &raceview.Card{
		Number: g.RaceOfMeeting(), Name: venue + " Handicap", Purse: bookie.Pounds(race.Prize),
		Meet: "GOING " + strings.ToUpper(race.Going.String()), Sixteenths: 2 * race.Furlongs,
		Seed:   uint64(g.Raced / punter.RacesAMeeting),
		Course: raceview.Course{Name: venue, Shape: show.Course, Dirt: crt.Green, Infield: crt.Black, Rail: crt.White},
	}
	for stall, r := range g.Card {
		h := g.Horse(stall)
		tag := strings.TrimSpace(crt.Fit(strings.Replace(ownerName(g, h), "Player ", "P", 1), 3))
		runner := raceview.Runner{Post: stall + 1, Name: h.Name, Odds: r.Odds.String(), Owner: tag}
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
