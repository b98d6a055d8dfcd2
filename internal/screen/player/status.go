package player

import (
	"fmt"

	"hhr/internal/game"
	"hhr/internal/office"
)

// alone reports whether the track goes at this player's pace and nobody else's.
func (p *player) alone(v *game.View) bool { return v.Automatic && p.visit.Status().Present == 1 }

// goWord says what Space does.
func (p *player) goWord(v *game.View) string {
	switch status := p.visit.Status(); {
	case v.League != nil:
		return leagueGoWord(v)
	case status.Passing:
		return "Stop passing"
	case v.Phase == game.Running:
		return "Watch"
	case status.Ready:
		return "Not ready"
	case p.alone(v):
		return "Go"
	}
	return "Ready"
}

func (p *player) attendance() string {
	if !p.Remote {
		return ""
	}
	status := p.visit.Status()
	if p.View().League != nil {
		return fmt.Sprint(status.Present, " here")
	}
	return fmt.Sprintf("%d here, %d ready", status.Present, status.AllSet)
}

// nextStep says in one line what the track is waiting for, and what to do about it.
func (p *player) nextStep(v *game.View) string {
	status, holdup := p.visit.Status(), p.Office.Holdup()
	switch {
	case v.League != nil:
		return p.leagueStep(v, p.holdings(v))
	case holdup != nil:
		return office.DescribeHoldup(holdup)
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
	case v.Phase == game.Closing && len(v.Debts) > 0:
		debtor, left := v.Debts[0].Tag, p.Countdown(v.Debts[0].Deadline)
		return fmt.Sprintf("%s must sell a horse to pay for feed, and has %s to choose.", debtor, left)
	case v.Phase == game.Closing:
		return "The entries close once every owner has paid for feed."
	case v.Phase == game.Betting:
		return p.bettingStep(v, status.Ready)
	}
	if v.Night != nil {
		return p.nightStep(v, status)
	}
	words := "Entries are open."
	if !status.Closes.IsZero() {
		words = "Entries close in " + p.Countdown(status.Closes) + "."
	}
	switch {
	case v.Auction != nil && status.Closes.Equal(v.RingCloses) && !status.Closes.IsZero():
		return "Entries close when the auction does, in " + p.Countdown(status.Closes) + " at most."
	case status.Ready:
		return words + " You are ready."
	case p.alone(v):
		return words + " Space closes them, and goes to the betting."
	}
	return words + " Space says that you are ready for the betting."
}

func (p *player) bettingStep(v *game.View, ready bool) string {
	words := "The windows are open."
	if wait := p.ScratchWait(); wait != "" {
		return "Owners may still scratch. The windows open in " + wait + "."
	}
	if !v.Field.OffAt.IsZero() {
		words = "The windows close in " + p.Countdown(v.Field.OffAt) + "."
	}
	switch {
	case ready:
		return words + " You are ready for the off."
	case p.alone(v):
		return words + " Bet, and Space starts the race."
	}
	return words + " Bet, and Space when you are done."
}
