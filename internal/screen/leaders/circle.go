package leaders

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/help"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The parts of the winner's circle. The horse stands to the left of the last four.
var (
	horseNameArea = crt.Rows(1, 6)
	leadInArea    = crt.Area(38, 9, 41, 1)
	ownerArea     = crt.Area(38, 10, 41, 6)
	reasonArea    = crt.Area(38, 16, 41, 1)
	ticketsArea   = crt.Area(38, 18, 41, 5)
)

// Circle shows the winner's circle of the last race, until Enter or Esc. A void race has none.
func Circle(s *session.Session) error {
	r := s.View().Last
	if r == nil || r.Void() {
		return nil
	}
	defer s.Open(help.WinnersCircle)()
	w := office.Ask(s.Office, func(q game.Query) circle { return newCircle(q, *r) })
	defer s.C.Live(func() {
		s.BeginWithNote("THE WINNER'S CIRCLE", fmt.Sprint("RACE ", r.Race), s.WithTalk("Enter Go on")...)
		w.draw(s.C, *r)
		drawChat(s)
	})()
	_, err := s.C.Choose(crt.Enter)
	return err
}

// A circle is whom the winner's circle names, and why.
type circle struct {
	leadIn, name, reason string
	members              []string
	silks                game.Silks
	holders              []string // of the best tickets
}

// newCircle names the winner's owner. If that is the Track, it names the best ticket, or else the best-placed owner.
func newCircle(q game.Query, r game.Result) (w circle) {
	tickets, place := r.Highlights.Best, r.BestOwned()
	for _, t := range tickets {
		w.holders = append(w.holders, cmp.Or(q.OwnerName(t.Owner), string(t.Owner)))
	}
	switch {
	case place != 1 && len(tickets) > 0:
		holder, _ := q.Player(tickets[0].Owner)
		w.leadIn, w.name, w.silks = "A Track horse! But three cheers for", w.holders[0], holder.Silks
		w.reason = fmt.Sprintf("whose ticket made %v", tickets[0].Profit())
		return w
	case place == 0:
		w.leadIn, w.name, w.reason = "Owned by", "The Track", "which keeps the prize"
		return w
	}
	f, team := r.Finishers[place-1], r.Highlights.Team
	w.name = q.BestOwner(r)
	w.silks, w.members = f.Silks, team.Members
	w.leadIn, w.reason = "Owned by", fmt.Sprint("The prize is ", f.Purse)
	if len(team.Members) > 1 && q.View().LastWasAtNight() {
		w.reason += " each"
	}
	if place > 1 {
		w.leadIn = "A Track horse! Best of the rest:"
		w.reason = fmt.Sprintf("%s with %s", english.Ordinal(place), f.Horse.Name)
	}
	return w
}

// trackSilks are worn by a winner that has no owner's.
var trackSilks = game.Silks{Body: game.Color(crt.Cyan), Trim: game.Color(crt.White)}

func (w circle) draw(c *crt.Console, r game.Result) {
	winner := r.Finishers[0]
	poster.Write(c, horseNameArea, widgets.Head, winner.Horse.Name)
	c.Center(7, widgets.Note, fmt.Sprintf("%s wins %s, at %v", winner.Horse.Name, r.Conditions.Name, winner.Odds))

	silks := winner.Silks
	if winner.Horse.Owner == engine.Track {
		silks = trackSilks
	}
	const top = 8
	horsePicture.Draw(c, 1, top, palette(silks))
	c.Fill(crt.Area(0, top+horsePicture.Rows(), horsePicture.Width()+1, 1), crt.Green, '▀')

	poster.Center(c, leadInArea, widgets.Plain, w.leadIn)
	nameArea := ownerArea
	if len(w.members) > 0 {
		nameArea.H /= 2
		membersArea := nameArea
		membersArea.Y += nameArea.H
		poster.Center(c, membersArea, widgets.Bright, asManyAsFit(w.members, membersArea))
	}
	poster.Write(c, nameArea, inkColor(w.silks), w.name)
	poster.Center(c, reasonArea, widgets.Good, w.reason)
	w.drawTickets(c, r.Highlights.Best)
}

func (w circle) drawTickets(c *crt.Console, tickets []game.Ticket) {
	area := ticketsArea
	drawRule(c, area, widgets.Head, "BEST TICKETS")
	if len(tickets) == 0 {
		poster.Center(c, crt.Area(area.X, area.Y+1, area.W, 3), widgets.Plain, "Nobody beat the tote this time.")
	}
	for i, t := range tickets[:min(len(tickets), area.H-1)] {
		y, paid := area.Y+1+i, fmt.Sprint(" pays ", t.Worth)
		bet := fmt.Sprintf(" %v %s", t.Bet.Amount, t.Bet.Type.Name())
		nameWidth := max(area.W-len(bet)-len(paid), 0)
		c.Print(area.X, y, widgets.Bright, widgets.Abridge(w.holders[i], nameWidth))
		c.Right(area.X+area.W-len(paid), y, widgets.Plain, bet)
		c.Right(area.X+area.W, y, widgets.Good, paid)
	}
}
