package player

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/report/recap"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// The parts of the outcome.
var (
	placeArea  = crt.Area(1, 3, 30, 7)
	framedArea = crt.Area(33, 3, 46, 7) // the first few home
	earnedBox  = crt.Rows(11, 7)
	movedBox   = crt.Rows(18, 4)
)

// bestPlace returns where the player's first horse home is among the last race's finishers, or -1.
func (p *player) bestPlace(v *game.View) int {
	if v.Last == nil {
		return -1
	}
	return slices.IndexFunc(v.Last.Finishers, func(f game.Finisher) bool { return f.Horse.Owner == p.Me() })
}

// outcome shows a career's player what the last race earned, and what it did for the goal.
func (p *player) outcome(v *game.View) error {
	defer p.Open(topic("outcome"))()
	if p.bestPlace(v) == 0 {
		sound.Play(p.C, sound.Fanfare)
	}
	mine := *p.holdings(v)
	defer p.C.Live(func() { p.drawOutcome(v, &mine) })()
	official := func() error { return racing.Official(p.Session) }
	return p.Offer(session.Actions{'V': official}, crt.Enter, crt.Space)
}

func (p *player) drawOutcome(v *game.View, mine *holdings) {
	c, r, best := p.C, v.Last, p.bestPlace(v)
	note := fmt.Sprintf("%s  RACE %d", strings.ToUpper(v.MeetName(r.Meet)), r.Race)
	p.BeginWithNote(strings.ToUpper(r.Conditions.Name), note, "Tab Go on", "V Prices, chart and replay")
	entries.DrawOwner(c, 1, p.Me(), mine.owner)
	bets, hasBet := mine.betsOn(r)
	big := headline(r, best, bets)
	poster.Write(c, placeArea, big.Attr, big.Text)
	c.Print(placeArea.X, earnedBox.Y-1, widgets.Head, p.debutWords(v.Time, r))
	p.drawFirstHome(r, best)

	in := c.Box(earnedBox, widgets.Frame, "WHAT IT EARNED").Inset(1, 0)
	rows := p.earnings(r)
	if hasBet {
		rows = slices.Insert(rows, 0, betRow(bets))
	}
	if hasBet && best >= 0 {
		all := cmp.Or(recap.Signed(bets+p.netPurses(r)), "level")
		c.Right(in.X+in.W, in.Y+in.H, widgets.Head, " IN ALL: "+all+" ")
	}
	for i, row := range rows[:min(len(rows), in.H)] {
		c.Print(in.X, in.Y+i, row.Attr, crt.Fit(row.Text, in.W))
	}
	now, _ := v.Time.Licence(p.Me())
	in = c.DoubleBox(movedBox, widgets.Frame, licenceTitle(now)).Inset(1, 0)
	moved := goalMoved(p.licenceAtOff, now, best == 0)
	c.Print(in.X, in.Y, moved.Attr, moved.Text)
	drawGoal(c, in.X, in.Y+1, now)
}

// headline is the place of the player's first horse home or, if they had none, how their bets did.
func headline(r *game.Result, best int, bets money.Cents) crt.Row {
	big := crt.Row{Text: strings.ToUpper(english.Ordinal(best + 1)), Attr: widgets.Plain}
	switch {
	case best < 0 && bets < 0:
		big = crt.Row{Text: "LOST", Attr: widgets.Bad}
	case best < 0:
		big = crt.Row{Text: "PAID", Attr: widgets.Good}
	case best == 0:
		big.Attr = widgets.Head
	case r.Finishers[best].Purse > 0:
		big.Attr = widgets.Good
	}
	return big
}

// drawFirstHome lists the first few, of whom the last gives way to the player's horse if that is further back.
func (p *player) drawFirstHome(r *game.Result, best int) {
	rows := min(len(r.Finishers), framedArea.H)
	for row := range rows {
		i := row
		if row == rows-1 {
			i = max(i, best)
		}
		f, attr := r.Finishers[i], widgets.Plain
		if f.Horse.Owner == p.Me() {
			attr = widgets.Head
		}
		p.C.Printf(framedArea.X, framedArea.Y+row, attr, "%4s  %s %-5s %6v",
			english.Ordinal(i+1), crt.Fit(f.Horse.Name, 24), f.Horse.Owner, f.Odds)
	}
}

// earnings says what a race did for the player's money and horses.
func (p *player) earnings(r *game.Result) (rows []crt.Row) {
	add := func(good bool, format string, args ...any) {
		row := crt.Row{Text: fmt.Sprintf(format, args...), Attr: widgets.Bright}
		if good {
			row.Attr = widgets.Good
		}
		rows = append(rows, row)
	}
	for _, f := range r.Finishers {
		name, price := f.Horse.Name, f.ClaimPrice(r.Conditions)
		if f.ClaimedBy == p.Me() {
			add(true, "Your claim stands: %s is yours, for %v.", name, price)
		}
		if f.Horse.Owner != p.Me() {
			continue
		}
		fees := f.Fee + f.Supplement
		switch f.Purse {
		case 0:
			add(false, "%s earned nothing, and cost %v to enter.", name, fees)
		case fees:
			add(false, "%s earned %v, which just covers the fees.", name, f.Purse)
		default:
			add(f.Purse > fees, "%s earned %v, less %v in fees: %s.", name, f.Purse, fees, recap.Signed(f.Purse-fees))
		}
		after := f.Horse
		after.Class = f.NewClass
		add(after.Class > f.Horse.Class, "Class %d to %d, and now worth %v.", f.Horse.Class, after.Class, after.Value())
		if f.ClaimedBy != "" {
			text := fmt.Sprintf("CLAIMED: %s has taken %s, and paid %v.", f.ClaimedBy, name, price)
			rows = append(rows, crt.Row{Text: text, Attr: widgets.Bad})
		}
	}
	return rows
}

// goalMoved says what a race did for a licence.
func goalMoved(was, now licence.Licence, won bool) crt.Row {
	left := now.Grade.Terms().Goal.Wins - now.Wins
	switch {
	case now.Grade > was.Grade:
		return crt.Row{Text: fmt.Sprintf("That win has earned you the %v licence!", now.Grade), Attr: widgets.Head}
	case now != was && now.Met():
		return crt.Row{Text: "You have won the Classic with a horse that you bred!", Attr: widgets.Head}
	case now != was:
		return crt.Row{Text: fmt.Sprintf("That win counts: %d to go.", left), Attr: widgets.Good}
	case now.Met():
		return crt.Row{Text: "There is no goal left to reach.", Attr: widgets.Plain}
	case won:
		return crt.Row{Text: "A win, but not of the kind that the goal asks for.", Attr: widgets.Bright}
	}
	return crt.Row{Text: "Only a win moves you on.", Attr: widgets.Plain}
}
