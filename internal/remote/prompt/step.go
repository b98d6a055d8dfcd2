package prompt

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine/money"
	"hhr/internal/game"
)

// A step is what the user can do next.
type step struct {
	label string // goes before whatever is typed
	hint  string // says more, once
}

// step names whatever the computer Marshall could be waiting for from this user.
func (p *prompt) step() step {
	switch {
	case p.Call.Grant != nil:
		return p.playersStep()
	case p.Call.Marshall:
		return step{"Marshall", ""}
	case p.user().Status().Over:
		return step{"watching", ""}
	}
	return step{"watching", "'join' lets you bet."}
}

func (p *prompt) playersStep() step {
	user := p.user()
	m, status := user.Now(), user.Status()
	mount, asked := p.mountAsked()
	_, owing := user.Debt()
	switch {
	case asked:
		return step{fmt.Sprintf("ride #%d %s", mount.Post, strings.Join(letters(mount), "/")), ""}
	case owing:
		return step{"sell", "'stable' lists your horses, and 'sell NAME' sells one."}
	case p.news.Picking():
		return step{"pick", "'pick' and its number takes one."}
	case m.Auction != nil && m.Phase != game.Running:
		return step{"bid or pass", "'bid b' makes the next bid, or name a sum. 'pass' lets it go."}
	case status.Holdup:
		return step{"waiting", ""}
	case status.Over && m.PrizesDue:
		return step{"prizes", ""}
	case status.Over:
		return step{"night over", "'results' has the last race. 'q' leaves."}
	case m.League != nil:
		return leagueStep(m.View)
	case m.Paused && m.Automatic && !status.Ready:
		return step{"go", "'go' goes on."}
	case m.Phase == game.Running:
		return step{"racing", ""}
	case m.Phase == game.Betting && (!m.Field.LineUp || m.Field.HoldsBets(p.Call.Auth.Office.Now())):
		return step{"betting soon", ""}
	case m.Phase == game.Betting:
		return bettingStep(m.View, status.Ready)
	case status.Ready, m.Phase != game.Entering, m.Night != nil && m.Night.Sharing != game.Shared:
		return step{"waiting", ""}
	case m.Night != nil:
		return step{"go when ready", "'stable' shows your horses. 'go' says that you are ready."}
	}
	return step{"go when ready", "'card', 'stable' and 'auction' are for owners. 'go' says that you are ready to bet."}
}

func bettingStep(v *game.View, ready bool) step {
	if ready {
		return step{"ready", ""}
	}
	return step{"bet or go", betHint(v) + "\n'go' when you are done."}
}

func betHint(v *game.View) string {
	post := 1 + slices.IndexFunc(v.Field.Starters, func(s game.Starter) bool { return !s.Scratched })
	dollars := max(v.UsualBet()/money.Dollar, 10)
	return fmt.Sprintf("w %d %d bets $%[1]d to win on #%[2]d.", dollars, post)
}

// leagueStep names what the calendar leaves time for. Nothing waits for the user.
func leagueStep(v *game.View) step {
	switch {
	case v.Paused:
		return step{"paused", "Bets, bids and entries stand. 'lodged' lists yours."}
	case !v.League.Day.Drawn:
		return step{"entries open", "'card' lists the races. 'auction' buys a horse, and 'enter' runs it. " +
			"Bets are taken after the close."}
	case v.Phase == game.Running, v.Phase == game.Slips:
		return step{"racing", ""}
	case v.Phase == game.Betting && v.Field.LineUp:
		return step{"bet", betHint(v)}
	}
	hint := fmt.Sprintf("'o' has race %d's odds, and w 10 1 lodges $10 to win on #1.", v.Race)
	if v.Race < v.League.Last {
		hint += fmt.Sprintf(" For a later race, add --race %d.", v.Race+1)
	}
	return step{"bet ahead", hint}
}

// hint says what to type next, unless the user has been told since the last betting opened.
func (p *prompt) hint() {
	for _, hint := range append(p.Call.Reminders(), p.step().hint) {
		if !p.hinted[hint] {
			p.out.print(hint)
		}
		p.hinted[hint] = true
	}
}
