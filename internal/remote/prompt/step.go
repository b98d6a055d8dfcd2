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
	post := 1 + slices.IndexFunc(v.Field.Starters, func(s game.Starter) bool { return !s.Scratched })
	dollars := max(v.UsualBet()/money.Dollar, 10)
	hint := fmt.Sprintf("w %d %d bets $%[1]d to win on #%[2]d.\n'go' when you are done.", dollars, post)
	return step{"bet or go", hint}
}

// hint says what to type next, unless the user has been told since the last betting opened.
func (p *prompt) hint() {
	hint := p.step().hint
	if !p.hinted[hint] {
		p.out.print(hint)
	}
	p.hinted[hint] = true
}
