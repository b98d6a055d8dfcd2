package screen

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/stewards"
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

func (p *party) showNews() error {
	g := p.game
	p.page("STOP PRESS", p.raceNote(), newsHelp)
	paper := crt.Black.On(crt.LightGray)
	lines := make([][]string, len(g.News))
	height := 6
	for i, item := range g.News {
		lines[i] = crt.Wrap(item.Text, 38)
		height += len(lines[i])
	}
	r := crt.Area(4, 2+(21-height)/2, 72, height)
	inside := p.Box(r, paper, "").Inset(2, 0)
	p.Center(inside.Y, paper, "T H E   D A I L Y   N O S E B A G")
	p.Fill(crt.Area(inside.X, inside.Y+1, inside.W, 1), paper, '═')
	y := inside.Y + 3
	for i, item := range g.News {
		a := crt.Blue
		if item.Sum < 0 || item.Pace < 0 {
			a = crt.Red
		}
		p.Right(inside.X+inside.W, y, a.On(crt.LightGray), item.Who+" "+effect(item))
		for _, line := range lines[i] {
			p.Print(inside.X, y, paper, line)
			y++
		}
	}
	if err := p.proceed("To the betting"); err != nil {
		return err
	}
	g.Continue()
	return p.save()
}

var (
	cardArea = crt.Area(0, 3, 49, 12)
	slipArea = crt.Area(0, 16, crt.Width, 6)
)

// drawCard draws the runners, with a bar on the one at hand, if any.
func (p *party) drawCard(at int) {
	g := p.game
	r := p.board(cardArea, "RUNNERS").Inset(-1, 0)
	const row = "%-16s%-7s%-9s%3v %5s "
	p.Printf(r.X+5, r.Y, crt.LightCyan, row, "HORSE", "JACKET", "STABLE", "WON", "ODDS")
	for horse, runner := range g.Card {
		a := crt.White
		if len(g.News) > 0 && g.News[0].Pace != 0 && g.News[0].Who == runner.Name {
			a = crt.Yellow
			p.Printf(r.X+1, r.Y+9, a, "In the news: %s is %s.", runner.Name, effect(g.News[0]))
		}
		p.line(r.X, r.Y+1+horse, horse, horse == at, a,
			fmt.Sprintf(row, runner.Name, jackets[horse].name, stewards.StableName(horse), g.Wins[horse], runner.Odds))
	}
}

func (p *party) drawPlayers() {
	g := p.game
	r := p.board(crt.Area(49, 3, 31, 12), "PLAYERS").Inset(-1, 0)
	p.Printf(r.X+1, r.Y, crt.LightCyan, "%-8s%4s%12s%4s", "NAME", "OWNS", "CASH", "BET")
	for i, player := range g.Players {
		y, a := r.Y+1+i, crt.White
		if i == g.Turn && g.Phase == stewards.Betting {
			a = crt.Yellow
			p.Put(r.X, y, a, '►')
		}
		p.Print(r.X+1, y, a, player.Name)
		if player.Bankrupt {
			p.Right(r.X+25, y, crt.LightRed, "Bankrupt")
			continue
		}
		if player.Stable != stewards.None {
			p.Print(r.X+12, y, p.silks(player.Stable), fmt.Sprint(player.Stable+1))
		}
		p.Right(r.X+25, y, a, bookie.Pounds(player.Cash.Floor(bookie.Pound)))
		if player.Stake > 0 {
			p.number(r.X+26, y, player.Horse)
		}
	}
}

// takeBet asks one player for a horse and a stake. Esc at the stake goes back
// to the horse.
func (p *party) takeBet() error {
	g, player := p.game, p.game.Player()
	var slip crt.Rect
	draw := func(hints ...string) {
		p.page("PLACE YOUR BETS", p.raceNote(), bettingHelp)
		p.drawPlayers()
		slip = p.board(slipArea, player.Name+" has "+bookie.Pounds(player.Cash))
		p.foot(hints...)
	}
	picker := betscreen.Picker{
		Rows: stewards.Stables, At: max(player.Stable, 0), Draw: p.drawCard,
		Place: func(row int) crt.Rect { return crt.Area(cardArea.X, cardArea.Y+2+row, cardArea.W, 1) },
		Wrong: func(message string) { p.Print(slip.X, slip.Y+3, crt.LightRed, message) },
	}
	for {
		draw("Enter Back this horse", "F1 Help", "Esc Title page")
		p.Printf(slip.X, slip.Y+1, crt.White, "%s, which horse (1-8)? Press its number, or click on it.", player.Name)
		if _, err := picker.Pick(p.Console); err != nil {
			return err
		}
		horse, runner := picker.At, g.Card[picker.At]
		draw("Enter Place the bet", "F1 Help", "Esc Another horse")
		p.drawCard(horse)
		p.Printf(p.number(slip.X, slip.Y, horse), slip.Y, crt.White, "%s at %s. How much?", runner.Name, runner.Odds)
		stake, err := betscreen.Stake{
			X: slip.X, Y: slip.Y + 2, Most: min(player.Cash, stewards.MaxStake), Check: g.CheckStake,
			Note: func(stake money.Cents) string {
				note := "To win " + bookie.Pounds(runner.Odds.Returns(stake)-stake) + "."
				if player.Cash-stake < stewards.MinStake {
					note += " Lose, and you are bankrupt."
				}
				return note
			},
		}.Ask(p.Console)
		if errors.Is(err, crt.ErrEsc) {
			continue
		}
		if err == nil {
			err = g.Bet(horse, stake)
		}
		if err != nil {
			return err
		}
		return p.save()
	}
}
