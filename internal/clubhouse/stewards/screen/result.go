package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/bookie/betscreen"
	"hhr/internal/clubhouse/stewards"
)

// showEnquiry shows the photograph, and keeps the players waiting for the verdict.
func (p *party) showEnquiry() error {
	g, v := p.game, p.game.Verdict
	p.page("STEWARD'S ENQUIRY", p.raceNote(), enquiryHelp)
	p.Fill(crt.Rows(2, 4), crt.White.On(crt.Red), ' ')
	betscreen.Banner(p.Console, 3, crt.Yellow.On(crt.Red), "ENQUIRY")
	photo := slices.Sorted(slices.Values(v.Photo)) // in any other order it would hint at the verdict
	const rows = 4
	top := 7 + rows - min(len(photo), rows)
	for i, horse := range photo {
		x, y := 22-(len(photo)-1)/rows*18+i/rows*38, top+i%rows*2
		p.Right(x+16, y+1, p.ink(crt.White), g.Card[horse].Name)
		p.drawHorse(x+18, y, horse, horse)
		p.Fill(crt.Area(x+18+horseLength, y, 1, 2), p.ink(crt.White), '▌')
	}
	r := p.board(crt.Area(2, 16, 76, 6), "")
	p.Center(r.Y, crt.White, "The judge cannot split them. The stewards have sent for more sherry.")
	p.foot("Enter Hurry them up", "F1 Help")
	if p.visit.Pace > 0 {
		if _, err := p.Pause(3 * p.visit.Pace); err != nil {
			return err
		}
	}
	p.Bell()
	p.Center(r.Y+1, crt.Yellow, "They award the race to "+strings.ToUpper(g.Card[v.Winner].Name)+".")
	if v.Whipped != stewards.None {
		p.Center(r.Y+2, crt.LightRed, "They find that "+g.Card[v.Whipped].Name+"'s jockey was too free with the whip.")
		penalty := "The stable has no owner to fine, so he is sent to bed early."
		if v.Fined != stewards.None {
			penalty = fmt.Sprintf("He was only obeying orders, so %s is fined %s.", g.Players[v.Fined].Name, bookie.Pounds(v.Fine))
		}
		p.Center(r.Y+3, crt.LightRed, penalty)
	}
	return p.proceed("To the result")
}

func (p *party) showResult() error {
	g, v := p.game, p.game.Verdict
	if len(v.Photo) > 0 {
		if err := p.showEnquiry(); err != nil {
			return err
		}
	}
	p.page("THE RESULT", p.raceNote(), resultHelp)
	winner := g.Card[v.Winner]
	p.drawHorse(4, 4, v.Winner, 0)
	p.Printf(19, 4, p.ink(crt.Yellow), "%s wins at %s", strings.ToUpper(winner.Name), winner.Odds)
	p.Printf(19, 5, p.ink(crt.White), "That makes %d for %s.", g.Wins[v.Winner], stewards.StableName(v.Winner))

	r := p.board(crt.Area(0, 7, crt.Width, len(g.Players)+6), "")
	const row = "%-11s    %-15s %11s %15s %17s"
	p.Printf(r.X, r.Y, crt.LightCyan, row, "PLAYER", "BACKED", "STAKE", "WON OR LOST", "NOW HAS")
	y := r.Y + 2
	for i, player := range g.Players {
		if player.Stake == 0 {
			continue
		}
		cash := bookie.Pounds(player.Cash)
		if player.Bankrupt {
			cash = "BANKRUPT"
		}
		p.Printf(r.X, y, betscreen.Tint(g.Profit(i)), row, player.Name, g.Card[player.Horse].Name, bookie.Pounds(player.Stake), bookie.Signed(g.Profit(i)), cash)
		p.number(r.X+11, y, player.Horse)
		y++
	}
	if v.Fined != stewards.None {
		p.Printf(r.X, y+1, crt.Yellow, "%s has also paid a fine of %s.", g.Players[v.Fined].Name, bookie.Pounds(v.Fine))
	}
	if err := p.proceed("Go on"); err != nil {
		return err
	}
	g.Continue()
	if err := p.save(); err != nil || g.Phase != stewards.Over {
		return err
	}
	return p.record()
}

// record enters the solvent players' results. Longer games make more money, so
// they have tables of their own.
func (p *party) record() error {
	g := p.game
	band := (g.Races - 1) / 5 * 5
	for _, player := range g.Players {
		if player.Bankrupt {
			continue
		}
		_, err := p.visit.Record(clubhouse.Result{
			Table: fmt.Sprintf("%d to %d races", band+1, band+5), Player: player.Name,
			Score: int64(player.Cash), Shown: bookie.Pounds(player.Cash.Floor(bookie.Pound)), Note: stewards.StableName(player.Stable),
		})
		if err != nil {
			return err
		}
	}
	return nil
}
