package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
	"hhr/internal/text/paper"
)

var (
	tallyTable = paper.Table{{Width: 9}, {Width: 10}, {Width: 2, Right: true}}
	finalTable = paper.Table{{Width: 10}, {Width: 9}, {Width: 21, Right: true}}
)

// showEnding shows how a game ended, and then erases its save.
func (s *session) showEnding() error {
	pages, tune := []func(){s.drawRuin}, sound.Defeat
	if s.game.Phase == stewards.Over {
		pages, tune = []func(){s.drawTally, s.drawBonus, s.drawFinal}, sound.Champion
	}
	last := len(pages) - 1
	for _, draw := range pages[:last] {
		draw()
		if err := s.waitToGoOn("Go on"); err != nil {
			return err
		}
	}
	pages[last]()
	sound.Play(s.Console, tune)
	err := s.waitToGoOn("New game")
	sound.Stop(s.Console)
	if crt.SkipEsc(err) != nil {
		return err
	}
	s.game = nil
	return cmp.Or(s.autosave.Clear(), err)
}

func (s *session) drawRuin() {
	s.page("THE END", s.raceNote(), help("end"))
	poster.Banner(s.Console, 6, s.onGrass(crt.White), "RUINED")
	r := s.panel(crt.Area(10, 11, 60, 7), "")
	s.Center(r.Y+1, crt.LightRed, "Everybody is bankrupt, so there is no winner.")
	s.Center(r.Y+3, crt.White, "The bookmaker thanks you all for a lovely afternoon.")
}

func (s *session) drawTally() {
	g := s.game
	s.page("WINNERS BY STABLE", s.raceNote(), help("end"))
	r := s.panel(crt.Area(2, 3, 76, 19), "")
	for stable, wins := range g.Wins {
		y := r.Y + 1 + 2*stable
		row := tallyTable.Format(stewards.StableName(stable), s.ownerName(stable), strconv.Itoa(wins))
		x := s.Print(s.drawNumber(r.X, y, stable), y, crt.White, row)
		s.Print(x+1, y, crt.Yellow, strings.Repeat("■ ", wins))
	}
}

func (s *session) drawBonus() {
	g := s.game
	s.page("THE STABLE BONUS", s.raceNote(), help("end"))
	stables, share := g.Champions()
	height := len(stables) + 6
	r := s.panel(crt.Area(4, 2+(21-height)/2, 72, height), "")
	heading := "The %s goes to the stable with most winners."
	if len(stables) > 1 {
		heading = "The %s is shared between the stables with most winners."
	}
	s.Center(r.Y+1, crt.White, fmt.Sprintf(heading, bookie.Pounds(stewards.Bonus)))
	for i, stable := range stables {
		a, text := crt.LightGray, "nobody owns it, so "+bookie.Pounds(share)+" goes unpaid"
		if g.Owner(stable) != stewards.None {
			a, text = crt.LightGreen, s.ownerName(stable)+" is awarded "+bookie.Pounds(share)
		}
		s.Printf(s.drawNumber(r.X+6, r.Y+3+i, stable), r.Y+3+i, a, "%s: %s", stewards.StableName(stable), text)
	}
}

func (s *session) drawFinal() {
	g := s.game
	s.page("THE END", s.raceNote(), help("end"))
	poster.Banner(s.Console, 3, s.onGrass(crt.Yellow), "WINNER")
	var names []string
	for _, winner := range g.Winners() {
		names = append(names, g.Players[winner].Name)
	}
	for i, line := range crt.Wrap(betscreen.Announce(names), crt.Width-4) {
		s.Center(7+i, s.onGrass(crt.White), line)
	}
	players := slices.Clone(g.Players)
	slices.SortStableFunc(players, func(a, b stewards.Player) int { return cmp.Compare(b.Cash, a.Cash) })
	r := s.panel(crt.Area(16, 9, 48, len(players)+4), "")
	for i, player := range players {
		a, cash := crt.White, bookie.Pounds(player.Cash)
		if player.Bankrupt {
			a, cash = crt.LightRed, "Bankrupt"
		} else if player.Cash == players[0].Cash {
			a = crt.Yellow
		}
		s.Print(r.X+1, r.Y+1+i, a, finalTable.Format(player.Name, stewards.StableName(player.Stable), cash))
	}
}
