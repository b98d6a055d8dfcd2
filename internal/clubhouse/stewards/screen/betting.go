package screen

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

func effect(item stewards.Item) string {
	switch {
	case item.Pace > 0:
		return "faster"
	case item.Pace < 0:
		return "slower"
	case item.Sum == 0:
		return ""
	}
	return bookie.Signed(item.Sum)
}

func (s *session) showNews() error {
	g := s.game
	s.page("STOP PRESS", s.raceNote(), help("news"))
	newsprint := crt.Black.On(crt.LightGray)
	lines := make([][]string, len(g.News))
	height := 6
	for i, item := range g.News {
		lines[i] = crt.Wrap(item.Text, 38)
		height += len(lines[i])
	}
	r := crt.Area(4, 2+(21-height)/2, 72, height)
	inside := s.Box(r, newsprint, "").Inset(2, 0)
	s.Center(inside.Y, newsprint, "T H E   D A I L Y   N O S E B A G")
	s.Fill(crt.Area(inside.X, inside.Y+1, inside.W, 1), newsprint, '═')
	y := inside.Y + 3
	for i, item := range g.News {
		a := crt.Blue
		if item.Sum < 0 || item.Pace < 0 {
			a = crt.Red
		}
		s.Right(inside.X+inside.W, y, a.On(crt.LightGray), item.Who+" "+effect(item))
		for _, line := range lines[i] {
			s.Print(inside.X, y, newsprint, line)
			y++
		}
	}
	if slices.ContainsFunc(g.News, func(item stewards.Item) bool { return item.Sum > 0 }) {
		sound.Play(s.Console, sound.Cash)
	}
	if err := s.waitToGoOn("To the betting"); err != nil {
		return err
	}
	g.Continue()
	return s.save()
}

var (
	cardArea = crt.Area(0, 3, 49, 12)
	slipArea = crt.Area(0, 16, crt.Width, 6)
)

var cardTable = paper.Table{
	{Head: "HORSE", Width: 15}, {Head: "JACKET", Width: 6}, {Head: "STABLE", Width: 8},
	{Head: "WON", Width: 3, Right: true}, {Head: "ODDS", Width: 5, Right: true},
}

// drawCard draws the runners, with a bar on the horse at.
func (s *session) drawCard(at int) {
	g := s.game
	r := s.panel(cardArea, "RUNNERS").Inset(-1, 0)
	s.Print(r.X+5, r.Y, crt.LightCyan, cardTable.FormatHead())
	for horse, runner := range g.Card {
		a := crt.White
		if len(g.News) > 0 && g.News[0].Pace != 0 && g.News[0].Who == runner.Name {
			a = crt.Yellow
			s.Printf(r.X+1, r.Y+9, a, "In the news: %s is %s.", runner.Name, effect(g.News[0]))
		}
		stable, wins := stewards.StableName(horse), strconv.Itoa(g.Wins[horse])
		row := cardTable.Format(runner.Name, jackets[horse].name, stable, wins, runner.Odds.String())
		s.drawRow(r.X, r.Y+1+horse, horse, horse == at, a, row+" ")
	}
}

func (s *session) drawPlayers() {
	g := s.game
	r := s.panel(crt.Area(49, 3, 31, 12), "PLAYERS").Inset(-1, 0)
	s.Print(r.X+1, r.Y, crt.LightCyan, "NAME    OWNS        CASH BET")
	for i, player := range g.Players {
		y, a := r.Y+1+i, crt.White
		if i == g.Turn && g.Phase == stewards.Betting {
			a = crt.Yellow
			s.Put(r.X, y, a, '►')
		}
		s.Print(r.X+1, y, a, player.Name)
		if player.Bankrupt {
			s.Right(r.X+25, y, crt.LightRed, "Bankrupt")
			continue
		}
		if player.Stable != stewards.None {
			s.Print(r.X+12, y, s.silks(player.Stable), fmt.Sprint(player.Stable+1))
		}
		s.Right(r.X+25, y, a, bookie.Pounds(player.Cash.Floor(bookie.Pound)))
		if player.Stake > 0 {
			s.drawNumber(r.X+26, y, player.Horse)
		}
	}
}

// takeBet asks one player for a horse and a stake. Esc at the stake goes back
// to the horse.
func (s *session) takeBet() error {
	player := s.game.Player()
	var slip crt.Rect
	draw := func(hints ...string) {
		s.page("PLACE YOUR BETS", s.raceNote(), help("betting")+" "+betscreen.StakeHelp)
		s.drawPlayers()
		slip = s.panel(slipArea, player.Name+" has "+bookie.Pounds(player.Cash))
		s.showKeys(hints...)
	}
	picker := widgets.Numbered{
		Rows: stewards.Stables, At: max(player.Stable, 0), Draw: s.drawCard,
		Place: func(row int) crt.Rect { return crt.Area(cardArea.X, cardArea.Y+2+row, cardArea.W, 1) },
		Wrong: func(message string) { s.Print(slip.X, slip.Y+3, crt.LightRed, message) },
	}
	askHorse := func() error {
		draw("Enter Back this horse", "F1 Help", "Esc Title page")
		s.Printf(slip.X, slip.Y+1, crt.White, "%s, which horse (1-8)? Press its number, or click on it.", player.Name)
		_, err := picker.Pick(s.Console)
		return err
	}
	askStake := func() error {
		draw("Enter Place the bet", "F1 Help", "Esc Another horse")
		return s.stakeOn(picker.At, slip)
	}
	return widgets.Steps(askHorse, askStake)
}

// stakeOn asks for a stake on the slip, and makes the bet.
func (s *session) stakeOn(horse int, slip crt.Rect) error {
	g, player, runner := s.game, s.game.Player(), s.game.Card[horse]
	s.drawCard(horse)
	x := s.drawNumber(slip.X, slip.Y, horse)
	s.Printf(x, slip.Y, crt.White, "%s at %s. How much?", runner.Name, runner.Odds)
	stake, err := betscreen.Stake{
		X: slip.X, Y: slip.Y + 2, Most: min(player.Cash, stewards.MaxStake), Check: g.CheckStake,
		Note: func(stake money.Cents) string {
			note := "To win " + bookie.Pounds(runner.Odds.Returns(stake)-stake) + "."
			if player.Cash-stake < stewards.MinStake {
				note += " Lose, and you are bankrupt."
			}
			return note
		},
	}.Ask(s.Console)
	if err != nil {
		return err
	}
	if err := g.Bet(horse, stake); err != nil {
		return err
	}
	sound.Play(s.Console, sound.Sold)
	return s.save()
}
