package player

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots"
	"hhr/internal/game"
	"hhr/internal/screen/desk"
	"hhr/internal/text/english"
)

// alone reports whether the track goes at this player's pace and nobody else's.
func (s *stand) alone(v *game.View) bool { return v.Automatic && s.seat.Status().Present == 1 }

// goWord says what Space does.
func (s *stand) goWord(v *game.View) string {
	switch status := s.seat.Status(); {
	case status.Passing:
		return "Stop passing"
	case v.Phase == game.Running:
		return "Watch"
	case status.Ready:
		return "Not ready"
	case s.alone(v):
		return "Go"
	}
	return "Ready"
}

func (s *stand) attendance() string {
	if !s.remote() {
		return ""
	}
	status := s.seat.Status()
	return fmt.Sprintf("%d here, %d ready", status.Present, status.AllSet)
}

// betsWait returns how long the player's bets must wait for scratches, or nothing.
func (s *stand) betsWait() string {
	f := s.View().Field
	if f == nil || !s.remote() || f.BetsDown || !f.BetsFrom.After(s.C.Now()) {
		return ""
	}
	return s.Countdown(f.BetsFrom)
}

// nextStep says in one line what the track is waiting for, and what to do about it.
func (s *stand) nextStep(v *game.View) string {
	status := s.seat.Status()
	switch {
	case s.Office.Trouble() != nil:
		return "The track cannot save just now, so nothing can be done."
	case v.Paused && v.Automatic && !status.Ready:
		return "The track is paused. Space goes on."
	case v.Paused:
		return "The track is paused."
	case status.Passing:
		return "The races are going by without you. Space stops that."
	case v.Phase == game.Running:
		return "They are off! Space watches the race."
	case v.Phase == game.Slips:
		return v.Field.Leader().Horse.Name + " is first. The Marshall is taking claiming slips."
	case v.Phase == game.Drawn:
		return "The posts are drawn. The windows open in a moment."
	case v.Phase == game.Closing:
		return "The entries close once every owner has paid for feed."
	case v.Phase == game.Betting:
		return s.bettingStep(v, status.Ready)
	}
	words := "Entries are open."
	if !status.Closes.IsZero() {
		words = "Entries close in " + s.Countdown(status.Closes) + "."
	}
	switch {
	case status.Ready:
		return words + " You are ready."
	case s.alone(v):
		return words + " Space closes them, and goes to the betting."
	}
	return words + " Space says that you are ready for the betting."
}

func (s *stand) bettingStep(v *game.View, ready bool) string {
	words := "The windows are open."
	if wait := s.betsWait(); wait != "" {
		return "Owners may still scratch. The windows open in " + wait + "."
	}
	if !v.Field.OffAt.IsZero() {
		words = "The windows close in " + s.Countdown(v.Field.OffAt) + "."
	}
	switch {
	case ready:
		return words + " You are ready for the off."
	case s.alone(v):
		return words + " Bet, and Space starts the race."
	}
	return words + " Bet, and Space when you are done."
}

// A notice is a line of news at home, with the key that follows it up.
type notice struct {
	key  crt.Key
	attr crt.Attr
	text string
}

// notices lists what the player should know, the most pressing first.
func (s *stand) notices(v *game.View, mine *holdings) (list []notice) {
	add := func(key crt.Key, attr crt.Attr, format string, args ...any) {
		list = append(list, notice{key, attr, fmt.Sprintf(format, args...)})
	}
	if debt, owing := s.Debt(); owing {
		add('$', desk.Bad, "You are %v short. Cash in a horse ($), or the cheapest goes in %s.", debt.Owed, s.Countdown(debt.Deadline))
	}
	if lot := v.Auction; lot != nil {
		h, _ := v.Register.Horse(lot.Horse)
		add('A', desk.Head, "IN THE RING: %s, class %d, at %v. A to bid.", h.Name, h.Class, max(lot.Bid, lot.Minimum))
	}
	if n := mine.offers.Waiting; n > 0 {
		add('F', desk.Head, "%s for you to answer. Press F.", english.Count(n, "offer"))
	}
	if o := mine.offers.Answered; o.No != 0 {
		add('F', desk.Bright, "%s: %s.", strings.ToUpper(string(o.Status)), o.Words)
	}
	if l := mine.gift; l.Amount > 0 {
		add('I', desk.Good, "%s: %v.", l.Note, l.Amount)
	}
	if mine.claim != 0 {
		add('W', desk.Bright, "Your claim on post %d holds back %v of your cash, unseen by others.", mine.claim, v.Conditions().Claiming)
	}
	if mine.owner.Player.Away {
		add(0, desk.Bad, "The Marshall has you marked as away, so you can enter no race.")
	}
	if len(mine.owner.History) == 0 && mine.owner.Season == (game.Tally{}) {
		add('L', desk.Head, "New to the races? Press L, and a guide takes you through a practice race.")
	}
	if r := v.Last; r != nil && !r.Void() {
		text := fmt.Sprintf("Race %d went to %s, at %v.", r.Race, r.Finishers[0].Horse.Name, r.Finishers[0].Odds)
		if mine.won > 0 {
			add('V', desk.Good, "%s Your tickets paid %v.", text, mine.won)
		} else {
			add('V', desk.Note, "%s V has the chart.", text)
		}
	}
	for _, text := range fortunes(v.Last, s.Me()) {
		add('S', desk.Bright, "%s", text)
	}
	if wanted := s.wanted(v); len(wanted) > 0 {
		add('A', desk.Note, "%s", few("Press A to bid against others, who are after", wanted, func(w want) string { return w.horse.Name }))
	}
	if sales := s.seat.Status().Sales; len(sales) > 0 && sales[len(sales)-1].Race == v.Race {
		latest := slices.Clone(sales[max(0, len(sales)-3):])
		slices.Reverse(latest)
		add(0, desk.Plain, "%s", few("Sold:", latest, func(sale bots.Sale) string {
			h, _ := v.Register.Horse(sale.Horse)
			return fmt.Sprintf("%s to %s for %v", h.Name, sale.Bidder, sale.Bid)
		}))
	}
	return list
}

// fortunes says what a race did for the horses that a player ran in it, or claimed from it.
func fortunes(r *game.Result, me engine.Tag) (lines []string) {
	if r == nil {
		return nil
	}
	for i, f := range r.Finishers {
		switch {
		case f.ClaimedBy == me:
			lines = append(lines, fmt.Sprintf("Your claim stands: %s is yours, for %v.", f.Horse.Name, r.Conditions.Claiming))
		case f.Horse.Owner == me:
			text := f.Horse.Name + " was " + english.Ordinal(i+1)
			if f.Purse > 0 {
				text += fmt.Sprint(", earning ", f.Purse)
			}
			if f.ClaimedBy != "" {
				text += fmt.Sprintf(". %s claimed it.", f.ClaimedBy)
			} else {
				text += fmt.Sprintf(". Class %d to %d.", f.Horse.Class, f.NewClass)
			}
			lines = append(lines, text)
		}
	}
	return lines
}

// few writes as many of some things as fit in a line after its opening.
func few[T any](opening string, things []T, name func(T) string) string {
	line := opening + " " + name(things[0])
	for _, thing := range things[1:] {
		longer := line + ", " + name(thing)
		if len(longer) > newsArea.W-len(" ...") {
			return line + " ..."
		}
		line = longer
	}
	return line + "."
}
