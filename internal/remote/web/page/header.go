package page

import (
	"errors"

	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// me is the line at the top of every page.
type me struct {
	Name, Place, Cash string
	Silks             *game.Silks
}

func (v *visit) me() *me {
	switch {
	case !v.plays():
		return &me{Name: "Watching at " + v.now.Course.Name}
	case v.now.Finishing || v.unspoilt:
		return &me{Name: v.user.Grant.Visit.Name, Cash: "$ ? ? ?"}
	}
	line := &me{Name: v.money.Player.Name, Cash: v.money.Free.String(), Silks: &v.money.Player.Silks}
	if v.money.Place > 0 {
		line.Place = english.Ordinal(v.money.Place) + " of " + itoa(v.money.Of)
	}
	return line
}

func (v *visit) tabs() []link {
	to := func(name, text string) link {
		return link{ID: "tab-" + name, Text: text, To: address(tab(name)), Chosen: name == v.chosenTab()}
	}
	if !v.plays() {
		return []link{to(raceTab, "Race"), to(standingsTab, "Leaders"), {ID: "tab-join", Text: "Join in", To: "/"}}
	}
	bets, mail := to(ticketsTab, "Tickets"), to(mailTab, "Mail").counting(v.unread.letters)
	if v.now.League != nil {
		bets.Text = "Bets"
	}
	return []link{to(raceTab, "Race"), bets, to(standingsTab, "Leaders"), to(stableTab, "Horses"), mail}
}

// chosenTab counts the news and the chat as parts of the mail's, and the farm as part of the stable's.
func (v *visit) chosenTab() string {
	name := v.place.Get("tab")
	switch name {
	case newsTab, chatTab:
		return mailTab
	case farmTab:
		return stableTab
	}
	return name
}

// A call is something that waits for the user on the first tab.
type call struct{ text, key string }

func (v *visit) call() call {
	if !v.plays() || v.now.Finishing {
		return call{}
	}
	for _, m := range v.user.Mounts() {
		if m.Choices != nil {
			return call{"Your ride! Choose now", "ride " + itoa(m.Race) + "." + itoa(m.Move) + "." + itoa(m.Post)}
		}
	}
	if _, owing := v.user.Debt(); owing {
		return call{"You must sell a horse", "debt"}
	}
	draft, err := v.user.Draft()
	if !errors.Is(err, verbs.ErrNoDraft) && draft.Mine {
		return call{"It is your pick", "pick " + itoa(draft.Race)}
	}
	if v.now.Auction != nil {
		return call{"A horse is up for auction", "lot " + itoa(v.now.Auction.Horse)}
	}
	if v.now.League != nil && v.now.Phase == game.Running {
		return call{"Race " + itoa(v.now.Race) + " is being run", "off " + v.raceName()}
	}
	for _, o := range get(v, v.user.Offers) {
		if o.ToAnswer {
			return call{"You have an offer", "offer " + itoa(o.No)}
		}
	}
	return call{}
}
