package screen

import (
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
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
		Card: viewCard(g, show), Frames: show.Frames, Pace: s.env.Pace, Quality: s.env.Quality, Focus: focus(g),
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

var resultTable = paper.Table{
	{Width: 3}, {Head: "No", Width: 3, Right: true}, {Head: "Horse", Width: 16}, {Head: "Jockey", Width: 12},
	{Head: "Odds", Width: 6, Right: true}, {Head: "Prize", Width: 10, Right: true}, {Head: "Owner", Width: 10, Gap: 2},
}

var accountTable = paper.Table{{Width: 10}, {Width: 50, Whole: true}, {Width: 14, Right: true}}

func (s *session) showResult() error {
	g := s.game
	s.racePage(680, "The result", help("result"))
	s.Print(2, 4, crt.LightGreen, resultTable.FormatHead())
	prizes := g.Race().Prizes()
	for i, stall := range g.Finish {
		h, a, prize := g.Horse(stall), crt.LightCyan, ""
		if i < len(prizes) {
			a, prize = []crt.Attr{crt.Yellow, crt.White, crt.White}[i], bookie.Pounds(prizes[i])
		}
		s.Print(2, 5+i, a, resultTable.Format(english.Ordinal(i+1), strconv.Itoa(stall+1), h.Name,
			g.Jockey(stall).Name, g.Card[stall].Odds.String(), prize, ownerName(g, h)))
	}
	forecast := punter.Forecast(g.Card[g.Finish[0]].Odds, g.Card[g.Finish[1]].Odds).Returns(bookie.Pound)
	s.Print(2, 5+len(g.Finish), crt.LightMagenta, "The forecast returns "+bookie.Pounds(forecast)+" for £1.")
	if slices.ContainsFunc(g.Account, func(item punter.Item) bool { return item.Sum > 0 }) {
		sound.Play(s.Console, sound.Cash)
	}
	if _, err := s.showAccount(7+len(g.Finish), "Enter Go on"); err != nil {
		return err
	}
	g.Continue()
	if err := s.save(); err != nil {
		return err
	}
	return s.record()
}

// accountRows lists what has just happened to each player's money.
func accountRows(g *punter.Game) (rows []crt.Row) {
	for player, p := range g.Players {
		name := p.Name
		add := func(a crt.Attr, text, sum string) {
			rows = append(rows, crt.Row{Text: accountTable.Format(name, text, sum), Attr: a})
			name = ""
		}
		for _, item := range g.Account {
			switch {
			case item.Player != player:
			case item.Sum == 0:
				add(crt.LightCyan, item.Text, "")
			default:
				add(betscreen.SumColour(item.Sum), item.Text, bookie.Signed(item.Sum))
			}
		}
		if !p.Out && (g.Phase == punter.WeighedIn || name == "") {
			add(crt.White, "Cash in hand", bookie.Pounds(p.Cash))
		}
	}
	return rows
}

// showAccount shows the account from row y down, a screenful at a time, and
// returns the key that dismissed the last. Esc gives crt.ErrEsc.
func (s *session) showAccount(y int, hints ...string) (crt.Key, error) {
	area := crt.Rows(y, widgets.KeyRow-y)
	for rows := accountRows(s.game); ; rows = rows[area.H:] {
		s.erase(area)
		for i, row := range rows[:min(len(rows), area.H)] {
			s.Print(2, y+i, row.Attr, row.Text)
		}
		more := len(rows) > area.H
		shown, keys := hints, []crt.Key{crt.Enter, crt.Space, crt.Click}
		if more {
			shown = []string{"Enter More"}
		} else if slices.Contains(hints, retireHint) {
			keys = append(keys, 'Q')
		}
		s.showKeys(slices.Concat(shown, []string{"F1 Help", "Esc Title page"})...)
		key, err := widgets.EscAsError(s.Choose(keys...))
		if err != nil || !more {
			return key, err
		}
	}
}
