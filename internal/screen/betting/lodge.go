package betting

import (
	"fmt"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// A Booking is one of a league's drawn races, on which bets and claims are lodged ahead.
type Booking struct {
	View *game.View // from Query.Ahead
	Draw func()     // draws what is above the prompts
}

// Board returns the race's tote board. It has the player's own bets in place of the pools, which are not open.
func (b Booking) Board(status string, lodged []game.Lodged) raceview.Tote {
	t := board(b.View, status)
	t.Card.Meet = "" // which leaves the title room for both the purse and the next post time
	t.Own = new(tote.Pools)
	for _, l := range lodged {
		if l.Kind == game.LodgedBet && l.Race == b.View.Race {
			t.Own.Add(l.Bet, b.View.Field.Posts)
		}
	}
	return t
}

// LodgeBet is TakeBet for the race.
func (b Booking) LodgeBet(s *session.Session, mend string) (News, error) {
	form := slip{Session: s, line: mend, booking: &b}
	form.bet.Race = b.View.Race
	var lodged game.Lodged
	err := form.ask()
	if err == nil {
		lodged, err = b.lodge(s, form.bet)
	}
	if err != nil {
		return form.notTaken(err)
	}
	text := fmt.Sprintf("Lodged. %v. It holds %v.", lodged, lodged.Held)
	return taken(s.C, Shorten(text, lodged.Bet, crt.Width-2)), nil
}

// lodge asks no question about a large bet, since it can be withdrawn.
func (b Booking) lodge(s *session.Session, bet game.Bet) (game.Lodged, error) {
	receipt, err := s.Office.Do(game.LodgeBet{For: bet.For, Meet: b.View.Meet, Race: bet.Race, Bet: bet.Bet})
	return receipt.Lodged, refused(err)
}

// LodgeClaim is Claim for the race.
func (b Booking) LodgeClaim(s *session.Session) (News, error) {
	terms := b.View.Conditions()
	if terms.Claiming == 0 {
		return News{}, s.Refuse(errNotClaiming)
	}
	defer s.C.Live(func() {
		drawPrices(s.C, b.View, "")
		s.C.Line(raceview.BoardRows-1, widgets.Plain, "") // the pools, which are not open
	})()
	runner, err := askRunner(s, func() *game.View { return b.View }, "Claim which post?")
	if err != nil {
		return News{}, crt.SkipEsc(err)
	}
	claim := game.LodgeClaim{For: s.Me(), Race: b.View.Race, Post: runner.Post, Horse: runner.Horse.ID}
	if err := s.Allowed(claim); err != nil {
		return News{}, s.Refuse(err)
	}
	question := describe.Claim(runner, terms)
	if v := s.View(); v.Field == nil || v.Race != b.View.Race {
		question = describe.LodgedClaim(runner, terms, b.View.Race)
	}
	sure, err := s.C.Confirm(question)
	if !sure {
		return News{}, err
	}
	done, err := s.Do(claim)
	if !done {
		return News{}, err
	}
	return News{Row: crt.Row{Text: claimLodged, Attr: widgets.Good}}, nil
}
