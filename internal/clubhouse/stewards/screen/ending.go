package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/stewards"
)

// showEnding shows how a game ended, and then puts it away.
func (p *party) showEnding() error {
	pages := []func(){p.drawRuin}
	if p.game.Phase == stewards.Over {
		pages = []func(){p.drawTally, p.drawBonus, p.drawFinal}
	}
	last := len(pages) - 1
	for _, draw := range pages[:last] {
		draw()
		if err := p.proceed("Go on"); err != nil {
			return err
		}
	}
	pages[last]()
	p.Bell()
	err := p.proceed("New game")
	if crt.SkipEsc(err) != nil {
		return err
	}
	p.game = nil
	return cmp.Or(p.autosave.Clear(), err)
}

func (p *party) drawRuin() {
	p.page("THE END", p.raceNote(), endHelp)
	betscreen.Banner(p.Console, 6, p.ink(crt.White), "RUINED")
	r := p.board(crt.Area(10, 11, 60, 7), "")
	p.Center(r.Y+1, crt.LightRed, "Everybody is bankrupt, so there is no winner.")
	p.Center(r.Y+3, crt.White, "The bookmaker thanks you all for a lovely afternoon.")
}

func (p *party) drawTally() {
	g := p.game
	p.page("WINNERS BY STABLE", p.raceNote(), endHelp)
	r := p.board(crt.Area(2, 3, 76, 19), "")
	for stable, wins := range g.Wins {
		y := r.Y + 1 + 2*stable
		x := p.Printf(p.number(r.X, y, stable), y, crt.White, "%-10s%-11s%2d ", stewards.StableName(stable), p.ownerName(stable), wins)
		p.Print(x, y, crt.Yellow, strings.Repeat("♦ ", wins))
	}
}

func (p *party) drawBonus() {
	g := p.game
	p.page("THE STABLE BONUS", p.raceNote(), endHelp)
	stables, share := g.Champions()
	height := len(stables) + 6
	r := p.board(crt.Area(4, 2+(21-height)/2, 72, height), "")
	heading := "The %s goes to the stable with most winners."
	if len(stables) > 1 {
		heading = "The %s is shared between the stables with most winners."
	}
	p.Center(r.Y+1, crt.White, fmt.Sprintf(heading, bookie.Pounds(stewards.Bonus)))
	for i, stable := range stables {
		a, text := crt.LightGray, "nobody owns it, so "+bookie.Pounds(share)+" goes unpaid"
		if g.Owner(stable) != stewards.None {
			a, text = crt.LightGreen, p.ownerName(stable)+" is awarded "+bookie.Pounds(share)
		}
		p.Printf(p.number(r.X+6, r.Y+3+i, stable), r.Y+3+i, a, "%s: %s", stewards.StableName(stable), text)
	}
}

func (p *party) drawFinal() {
	g := p.game
	p.page("THE END", p.raceNote(), endHelp)
	betscreen.Banner(p.Console, 3, p.ink(crt.Yellow), "WINNER")
	var names []string
	for _, winner := range g.Winners() {
		names = append(names, g.Players[winner].Name)
	}
	verdict := strings.Join(names, "") + " wins the game!"
	if len(names) > 1 {
		verdict = "A dead heat: " + strings.Join(names, ", ")
	}
	for i, line := range crt.Wrap(verdict, crt.Width-4) {
		p.Center(7+i, p.ink(crt.White), line)
	}
	players := slices.Clone(g.Players)
	slices.SortStableFunc(players, func(a, b stewards.Player) int { return cmp.Compare(b.Cash, a.Cash) })
	r := p.board(crt.Area(16, 9, 48, len(players)+4), "")
	for i, player := range players {
		a, cash := crt.White, bookie.Pounds(player.Cash)
		if player.Bankrupt {
			a, cash = crt.LightRed, "Bankrupt"
		} else if player.Cash == players[0].Cash {
			a = crt.Yellow
		}
		p.Printf(r.X+1, r.Y+1+i, a, "%-11s%-10s%21s", player.Name, stewards.StableName(player.Stable), cash)
	}
}
