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
	"hhr/internal/screen/poster"
	"hhr/internal/screen/sound"
	"hhr/internal/text/paper"
)

// showEnquiry shows the photograph, and keeps the players waiting for the verdict.
func (s *session) showEnquiry() error {
	g, v := s.game, s.game.Verdict
	s.page("STEWARD'S ENQUIRY", s.raceNote(), help("enquiry"))
	s.Fill(crt.Rows(2, 4), crt.White.On(crt.Red), ' ')
	poster.Banner(s.Console, 3, crt.Yellow.On(crt.Red), "ENQUIRY")
	photo := slices.Sorted(slices.Values(v.Photo)) // in any other order it would hint at the verdict
	const rows = 4
	top := 7 + rows - min(len(photo), rows)
	for i, horse := range photo {
		x, y := 22-(len(photo)-1)/rows*18+i/rows*38, top+i%rows*2
		s.Right(x+16, y+1, s.onGrass(crt.White), g.Card[horse].Name)
		s.drawHorse(x+18, y, horse, horse)
		s.Fill(crt.Area(x+18+horseLength, y, 1, 2), s.onGrass(crt.White), '▌')
	}
	r := s.panel(crt.Area(2, 16, 76, 6), "")
	s.Center(r.Y, crt.White, "The judge cannot split them. The stewards have sent for more sherry.")
	s.showKeys("Enter Hurry them up", "F1 Help")
	if s.env.Pace > 0 {
		if _, err := s.Pause(3 * s.env.Pace); err != nil {
			return err
		}
	}
	sound.Play(s.Console, sound.Fanfare)
	s.Center(r.Y+1, crt.Yellow, "They award the race to "+strings.ToUpper(g.Card[v.Winner].Name)+".")
	if v.Whipped != stewards.None {
		s.Center(r.Y+2, crt.LightRed, "They find that "+g.Card[v.Whipped].Name+"'s jockey was too free with the whip.")
		penalty := "The stable has no owner to fine, so he is sent to bed early."
		if v.Fined != stewards.None {
			owner := g.Players[v.Fined].Name
			penalty = fmt.Sprintf("He was only obeying orders, so %s is fined %s.", owner, bookie.Pounds(v.Fine))
		}
		s.Center(r.Y+3, crt.LightRed, penalty)
	}
	return s.waitToGoOn("To the result")
}

// resultTable has a gap for the number of the horse that was backed.
var resultTable = paper.Table{
	{Head: "PLAYER", Width: 10}, {Head: "BACKED", Width: 15, Gap: 4}, {Head: "STAKE", Width: 11, Right: true},
	{Head: "WON OR LOST", Width: 15, Right: true}, {Head: "NOW HAS", Width: 17, Right: true},
}

func (s *session) showResult() error {
	g, v := s.game, s.game.Verdict
	if len(v.Photo) > 0 {
		if err := s.showEnquiry(); err != nil {
			return err
		}
	}
	s.page("THE RESULT", s.raceNote(), help("result"))
	winner := g.Card[v.Winner]
	s.drawHorse(4, 4, v.Winner, 0)
	s.Printf(19, 4, s.onGrass(crt.Yellow), "%s wins at %s", strings.ToUpper(winner.Name), winner.Odds)
	s.Printf(19, 5, s.onGrass(crt.White), "That makes %d for %s.", g.Wins[v.Winner], stewards.StableName(v.Winner))

	r := s.panel(crt.Area(0, 7, crt.Width, len(g.Players)+6), "")
	s.Print(r.X, r.Y, crt.LightCyan, resultTable.FormatHead())
	y := r.Y + 2
	for i, player := range g.Players {
		if player.Stake == 0 {
			continue
		}
		cash := bookie.Pounds(player.Cash)
		if player.Bankrupt {
			cash = "BANKRUPT"
		}
		stake, profit := bookie.Pounds(player.Stake), g.Profit(i)
		row := resultTable.Format(player.Name, g.Card[player.Horse].Name, stake, bookie.Signed(profit), cash)
		s.Print(r.X, y, betscreen.SumColour(profit), row)
		s.drawNumber(r.X+11, y, player.Horse)
		y++
	}
	if v.Fined != stewards.None {
		s.Printf(r.X, y+1, crt.Yellow, "%s has also paid a fine of %s.", g.Players[v.Fined].Name, bookie.Pounds(v.Fine))
	}
	s.soundResult()
	if err := s.waitToGoOn("Go on"); err != nil {
		return err
	}
	g.Continue()
	if err := s.save(); err != nil || g.Phase != stewards.Over {
		return err
	}
	return s.record()
}

// soundResult marks a bankruptcy in this race, or else a winning bet.
func (s *session) soundResult() {
	won := false
	for i, player := range s.game.Players {
		if player.Stake > 0 && player.Bankrupt {
			sound.Play(s.Console, sound.Defeat)
			return
		}
		won = won || s.game.Profit(i) > 0
	}
	if won {
		sound.Play(s.Console, sound.Cash)
	}
}

// record enters the solvent players' results. Longer games make more money, so
// they have tables of their own.
func (s *session) record() error {
	g := s.game
	band := (g.Races - 1) / 5 * 5
	for _, player := range g.Players {
		if player.Bankrupt {
			continue
		}
		_, err := s.env.Record(clubhouse.Result{
			Table: fmt.Sprintf("%d to %d races", band+1, band+5), Player: player.Name, Score: int64(player.Cash),
			Shown: bookie.Pounds(player.Cash.Floor(bookie.Pound)), Note: stewards.StableName(player.Stable),
		})
		if err != nil {
			return err
		}
	}
	return nil
}
